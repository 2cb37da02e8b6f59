#include "formats/library_file.h"

#include "formats/bytes.h"
#include "formats/level_parts.h"

#include <QDir>

namespace undercroft {
namespace {

constexpr std::string_view libraryFormat = "undercroft-library";

} // namespace

Library LibraryFile::read(const QString& path) {
    Library library;
    if (!QFile::exists(path))
        return library;
    try {
        const QByteArray text = readUtf8(path);
        const boost::json::value tree = parseJson({text.begin(), text.end()});
        const JsonNode root(tree);
        JsonFields fields(root);
        fields.need("format").toChoice(std::array{libraryFormat});
        fields.need("version").toInt(1, 1);
        fields.takeEach("kinds", [&](const JsonNode& node) {
            Kind kind = toKind(node);
            kind.shared = true;
            library.kinds[kind.id] = kind;
        });
        fields.takeEach("stamps",
                        [&](const JsonNode& node) { library.stamps[node["name"].toText()] = toStamp(node); });
        fields.takeEach("presets", [&](const JsonNode& node) {
            library.presets[node["name"].toText()] = toRecipe(node["recipe"]);
        });
        library.foreign = fields.rest();
    } catch (const FileError& error) {
        throw FileError(
            tr("Cannot read the library %1: %2").arg(QDir::toNativeSeparators(path), error.message()));
    }
    return library;
}

void LibraryFile::write(const Library& library, const QString& path) {
    JsonWriter out;
    out.object([&] {
        out.field("format", libraryFormat);
        out.field("version", 1);
        out.lines("kinds", library.kinds | std::views::values, [&](Kind kind) {
            kind.shared = false;
            undercroft::write(out, kind);
        });
        out.lines("stamps", library.stamps | std::views::values,
                  [&](const Stamp& stamp) { undercroft::write(out, stamp); });
        out.lines("presets", library.presets, [&](const auto& preset) {
            out.object([&] {
                out.field("name", preset.first);
                out.key("recipe");
                undercroft::write(out, preset.second);
            });
        });
        writeForeign(out, library.foreign);
    });
    writeAtomically(path, out.take() + '\n');
}

void LibraryFile::change(const QString& path, const std::function<void(Library&)>& edit) {
    Library library = read(path);
    edit(library);
    write(library, path);
}

void adoptKinds(Level& level, const Library& library) {
    for (const auto& [id, kind] : library.kinds)
        if (const auto own = level.header().kinds.find(id);
            own == level.header().kinds.end() || own->second.shared)
            level.editHeader().kinds[id] = kind;
}

} // namespace undercroft
