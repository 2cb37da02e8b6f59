#include "formats/bytes.h"

#include "formats/size_limits.h"
#include "model/limits.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace undercroft {

QByteArray readUtf8(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.errorString());
    // Pipes and devices have no size, so it is the reading that is bounded.
    QByteArray bytes;
    bytes.reserve(std::min<qint64>(file.size(), limits::fileBytes) + 1);
    for (qsizetype before = -1;
         before != bytes.size() && std::max(bytes.size(), qsizetype{file.size()}) <= limits::fileBytes;) {
        before = bytes.size();
        bytes += file.read(1 << 20);
    }
    refuseOversizedFile(std::max(bytes.size(), qsizetype{file.size()}));
    if (file.error() != QFile::NoError)
        throw FileError(file.errorString());
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError())
        throw FileError(QCoreApplication::translate("Files", "it is not UTF-8 or UTF-16 text"));
    return text.toUtf8();
}

FileError cannotWrite(const QString& path, const QString& cause) {
    return FileError(QCoreApplication::translate("Files", "Cannot write %1: %2")
                         .arg(QDir::toNativeSeparators(path), cause));
}

void writeAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file.flush() ||
        !file.commit())
        throw cannotWrite(path, file.errorString());
}

} // namespace undercroft
