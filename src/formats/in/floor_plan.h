// Recovers rooms and hallways from floor that another program describes in pieces.
#pragma once

#include "model/level.h"

#include <QStringList>

namespace undercroft {

/// Runs of passage between two rooms become hallways. A piece of passage where ways meet or end becomes a
/// room of kind `corridor`. No floor is gained or lost.
class FloorPlan {
public:
    enum class Role : std::uint8_t {
        Room,
        Passage,
        Doorway, ///< A passage that may hold a door. If it leads nowhere, it joins the piece that it opens
                 ///< on.
    };

    struct Piece {
        Area area;
        Role role = Role::Passage;
        Room room;                ///< Its number and details, if it turns out to be a room.
        std::optional<Door> door; ///< Its kind and details, for a doorway.
    };

    /// Floor that an earlier piece has is cut away. Nothing, if none is left.
    std::optional<int> add(Piece piece);
    std::optional<int> pieceAt(Cell cell) const;
    Piece& operator[](int index) { return pieces_[index]; }

    /// Says that one walks from one piece into the other.
    void link(int a, int b);

    /// Adds the rooms, pinned, with their hallways and doors.
    void build(Level& level, Random& ids, QStringList& notices);

private:
    int absorbStubs();
    void promoteJunctions();
    std::vector<int> chainFrom(int room, int first) const;
    void addHallway(Level& level, const std::vector<int>& chain, Random& ids) const;

    std::vector<Piece> pieces_;
    std::vector<std::set<int>> links_;
    SpatialIndex<int> index_;
};

} // namespace undercroft
