// The floor that zones place things on, with what each cell is good for.
#pragma once

#include "rules/board.h"

namespace undercroft {

/// One bit for each value of Where, and a few more.
using Traits = std::uint16_t;

struct Plot {
    static constexpr unsigned farAway = (1U << 22U) - 1;

    std::uint64_t luck; ///< Random, from its site's id and its place in the site.
    Spot spot;
    unsigned traits : 10;
    unsigned distance : 22; ///< From the start, or `farAway` beyond what any rule cares about.
};

/// What a rule asks of a plot.
struct Demand {
    Demand(const Level& level, const Rule& rule);

    /// Whether the rule may place a chest or something solid, which blocks a way.
    bool bulky() const;
    /// The same, but for the sort of place.
    Demand anywhere() const;

    Traits traits;
    int distance;
    bool skipsStartRoom;
};

/// A room or a hallway.
struct Site {
    const Room* room = nullptr;
    const Hallway* hallway = nullptr;
    std::uint64_t hash = 0; ///< Of its id.
    int index = 0;
    std::span<const Plot> plots;

    const Word& id() const { return room ? static_cast<const Word&>(room->id) : hallway->id; }
};

class Ground {
public:
    /// Covers the floor that these zones can use.
    Ground(const Level& level, std::span<const Zone> zones);

    /// Those that the zone covers, wholly or in part.
    std::vector<const Site*> sitesOf(const Zone& zone) const;

    /// Calls `visit(plot, fits)` for the site's plots, where `fits` says whether it lies in the zone and
    /// meets the demand, whatever has been placed.
    template <class Visit>
    void forEachPlot(const Zone& zone, Demand demand, const Site& site, Visit visit) const {
        if (demand.skipsStartRoom && site.room && site.room == startRoom_)
            return;
        const bool drawn = zone.scope == Scope::Area;
        for (const Plot& plot : site.plots)
            if (!drawn || zone.area.contains(board_.cellOf(plot.spot)))
                visit(plot, ((demand.traits & ~plot.traits) |
                             static_cast<int>(plot.distance < demand.distance)) == 0);
    }
    /// The cells that an item placed here takes: all the way across the hallway, or just the one.
    boost::container::small_vector<Spot, 4> footprint(const Rule& rule, const Plot& plot) const;

    /// Whether there is no door or item on the cell and, for something bulky, it would cut off no floor.
    bool isFree(Spot spot, bool bulky) const;

    Board& board() { return board_; }

private:
    void addSite(Site site, const Area& area, const Box& window);
    Traits traitsAcross(const Site& site, Spot spot) const;
    int widthAcross(Spot spot, Direction sideways) const;

    Board board_;
    std::vector<Plot> plots_;
    std::vector<Site> sites_;
    boost::unordered_flat_map<const void*, int> indexes_; ///< By room or hallway, for drawn zones.
    std::vector<int> distances_;                          ///< From the start, as far as any rule cares.
    const Room* startRoom_ = nullptr;
};

} // namespace undercroft
