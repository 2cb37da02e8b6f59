// The things that a level is made of, as plain values.
#pragma once

#include "model/zone.h"

#include <optional>

namespace undercroft {

enum class RoomKind : std::uint8_t { Room, Corridor };

struct Room {
    static constexpr char idPrefix = 'r';

    RoomId id;
    Area area; ///< Never empty.
    RoomKind kind = RoomKind::Room;
    std::optional<int> number;
    bool pinned = false;
    Shared<Details> details;

    Box bounds() const { return area.bounds(); }
    bool intersects(const Box& box) const { return area.intersects(box); }
    friend bool operator==(const Room&, const Room&) = default;
};

struct Hallway {
    static constexpr char idPrefix = 'h';

    HallwayId id;
    RoomId from;
    RoomId to;
    Area area; ///< Includes the wall cells that it pierces.
    bool primary = true;
    std::optional<int> width; ///< Wanted when it is routed; the recipe's if unset.
    /// Cells to pass, in order. A first or last one in the wall of its room says where to pierce that wall.
    std::vector<Cell> waypoints;
    bool pinned = false;
    Shared<Details> details;

    bool broken() const { return area.empty(); }
    const RoomId& otherEnd(const RoomId& end) const { return end == from ? to : from; }
    Box bounds() const { return area.bounds(); }
    bool intersects(const Box& box) const { return area.intersects(box); }
    friend bool operator==(const Hallway&, const Hallway&) = default;
};

enum class DoorKind : std::uint8_t { Arch, Door, Secret, Locked, OneWay };

struct Door {
    static constexpr char idPrefix = 'd';

    DoorId id;
    HallwayId hallway;
    Box box; ///< One cell deep, and as wide as the hallway.
    DoorKind kind = DoorKind::Door;
    Word key;                        ///< For a locked door.
    Direction dir = Direction::East; ///< For a one-way door.
    bool edited = false;             ///< The designer placed or changed it.
    Shared<Details> details;

    /// Nothing automatic may open a way round a gate.
    bool isGate() const { return kind != DoorKind::Arch && kind != DoorKind::Door; }
    bool hasBars() const { return hasTag(*details, "portcullis") || hasTag(*details, "barred"); }
    /// A plain door may go when its hallway shrinks.
    bool isPlain() const { return !isGate() && !edited && *details == Details{}; }
    Box bounds() const { return box; }
    bool intersects(const Box& other) const { return box.intersects(other); }
    friend bool operator==(const Door&, const Door&) = default;
};

struct Item {
    static constexpr char idPrefix = 'i';

    ItemId id;
    Word kind;
    Cell at;
    Word key;    ///< What a key opens, or what an exit asks for.
    ZoneId zone; ///< The zone that placed it. Empty once it is the designer's own.
    Shared<Details> details;

    Box bounds() const { return Box(at); }
    bool intersects(const Box& box) const { return box.contains(at); }
    friend bool operator==(const Item&, const Item&) = default;
};

/// A named area laid over floor, such as water. It blocks nothing.
struct Terrain {
    static constexpr char idPrefix = 't';
    static constexpr const char* water = "water"; ///< The one name that has a look of its own.

    TerrainId id;
    Area area; ///< Never empty.
    Shared<Details> details;

    Box bounds() const { return area.bounds(); }
    bool intersects(const Box& box) const { return area.intersects(box); }
    bool isWater() const { return details->name == water; }
    friend bool operator==(const Terrain&, const Terrain&) = default;
};

using ThingId = std::variant<RoomId, HallwayId, DoorId, ItemId, ZoneId, TerrainId>;

inline const Word& wordOf(const ThingId& id) {
    return *std::visit([](const Word& word) { return &word; }, id);
}

template <class Thing>
Area areaOf(const Thing& thing) {
    if constexpr (requires { thing.area; })
        return thing.area;
    else
        return Area(thing.bounds());
}

/// Calls `visit.template operator()<Thing>()` for each kind of thing, those that others refer to first.
template <class Visit>
void forEachThingType(Visit visit) {
    visit.template operator()<Room>();
    visit.template operator()<Hallway>();
    visit.template operator()<Door>();
    visit.template operator()<Zone>();
    visit.template operator()<Item>();
    visit.template operator()<Terrain>();
}

/// One `Holder<Thing>` for each kind of thing.
template <template <class> class Holder>
using PerThing =
    std::tuple<Holder<Room>, Holder<Hallway>, Holder<Door>, Holder<Zone>, Holder<Item>, Holder<Terrain>>;

} // namespace undercroft
