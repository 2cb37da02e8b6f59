#include "rules/board.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "rules/frontier.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace undercroft {

template <class Visit>
void Board::forEachCorner(const Box& box, Visit visit) {
    for (int top = box.top() & -side; top < box.bottom() && !box.empty(); top += side)
        for (int left = box.left() & -side; left < box.right(); left += side)
            visit(Cell{left, top});
}

bool Board::fitsIn(std::int64_t spots, std::span<const Box> floor) {
    if (boundsOf(floor).grown(side).cellCount() <= spots)
        return true;
    boost::unordered_flat_set<Cell> corners;
    return std::ranges::all_of(floor, [&](const Box& box) {
        forEachCorner(box, [&](Cell corner) { corners.insert(corner); });
        return std::ssize(corners) * patchCells <= spots;
    });
}

Board::Board(const Level& level, const Box& window) : level_(level), patches_(1), marks_(patchCells) {
    for (const Kind* kind : catalogueOf(level))
        if (kind->solid)
            solidKinds_.push_back(kind->id);
    const auto addAll = [&](const auto& table, Marks marks) {
        table.forEachIn(window, [&](const auto& thing) {
            for (const Box& box : thing.area.boxes())
                addFloor(box & window, marks);
        });
    };
    addAll(level.rooms(), mark::room);
    addAll(level.hallways(), mark::hallway);

    const bool anyBroken = !level.brokenHallways().empty();
    level.doors().forEachIn(window, [&](const Door& door) {
        if (anyBroken && level[door.hallway].broken())
            return;
        door.box.forEachCell([&](Cell cell) {
            if (const Spot spot = spotAt(cell); has(spot, mark::floor))
                marks_[spot] |= door.isGate() ? Marks{mark::door | mark::gate} : mark::door;
        });
    });
    level.items().forEachIn(window, [&](const Item& item) {
        if (const Spot spot = spotAt(item.at); has(spot, mark::floor))
            addItem(spot, item.kind);
        else
            itemsOffFloor_.push_back(&item);
    });
}

Marks Board::marksOf(const Word& kind) const {
    static const Word chest(kinds::chest);
    static const Word key(kinds::key);
    static const Word exit(kinds::exit);
    if (std::ranges::find(solidKinds_, kind) != solidKinds_.end())
        return mark::item | mark::solid;
    if (kind == chest)
        return mark::item | mark::chest;
    return kind == key || kind == exit ? mark::item | mark::goal : mark::item;
}

Spot Board::spotAt(Cell cell) const {
    const auto found = firstSpots_.find({cell.x & -side, cell.y & -side});
    return (found == firstSpots_.end() ? 0 : found->second) + (cell.y & (side - 1)) * side +
           (cell.x & (side - 1));
}

Spot Board::patchFor(Cell corner) {
    const auto [entry, isNew] = firstSpots_.try_emplace(corner, size());
    const Spot first = entry->second;
    if (!isNew)
        return first;
    Square patch{corner};
    for (const Direction direction : directions) {
        const Spot other = spotAt(corner + stepOf(direction) * side);
        patch.beside[static_cast<int>(direction)] = other;
        if (other != 0)
            patches_[other / patchCells].beside[static_cast<int>(opposite(direction))] = first;
    }
    patches_.push_back(patch);
    marks_.resize(marks_.size() + patchCells);
    return first;
}

void Board::addFloor(const Box& box, Marks marks) {
    forEachCorner(box, [&](Cell corner) {
        const Spot first = patchFor(corner);
        ((box & Box(corner.x, corner.y, side, side)) + (Cell{} - corner))
            .forEachCell([&, cells = &marks_[first]](Cell cell) { cells[cell.y * side + cell.x] |= marks; });
    });
}

std::vector<int> Board::distancesFrom(Spot from, int most) const {
    std::vector<int> distances(marks_.size(), -1);
    distances[from] = 0;
    Frontier frontier;
    for (frontier.restartAt(from); !frontier.empty();) {
        const Spot spot = frontier.take();
        const int further = distances[spot] + 1;
        if (further > most)
            break;
        for (const Spot beside : round(spot)) {
            const int isNew = static_cast<int>(isOpen(beside)) & static_cast<int>(distances[beside] < 0);
            distances[beside] += isNew * (further + 1);
            frontier.offer(beside, isNew != 0);
        }
    }
    return distances;
}

} // namespace undercroft
