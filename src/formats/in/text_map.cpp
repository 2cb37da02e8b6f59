// Maps of #, . and +, as roguelike authors type them.
#include "formats/in/cell_plan.h"
#include "formats/in/importers.h"
#include "formats/text_legend.h"
#include "generate/ends.h"
#include "geometry/grid.h"
#include "model/catalogue.h"
#include "model/floor.h"

#include <QRegularExpression>

namespace undercroft {
namespace {

class TextMapReader {
    Q_DECLARE_TR_FUNCTIONS(TextMapReader)
public:
    std::optional<Opened> read(const QString& text) {
        static const QRegularExpression lineEnd(QStringLiteral("\r\n|\r|\n"));
        static const QRegularExpression ownTitle(
            QStringLiteral(R"(^(.*)\(origin (-?\d{1,7}), (-?\d{1,7})\)\s*$)"));
        QStringList lines = text.split(lineEnd);
        Cell origin;
        Details& details = opened_.level.editHeader().details;
        if (const auto match = ownTitle.match(lines.first()); match.hasMatch()) {
            details.name = match.captured(1).trimmed().toStdString();
            origin = {match.captured(2).toInt(), match.captured(3).toInt()};
            lines.removeFirst();
        } else if (!keepOnlyMap(lines, details)) {
            return std::nullopt;
        }
        Random ids{"text"};
        readCells(gridOf(lines, origin), ids);
        finishImport(opened_, ids);
        renumber(opened_.level);
        return std::move(opened_);
    }

private:
    static bool looksLikeMap(const QString& line) {
        const qsizetype plain = line.count(u'#') + line.count(u'.') + line.count(u'+');
        return line.count(u'#') >= 2 &&
               plain * 3 >= std::ranges::count_if(line, [](QChar letter) { return !letter.isSpace(); }) * 2;
    }

    /// The first line of other text is the title, and any more, such as a legend, goes into the notes.
    static bool keepOnlyMap(QStringList& lines, Details& details) {
        const auto first = std::ranges::find_if(lines, looksLikeMap) - lines.begin();
        const auto end = lines.rend() - std::ranges::find_if(lines.rbegin(), lines.rend(), looksLikeMap);
        if (end - first < 2)
            return false;
        QStringList prose;
        for (qsizetype i = 0; i < lines.size(); ++i) {
            if ((i >= first && i < end) || lines[i].trimmed().isEmpty())
                continue;
            if (i < first && details.name.empty())
                details.name = lines[i].trimmed().toStdString();
            else
                prose << lines[i].trimmed();
        }
        details.notes = prose.join(u'\n').toStdString();
        lines = lines.mid(first, end - first);
        return true;
    }

    static Grid<char> gridOf(QStringList& lines, Cell origin) {
        constexpr int tabWidth = 8;
        qsizetype width = 0;
        for (QString& line : lines) {
            QString expanded;
            for (const QChar letter : std::as_const(line))
                expanded += letter == u'\t' ? QString(tabWidth - expanded.size() % tabWidth, u' ') : letter;
            width = std::max(width, (line = expanded).size());
        }
        const Box box(origin.x, origin.y,
                      static_cast<int>(std::min<qsizetype>(width, 3 * limits::coordinate)),
                      static_cast<int>(std::min<qsizetype>(lines.size(), 3 * limits::coordinate)));
        if (box.cellCount() > CellPlan::mostCells || !limits::world().grown(2).contains(box))
            throw FileError(tr("the map has more than %L1 cells, or reaches past ±%2")
                                .arg(CellPlan::mostCells)
                                .arg(limits::coordinate));
        Grid<char> grid(box, ' ');
        for (int y = 0; y < lines.size(); ++y)
            for (int x = 0; x < lines[y].size(); ++x)
                if (const QChar letter = lines[y][x];
                    !letter.isSpace() && limits::world().contains(origin + Offset{x, y}))
                    grid.fill(Box(origin + Offset{x, y}), letter.unicode() < 128 ? letter.toLatin1() : '?');
        return grid;
    }

    /// A cell is in a room if it is part of a two by two block of floor with no door in it.
    void readCells(const Grid<char>& grid, Random& ids) {
        const auto isDoor = [&](Cell cell) {
            return grid[cell] == '+' || grid[cell] == archSymbol || grid[cell] == secretSymbol;
        };
        const auto isOpen = [&](Cell cell) {
            return grid[cell] != ' ' && grid[cell] != '#' && !isDoor(cell);
        };
        const auto isRoomy = [&](Cell cell) {
            return isOpen(cell) && std::ranges::any_of(directions, [&](Direction side) {
                       return isOpen(cell + side) && isOpen(cell + clockwise(side)) &&
                              isOpen(cell + side + clockwise(side));
                   });
        };
        CellPlan plan;
        std::vector<Box> roomy;
        grid.box().forEachCell([&](Cell cell) {
            if (isRoomy(cell) && !roomy.empty() && roomy.back().beyond(Direction::East) == Box(cell))
                roomy.back() = roomy.back() | Box(cell);
            else if (isRoomy(cell))
                roomy.emplace_back(cell);
            else if (isOpen(cell) || isDoor(cell))
                plan.passages.insert(cell);
            if (isDoor(cell))
                plan.doors[cell].kind = grid[cell] == archSymbol ? DoorKind::Arch : DoorKind::Door;
            if (grid[cell] == secretSymbol)
                plan.doors[cell].kind = DoorKind::Secret;
        });
        plan.rooms.push_back({.area = Area(roomy)});
        plan.build(opened_.level, ids, opened_.notices);

        std::set<char> unknown;
        grid.box().forEachCell([&](Cell cell) {
            const auto* const entry = isOpen(cell) && grid[cell] != '.'
                                          ? std::ranges::find(itemSymbols, grid[cell], &ItemSymbol::symbol)
                                          : nullptr;
            if (entry == itemSymbols.end())
                unknown.insert(grid[cell]);
            else if (entry)
                opened_.level.put(Item{.id = opened_.level.freshId<Item>(ids),
                                       .kind = Word(entry->kind),
                                       .at = cell,
                                       .key = Word(entry->kind == kinds::key ? smallKey : "")});
        });
        if (!unknown.empty())
            opened_.notices << tr("These characters are not known, and became plain floor: %1")
                                   .arg(QString::fromStdString({unknown.begin(), unknown.end()}));
    }

    Opened opened_;
};

} // namespace

std::optional<Opened> readTextMap(const QString& text) {
    return TextMapReader().read(text);
}

} // namespace undercroft
