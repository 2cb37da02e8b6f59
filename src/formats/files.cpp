#include "formats/files.h"

#include "formats/json_export.h"
#include "formats/level_file.h"
#include "formats/watabou.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

namespace undercroft {
namespace {

QByteArray readUtf8(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw FileError(file.errorString());
    if (file.size() > limits::fileBytes)
        throw FileError(Files::tr("it is larger than %1 MB").arg(limits::fileBytes / 1024 / 1024));
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        throw FileError(file.errorString());
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError())
        throw FileError(Files::tr("it is not UTF-8 or UTF-16 text"));
    return text.toUtf8();
}

Opened recognise(const QByteArray& utf8) {
    if (QByteArrayView(utf8).trimmed().isEmpty())
        throw FileError(Files::tr("it is empty"));
    const boost::json::value tree = parseJson({utf8.begin(), utf8.end()});
    const JsonNode root(tree);
    if (root.has("rects") && root.has("doors"))
        return readWatabou(root);
    if (root.has("format") && root["format"].value().is_string())
        return readLevel(root);
    throw FileError(Files::tr("it is neither an Undercroft level nor a One Page Dungeon"));
}

} // namespace

Opened Files::open(const QString& path) {
    try {
        return recognise(readUtf8(path));
    } catch (const FileError& error) {
        throw FileError(tr("Cannot open %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

std::vector<Format> Files::formats() {
    return {{QStringLiteral("undercroft"), tr("Undercroft level"), levelText},
            {QStringLiteral("json"), tr("JSON export"), exportText}};
}

Format Files::formatOf(const QString& path) {
    QStringList known;
    for (const Format& format : formats()) {
        if (QFileInfo(path).suffix().compare(format.extension, Qt::CaseInsensitive) == 0)
            return format;
        known << u'.' + format.extension;
    }
    throw FileError(tr("Cannot write %1: its name must end in one of %2")
                        .arg(QDir::toNativeSeparators(path), known.join(u", ")));
}

void Files::write(const Level& level, const QString& path, const Format& format) {
    try {
        const std::string bytes = format.write(level);
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), std::ssize(bytes)) < 0 ||
            !file.flush() || !file.commit())
            throw FileError(file.errorString());
    } catch (const FileError& error) {
        throw FileError(tr("Cannot write %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

} // namespace undercroft
