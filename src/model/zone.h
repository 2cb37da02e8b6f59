// A zone: where items are placed, and by what rules.
#pragma once

#include "geometry/area.h"
#include "model/details.h"
#include "model/id.h"

#include <set>

namespace undercroft {

/// Both ends are included.
struct Range {
    int least = 0;
    int most = 0;
    bool contains(int value) const { return least <= value && value <= most; }
    friend bool operator==(Range, Range) = default;
};

/// Kinds of item, each with its weight.
using KindTable = std::map<Word, int>;

enum class Amount : std::uint8_t {
    Count,
    PerRoom,
    Density, ///< Hundredths of a percent of the cells that qualify.
};

enum class Where : std::uint8_t {
    Anywhere,
    Open,    ///< Floor all round.
    Wall,    ///< In a room, against a wall.
    Corner,  ///< In a room, where two walls meet.
    DeadEnd, ///< In a room that has one way in, or on a cell that has.
    Hallway,
    Across, ///< All the way across a straight stretch of hallway, which counts as one.
};

inline constexpr int deepest = 999;

struct Rule {
    KindTable kinds;
    Amount amount = Amount::Count;
    Range count{1, 1};
    Where where = Where::Anywhere;
    int minDistance = 0; ///< In steps from the start.
    bool skipStartRoom = false;
    int spacing = 0; ///< The least number of cells between two of this rule's items.
    Range depths{1, deepest};
    KindTable holds; ///< What a chest holds.
    std::vector<ForeignField> foreign;

    friend bool operator==(const Rule&, const Rule&) = default;
};

/// A rule that could not place the least that it asks for.
struct Shortfall {
    int rule = 0;
    int placed = 0;
    int wanted = 0;
    friend bool operator==(const Shortfall&, const Shortfall&) = default;
};

enum class Scope : std::uint8_t { Area, Rooms, Hallways, Tagged };

struct Zone {
    static constexpr char idPrefix = 'z';

    ZoneId id;
    Scope scope = Scope::Area;
    Area area;
    std::string tag;
    std::vector<Rule> rules;
    std::string seed; ///< With the id, it names the zone's own random stream.
    /// Where the designer deleted or took over one of its items. It places nothing there until it is
    /// rerolled.
    std::set<Cell> struck;
    std::vector<Shortfall> shortfalls; ///< From the last time that it ran.
    bool generated = false;            ///< The generator made it and the designer has not changed it.
    Shared<Details> details;

    Box bounds() const { return area.bounds(); }
    bool intersects(const Box& box) const { return area.intersects(box); }
    friend bool operator==(const Zone&, const Zone&) = default;
};

} // namespace undercroft
