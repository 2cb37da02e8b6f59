#include "formats/in/floor_plan.h"

#include <QCoreApplication>

namespace undercroft {

std::optional<int> FloorPlan::add(Piece piece) {
    index_.any(piece.area.bounds(), [&](const Box& /*bounds*/, int earlier) {
        if (piece.area.intersects(pieces_[earlier].area))
            piece.area = piece.area - pieces_[earlier].area;
        return false;
    });
    if (piece.area.empty())
        return std::nullopt;
    const int index = static_cast<int>(pieces_.size());
    index_.put(piece.area.bounds(), Word(std::to_string(index)), index);
    pieces_.push_back(std::move(piece));
    links_.emplace_back();
    return index;
}

std::optional<int> FloorPlan::pieceAt(Cell cell) const {
    std::optional<int> found;
    index_.any(Box(cell), [&](const Box& /*bounds*/, int index) {
        if (pieces_[index].area.contains(cell))
            found = index;
        return found.has_value();
    });
    return found;
}

void FloorPlan::link(int a, int b) {
    if (a != b) {
        links_[a].insert(b);
        links_[b].insert(a);
    }
}

int FloorPlan::absorbStubs() {
    int doorsLost = 0;
    for (int stub = 0; stub < std::ssize(pieces_); ++stub) {
        if (pieces_[stub].role != Role::Doorway || links_[stub].size() != 1)
            continue;
        const int host = *links_[stub].begin();
        doorsLost += pieces_[stub].door ? 1 : 0;
        pieces_[host].area = pieces_[host].area | std::exchange(pieces_[stub].area, {});
        links_[host].erase(stub);
        links_[stub].clear();
    }
    return doorsLost;
}

/// Leaves every piece that is not a room on a chain between two different rooms.
void FloorPlan::promoteJunctions() {
    const auto promote = [&](int index) {
        pieces_[index].role = Role::Room;
        pieces_[index].room.kind = RoomKind::Corridor;
    };
    for (int i = 0; i < std::ssize(pieces_); ++i)
        if (pieces_[i].role != Role::Room && links_[i].size() != 2)
            promote(i);

    std::vector<bool> onChain(pieces_.size());
    const auto mendChainsOf = [&](int room) {
        for (const int first : links_[room]) {
            const std::vector<int> chain = chainFrom(room, first);
            for (const int piece : chain)
                onChain[piece] = true;
            if (chain.back() != room)
                continue;
            const auto inner = std::span(chain).subspan(1, chain.size() - 2);
            const auto passage =
                std::ranges::find(inner, Role::Passage, [&](int i) { return pieces_[i].role; });
            promote(passage == inner.end() ? inner[inner.size() / 2] : *passage);
        }
    };
    for (int i = 0; i < std::ssize(pieces_); ++i)
        if (pieces_[i].role == Role::Room)
            mendChainsOf(i);
    for (int i = 0; i < std::ssize(pieces_); ++i) {
        if (pieces_[i].role != Role::Room && !onChain[i]) { // A ring with no room on it.
            promote(i);
            mendChainsOf(i);
        }
    }
}

/// From a room to the next room, both included.
std::vector<int> FloorPlan::chainFrom(int room, int first) const {
    std::vector<int> chain{room, first};
    while (pieces_[chain.back()].role != Role::Room) {
        const std::set<int>& ways = links_[chain.back()];
        chain.push_back(*ways.begin() == chain[chain.size() - 2] ? *ways.rbegin() : *ways.begin());
    }
    return chain;
}

void FloorPlan::addHallway(Level& level, const std::vector<int>& chain, Random& ids) const {
    Hallway hallway{.id = level.freshId<Hallway>(ids),
                    .from = pieces_[chain.front()].room.id,
                    .to = pieces_[chain.back()].room.id};
    std::vector<Box> boxes;
    for (const int index : std::span(chain).subspan(1, chain.size() - 2)) {
        const Piece& piece = pieces_[index];
        std::ranges::copy(piece.area.boxes(), std::back_inserter(boxes));
        if (std::optional<Door> door = piece.door) {
            door->id = level.freshId<Door>(ids);
            door->hallway = hallway.id;
            door->box = piece.area.core();
            door->edited = true;
            level.put(std::move(*door));
        }
    }
    hallway.area = Area(boxes);
    level.put(std::move(hallway));
}

void FloorPlan::build(Level& level, Random& ids, QStringList& notices) {
    int doorsLost = absorbStubs();
    promoteJunctions();
    for (Piece& piece : pieces_) {
        if (piece.role != Role::Room || piece.area.empty())
            continue;
        doorsLost += piece.door ? 1 : 0;
        piece.room.id = level.freshId<Room>(ids);
        piece.room.area = piece.area;
        piece.room.pinned = true;
        level.put(piece.room);
    }
    for (int room = 0; room < std::ssize(pieces_); ++room)
        if (pieces_[room].role == Role::Room)
            for (const int first : links_[room])
                if (const auto chain = chainFrom(room, first); chain.size() > 2 && room < chain.back())
                    addHallway(level, chain, ids);
    if (doorsLost > 0)
        notices << QCoreApplication::translate(
            "Import", "%n door(s) did not stand between two places, and became open floor.", nullptr,
            doorsLost);
}

} // namespace undercroft
