// For libFuzzer. Any bytes are either refused with a FileError, or give a level that can be checked and
// mended, and that saves to a file which opens and saves the same.
#include "check/check.h"
#include "formats/files.h"
#include "formats/level_file.h"
#include "formats/library_file.h"
#include "layout/connect.h"
#include "model/floor.h"
#include "zones/populate.h"

#include <QFile>
#include <QTemporaryDir>

namespace undercroft {
namespace {

QString fileWith(QByteArrayView bytes) {
    static const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("input")));
    if (!file.open(QFile::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size())
        qFatal("The input cannot be written");
    return file.fileName();
}

void exercise(Level level) {
    constexpr std::int64_t mostCellsWorthTheTime = 20'000;
    const std::string text = levelText(level);
    const boost::json::value tree = parseJson(text);
    if (levelText(readLevel(JsonNode(tree)).level) != text)
        qFatal("The level does not save the same twice");
    if (floorCellCount(level) > mostCellsWorthTheTime)
        return;
    check(level);
    if (floorBounds(level).cellCount() > mostCellsWorthTheTime)
        return;
    populate(level, Populating::SparePinned);
    recompute(level);
}

/// Nothing, if the reader refuses the file.
template <class Result>
std::optional<Result> attempt(Result (*read)(const QString&), const QString& path) {
    try {
        return read(path);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace
} // namespace undercroft

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercroft;
    const QString path = fileWith({data, static_cast<qsizetype>(size)});
    attempt(LibraryFile::read, path);
    if (const std::optional<Opened> opened = attempt(Files::open, path))
        exercise(opened->level);
    return 0;
}
