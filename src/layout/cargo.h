// The doors and items on a hallway, carried from its old course to its new one.
#pragma once

#include "layout/route.h"
#include "model/level.h"

namespace undercroft {

/// Everything keeps its order along the hallway, so an item stays on its side of a gate.
class Cargo {
public:
    /// Notes where things lay on the hallway in `before`, and takes its floor and its items out of `level`.
    Cargo(Level& level, const Level& before, const HallwayId& id);

    const HallwayId& hallway() const { return id_; }
    bool hasGate() const;

    /// The rooms that the hallway's middle is open to: both, one if every gate is in the other's wall, or
    /// none.
    std::vector<RoomId> openEnds(const Level& level) const;

    /// Lays the hallway along the route. False, with nothing changed, if the doors that must stay do not fit.
    bool lay(Level& level, const Route& route) const;

    /// Leaves the hallway broken: its doors wait on the line between its rooms, and its items go indoors.
    void strand(Level& level) const;

private:
    struct CarriedDoor {
        Door door;
        Progress progress;
        bool forwards; ///< A one-way door leads towards the `to` room.
    };
    /// What lay on one cell.
    struct Pile {
        std::vector<Item> items;
        Progress progress;
    };

    void putDown(Level& level, const Pile& pile, const Area& stretch, Cell wanted) const;

    HallwayId id_;
    std::vector<CarriedDoor> doors_; ///< In order of progress.
    std::vector<Pile> piles_;
};

} // namespace undercroft
