#include "generate/generate.h"

#include "check/check.h"
#include "check/sweep.h"
#include "generate/ends.h"
#include "generate/furnishing.h"
#include "generate/gates.h"
#include "layout/implant.h"
#include "layout/jostle.h"
#include "layout/loops.h"
#include "model/catalogue.h"
#include "model/floor.h"
#include "zones/populate.h"

namespace undercroft {
namespace {

constexpr int usualLocks = 2;

int loopsFor(const Recipe& recipe, int rooms) {
    return recipe.style == "cyclic" ? 0 : (rooms * recipe.loops + 50) / 100;
}

Box boundsFor(const Recipe& recipe, Cell middle) {
    const auto span = [&](int length, Axis axis) {
        const int inner = length - 2; // The map includes the walls.
        return length == 0 ? limits::world().span(axis)
                           : Span{middle.on(axis) - inner / 2, middle.on(axis) - inner / 2 + inner};
    };
    return Box(span(recipe.mapWidth, Axis::X), span(recipe.mapHeight, Axis::Y)) & limits::world();
}

/// Set pieces are pinned while the level is built, so that they stay as they were made.
Selection addSetPieces(Groundwork& work) {
    Selection added;
    for (const Stamp& stamp : std::vector(work.recipe().setPieces)) {
        Level piece = *stamp.level;
        for (const Zone& zone : stamp.level->zones().all())
            piece.erase(zone.id);
        if (roomCount(piece) > work.roomsLeft)
            throw Impossible(Impossible::Cause::TooManyPinned, roomCount(work.level) + roomCount(piece));
        const Box near =
            work.mapOf(std::int64_t{work.roomsLeft} * work.sides().most * work.sides().most / 2 + 1);
        const Cell at{work.random.between(near.left(), near.right() - 1),
                      work.random.between(near.top(), near.bottom() - 1)};
        const Motion motion = Motion::by(at - floorBounds(piece).centre());
        const std::array around{motion(floorBounds(piece)).grown(work.recipe().hallwayWidth + 1)};
        const auto shift = nearestFreeOffset(work.level, around, {}, [](const Room&) { return true; });
        const Selection implanted =
            implant(work.level, piece, Motion::by(motion.shift + shift.value_or(Offset{})), work.random);
        for (const RoomId& id : implanted.of<Room>())
            work.level.change(id, [](Room& room) {
                room.pinned = true;
                room.number.reset();
            });
        work.roomsLeft -= roomCount(piece);
        added.add(implanted);
    }
    return added;
}

enum class Merit : std::uint8_t { Unsound, PartlyOutOfReach, Flawless };

/// One try at a level. The recipe's seed is the one to use.
class Builder {
public:
    Builder(Level kept, const Order& order, Cancel cancel)
        : level(std::move(kept)), order_(order), cancel_(cancel) {}

    /// False if the rooms do not fit.
    bool layOut(int slack) {
        const std::string style = level.recipe().style;
        const Cell middle = order_.region.value_or(floorBounds(level)).centre();
        Groundwork work{.level = level,
                        .middle = middle,
                        .bounds = order_.region ? order_.region->grown(slack) & limits::world()
                                                : boundsFor(level.recipe(), middle),
                        .roomsLeft = order_.rooms,
                        .random = {level.recipe().seed, "rooms"},
                        .cancel = cancel_,
                        .closed = order_.closed};
        if (!order_.region && order_.rooms > 0)
            setPieces_ = addSetPieces(work);
        kept_ = level;
        constexpr std::array placers{scatterRooms, classicRooms, bspRooms, cyclicRooms};
        if (work.roomsLeft > 0 && !work.bounds.empty()) {
            placers[std::ranges::find(styles, style) - styles.begin()](work);
            scatterRooms(work);
            work.makeStakedRooms();
        }
        roomsPlaced = order_.rooms - work.roomsLeft;
        if (work.roomsLeft > 0)
            return false;
        pushes = std::move(work.pushes);
        plan_ = {.manner = style == "classic" ? Manner::Elbows : Manner::Direct,
                 .closed = std::move(work.closed),
                 .shortcuts = order_.shortcuts,
                 .varied = order_.rooms == 0};
        if (!order_.region && kept_.rooms().empty())
            plan_.within = work.bounds;
        contacts_ =
            connectRooms(level, plan_, kept_.rooms().empty() ? Contacts::None : Contacts::Unknown, cancel_);
        return true;
    }

    void addLoops() {
        Random random{level.recipe().seed, "secret loops"};
        for (const HallwayId& loop : undercroft::addLoops(level, order_.loops, plan_, contacts_, cancel_))
            if (order_.furnish && random.chance(level.recipe().secrets) &&
                level[loop].area.boxes().size() == 1)
                hangGate(level, loop, RoomId(level[loop].from), {.kind = DoorKind::Secret}, random);
    }

    void addGatesAndLoops() {
        Random ids{level.recipe().seed, "ends"};
        RoomGraph graph(level, contacts_);
        placeEnd(level, graph, kinds::start, ids);
        placeEnd(level, graph, kinds::exit, ids);
        const Outline outline(level, std::move(graph));
        locks = addLocks(level, outline, kept_, order_.locks == Recipe::automatic ? usualLocks : order_.locks,
                         order_.allLocksNeeded);
        if (!kept_.rooms().empty())
            addMissingKeys(level);
        plan_.closed.merge(assignRoles(level, outline, kept_));
        addLoops();
        for (const RoomId& id : setPieces_.of<Room>())
            level.change(id, [](Room& room) { room.pinned = false; });
        for (const HallwayId& id : setPieces_.of<Hallway>())
            level.change(id, [](Hallway& hallway) { hallway.pinned = false; });
        numberRooms(level, outline.rooms(), outline.tree, Renumbering::Unpinned);
    }

    /// With nothing kept, the level is flawless by construction.
    Merit merit() const {
        if (kept_.rooms().empty())
            return Merit::Flawless;
        const Survey survey(level);
        if (search(survey.regions, usualBudget, cancel_).verdict != Verdict::Sound)
            return Merit::Unsound;
        Sweep sweep(survey.regions);
        sweep.openAllSmallLocks();
        return std::ssize(sweep.nodes()) == survey.regions.size() ? Merit::Flawless : Merit::PartlyOutOfReach;
    }

    Level level;
    std::vector<Push> pushes;
    int roomsPlaced = 0;
    int locks = 0;

private:
    const Order& order_;
    Cancel cancel_;
    Level kept_;
    Selection setPieces_;
    JoinPlan plan_;
    Contacts contacts_ = Contacts::Unknown;
};

void refuseTheImpossible(const Level& kept, const Order& order) {
    const Recipe& recipe = kept.recipe();
    if (std::ranges::find(styles, recipe.style) == styles.end())
        throw Impossible(Impossible::Cause::UnknownStyle);
    if (recipe.minSize > recipe.maxSize)
        throw Impossible(Impossible::Cause::SizesReversed);
    const std::int64_t side = std::max(recipe.hallwayWidth, (recipe.minSize + recipe.maxSize) / 2);
    if (2 * side * side * order.rooms > std::max<std::int64_t>(0, limits::floorCells - floorCellCount(kept)))
        throw Impossible(Impossible::Cause::TooMuchFloor);
    if (const int rooms = static_cast<int>(kept.rooms().size()) + order.rooms;
        order.allLocksNeeded && order.locks > rooms)
        throw Impossible(Impossible::Cause::LocksDoNotFit, rooms);
}

/// In each group of kept rooms that has gates, those beyond the ward that the player used to come to first.
/// Joining the group only by that ward keeps its locks and keys in their order.
Ids<Room> roomsBehindGates(const Level& old, const Level& kept) {
    Ids<Room> closed;
    if (std::ranges::none_of(kept.doors().all(), &Door::isGate))
        return closed;
    const RoomList rooms(kept);
    const Connections connections(kept, rooms);
    const RoomGraph graph(old);
    std::map<int, int> firstWards;
    for (const int index : graph.treeFrom(graph.roomOf(old, kinds::start)).order) {
        if (const RoomId& id = graph.rooms()[index].id; rooms.contains(id)) {
            const int ward = connections.wards.find(rooms.indexOf(id));
            if (firstWards.try_emplace(connections.intended.find(rooms.indexOf(id)), ward).first->second !=
                ward)
                closed.insert(id);
        }
    }
    return closed;
}

} // namespace

Generated build(const Level& kept, Order order, Cancel cancel) {
    refuseTheImpossible(kept, order);
    const int attempts =
        std::clamp(30'000 / (order.rooms + static_cast<int>(kept.rooms().size()) + 1), 2, 40);
    std::optional<Generated> result;
    Merit best = Merit::Unsound;
    Impossible failure(Impossible::Cause::RoomsDoNotFit);
    for (int attempt = 0; attempt < attempts && best != Merit::Flawless; ++attempt) {
        // A way round a shortcut may also lead round a kept lock, so the later attempts do without one.
        if (attempt == attempts * 3 / 4)
            order.shortcuts.clear();
        Builder builder(kept, order, cancel);
        builder.level.editHeader().recipe.seed =
            attempt == 0 ? order.seed : order.seed + '/' + std::to_string(attempt);
        if (!builder.layOut(attempt * attempt)) {
            failure.count = failure.cause == Impossible::Cause::RoomsDoNotFit
                                ? std::max(failure.count, builder.roomsPlaced)
                                : failure.count;
            continue;
        }
        builder.addGatesAndLoops();
        if (order.allLocksNeeded && builder.locks < order.locks) {
            failure = Impossible(Impossible::Cause::LocksDoNotFit, builder.locks);
            continue;
        }
        if (const Merit merit = builder.merit(); merit > best || !result) {
            best = merit;
            result = {std::move(builder.level), roomCount(kept), order.rooms, std::move(builder.pushes)};
        }
    }
    if (!result)
        throw Impossible(failure);

    Level& level = result->level;
    if (kept.recipe().generator == 0 && order.rooms > 0)
        addUsualZones(level);
    level.editHeader().recipe.seed = kept.recipe().seed;
    if (order.rooms > 0) {
        level.editHeader().recipe.generator = generatorVersion;
        populate(level, Populating::SparePinned, {}, cancel);
    }
    return std::move(*result);
}

Ids<Hallway> shortcutsAmong(const Level& old, const Level& kept) {
    Ids<Hallway> oneWay;
    for (const Door& door : kept.doors().all())
        if (door.kind == DoorKind::OneWay)
            oneWay.insert(door.hallway);
    if (oneWay.empty())
        return oneWay;
    const RoomList rooms(old);
    const Connections without(old, rooms, Contacts::Unknown, oneWay);
    std::erase_if(oneWay, [&](const HallwayId& id) {
        return !without.intended.together(rooms.indexOf(old[id].from), rooms.indexOf(old[id].to));
    });
    return oneWay;
}

Level pinnedPartOf(const Level& level) {
    Selection pinned;
    for (const Room& room : level.rooms().all())
        if (room.pinned)
            pinned.add(room.id);
    Level kept;
    kept.editHeader() = level.header();
    withContents(level, pinned).forEach([&](const auto& id) { kept.put(level[id]); });
    for (Zone zone : level.zones().all()) {
        std::erase_if(zone.struck, [&](Cell cell) { return !isFloor(kept, cell); });
        kept.put(std::move(zone));
    }
    std::erase_if(kept.editHeader().keptApart, [&](const RoomPair& pair) {
        return !pinned.contains(pair.first) || !pinned.contains(pair.second);
    });
    return kept;
}

Generated regenerate(const Level& level, Cancel cancel) {
    const Recipe& recipe = level.recipe();
    const Level kept = pinnedPartOf(level);
    const int rooms = recipe.rooms - roomCount(kept);
    if (rooms < 0)
        throw Impossible(Impossible::Cause::TooManyPinned, roomCount(kept));
    return build(kept,
                 {.rooms = rooms,
                  .loops = loopsFor(recipe, rooms),
                  .locks = recipe.locks,
                  .allLocksNeeded = recipe.locks != Recipe::automatic,
                  .closed = roomsBehindGates(level, kept),
                  .shortcuts = shortcutsAmong(level, kept),
                  .seed = recipe.seed},
                 cancel);
}

Level generate(const Recipe& recipe, Cancel cancel) {
    Level blank;
    blank.editHeader().recipe = recipe;
    blank.editHeader().recipe.generator = 0;
    return regenerate(blank, cancel).level;
}

Level planOfNextFloor(const Level& level) {
    Level next;
    next.editHeader().kinds = level.header().kinds;
    Recipe& recipe = next.editHeader().recipe = level.recipe();
    recipe.depth = std::min(recipe.depth + 1, deepest);
    recipe.seed += '>';
    for (const Zone& zone : level.zones().all())
        if (zone.scope != Scope::Area)
            next.put(Zone{.id = zone.id, .scope = zone.scope, .tag = zone.tag, .rules = zone.rules});
    return next;
}

Level generateLayout(const Recipe& recipe) {
    Level blank;
    blank.editHeader().recipe = recipe;
    const Order order{.rooms = recipe.rooms, .loops = loopsFor(recipe, recipe.rooms), .furnish = false};
    refuseTheImpossible(blank, order);
    Builder builder(blank, order, {});
    if (!builder.layOut(0))
        throw Impossible(Impossible::Cause::RoomsDoNotFit, builder.roomsPlaced);
    builder.addLoops();
    return builder.level;
}

} // namespace undercroft
