// Opens any file that can be read, and writes any format by its extension.
#pragma once

#include "formats/file_error.h"
#include "formats/opened.h"

#include <QCoreApplication>

namespace undercroft {

struct Format {
    QString extension; ///< Without the dot.
    QString name;
    std::string (*write)(const Level&);
};

/// Everything here throws FileError, with the file's name and the cause.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
public:
    /// The format is recognised by content.
    static Opened open(const QString& path);

    /// The level file comes first.
    static std::vector<Format> formats();
    static Format formatOf(const QString& path);

    /// Atomic: a failure leaves what was there before.
    static void write(const Level& level, const QString& path, const Format& format);
};

} // namespace undercroft
