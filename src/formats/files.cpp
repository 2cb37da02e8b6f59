#include "formats/files.h"

#include "formats/bytes.h"
#include "formats/in/importers.h"
#include "formats/level_file.h"
#include "formats/library_file.h"
#include "formats/out/exporters.h"
#include "formats/size_limits.h"
#include "text/names.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace undercroft {
namespace {

template <class Change>
void changePaths(Level& level, Change change) {
    for (std::string* path : {&level.editHeader().library, &level.editHeader().exporting.target})
        if (!path->empty())
            *path = QDir::cleanPath(change(toQString(*path))).toStdString();
}

/// A level opens whole without its library, since it has copies of the kinds.
void consultLibrary(Opened& opened) {
    const QString path = toQString(opened.level.header().library);
    try {
        if (!path.isEmpty() && !QFile::exists(path))
            throw FileError(Files::tr("The library %1 is missing.").arg(QDir::toNativeSeparators(path)));
        if (!path.isEmpty())
            adoptKinds(opened.level, LibraryFile::read(path));
    } catch (const FileError& error) {
        opened.notices << error.message();
    }
}

FileError unknownFormat() {
    return FileError(
        Files::tr("it is not an Undercroft level, a One Page Dungeon, a donjon dungeon or a text map"));
}

/// Each is known by a key at its top level.
struct JsonFormat {
    const char* key;
    boost::json::kind kind;
    Opened (*read)(const JsonNode&);
};
constexpr std::array jsonFormats{JsonFormat{"format", boost::json::kind::string, readLevel},
                                 JsonFormat{"rects", boost::json::kind::array, readWatabou},
                                 JsonFormat{"cell_bit", boost::json::kind::object, readDonjon}};

Opened recognise(const QByteArray& utf8) {
    if (QByteArrayView(utf8).trimmed().isEmpty())
        throw FileError(Files::tr("it is empty"));
    // A title may begin with anything, so it is a line that begins like JSON, or a known key, that tells them
    // apart.
    if (QByteArrayView(utf8).trimmed().front() != '{') {
        const QString text = QString::fromUtf8(utf8);
        const bool isJson = std::ranges::any_of(jsonFormats, [&](const JsonFormat& format) {
            return text.contains(
                QRegularExpression(QStringLiteral(R"("%1"\s*:)").arg(QLatin1StringView(format.key))));
        });
        if (std::optional<Opened> map = isJson ? std::nullopt : readTextMap(text))
            return std::move(*map);
        if (!isJson && QByteArrayView(utf8).trimmed().front() != '[')
            throw unknownFormat();
    }
    const boost::json::value tree = parseJson({utf8.begin(), utf8.end()});
    const JsonNode root(tree);
    for (const JsonFormat& format : jsonFormats)
        if (root.has(format.key) && root[format.key].value().kind() == format.kind)
            return format.read(root);
    throw unknownFormat();
}

} // namespace

Opened Files::open(const QString& path) {
    try {
        Opened opened = recognise(readUtf8(path));
        changePaths(opened.level, [&](const QString& relative) {
            return QFileInfo(path).absoluteDir().absoluteFilePath(relative);
        });
        consultLibrary(opened);
        return opened;
    } catch (const FileError& error) {
        throw FileError(tr("Cannot open %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
}

std::vector<Format> Files::formats() {
    return {{QStringLiteral("undercroft"), tr("Undercroft level"),
             [](const Level& level) { return Exported{levelText(level)}; }},
            {QStringLiteral("json"), tr("JSON export"), exportJson},
            {QStringLiteral("tmj"), tr("Tiled map"), exportTiled, true},
            {QStringLiteral("ldtk"), tr("LDtk project"), exportLdtk},
            {QStringLiteral("dd2vtt"), tr("Universal VTT"), exportVtt, true},
            {QStringLiteral("png"), tr("PNG picture"), exportPng, true},
            {QStringLiteral("svg"), tr("SVG picture"), exportSvg, true},
            {QStringLiteral("pdf"), tr("PDF document"), exportPdf, true},
            {QStringLiteral("txt"), tr("Text map"), exportText}};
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

QStringList Files::write(const Level& level, const QString& path, const Format& format, Cancel cancel) {
    const QDir folder = QFileInfo(path).absoluteDir();
    Level portable = level;
    changePaths(portable, [&](const QString& absolute) { return folder.relativeFilePath(absolute); });
    Exported exported;
    try {
        refuseOversized(level);
        exported = format.write(portable);
        if (format.extension == formats().front().extension)
            refuseOversizedFile(std::ssize(exported.bytes));
    } catch (const FileError& error) {
        throw cannotWrite(path, error.message());
    }
    cancel.check();
    writeAtomically(path, exported.bytes);
    for (const auto& [name, bytes] : exported.companions)
        if (!folder.exists(name))
            writeAtomically(folder.filePath(name), bytes);
    return exported.notices;
}

std::function<bool(const std::string&)> Files::existsBeside(const QString& path) {
    return [folder = QFileInfo(path).absolutePath()](const std::string& name) {
        return QDir(folder).exists(toQString(name));
    };
}

} // namespace undercroft
