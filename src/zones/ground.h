// The floor that zones place things on, with what each cell is good for.
#pragma once

#include "rules/board.h"

namespace undercroft {

/// One bit for each value of Where, and a few more.
using Traits = std::uint16_t;

struct Plot {
    Cell cell;
    Spot spot;
    Traits traits;
};

/// A room or a hallway.
struct Site {
    const Room* room = nullptr;
    const Hallway* hallway = nullptr;
    std::uint64_t hash = 0; ///< Of its id.
    Cell origin;
    std::span<const Plot> plots;

    bool pinned() const { return room ? room->pinned : hallway->pinned; }
};

class Ground {
public:
    /// Covers the floor that these zones can use.
    Ground(const Level& level, std::span<const Zone> zones);

    const std::vector<Site>& sites() const { return sites_; }
    static bool covers(const Zone& zone, const Site& site);

    /// Whether the cell meets the rule's conditions, whatever has been placed. `bulky` is for what blocks a
    /// way.
    bool qualifies(const Zone& zone, const Rule& rule, const Site& site, const Plot& plot, bool bulky) const;

    /// The cells that an item placed here takes: all the way across the hallway, or just the one.
    boost::container::small_vector<Spot, 4> footprint(const Rule& rule, const Plot& plot) const;

    /// Whether there is no door or item on the cell and, for something bulky, it would cut off no floor.
    bool isFree(Spot spot, bool bulky) const;

    Board& board() { return board_; }

private:
    void addSite(Site site, const Area& area, const Box& window);
    Traits traitsOf(const Site& site, Spot spot, bool deadEnd) const;
    int widthAcross(Spot spot, Direction sideways) const;

    Board board_;
    std::vector<Plot> plots_;
    std::vector<Site> sites_;
    std::vector<int> distances_; ///< From the start, as far as any rule cares.
    const Room* startRoom_ = nullptr;
};

/// Whether any of the rule's kinds is a chest or is solid.
bool isBulky(const Level& level, const Rule& rule);

} // namespace undercroft
