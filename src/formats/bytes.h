// Gets text out of a file, and bytes safely into one.
#pragma once

#include "formats/file_error.h"

#include <QByteArray>

#include <string_view>

namespace undercroft {

/// Throws FileError with the cause alone.
QByteArray readUtf8(const QString& path);

/// A failure leaves what was there before. Throws FileError with the file's name and the cause.
void writeAtomically(const QString& path, std::string_view bytes);

FileError cannotWrite(const QString& path, const QString& cause);

} // namespace undercroft
