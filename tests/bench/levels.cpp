#include "bench/levels.h"

#include "edit/rooms.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "model/catalogue.h"
#include "zones/populate.h"

namespace undercroft {
namespace {

/// With the start in the first and the exit in the last.
Level drawn(std::initializer_list<Box> rooms) {
    Random ids = Random::unseeded();
    Level level;
    for (const Box& room : rooms)
        addRoom(level, Area(room), Joining::ToNearest, ids);
    level.put(Item{.id = ItemId("start"), .kind = Word(kinds::start), .at = rooms.begin()->origin()});
    level.put(Item{.id = ItemId("exit"), .kind = Word(kinds::exit), .at = std::rbegin(rooms)->centre()});
    return level;
}

Level withAZoneInEachRoom(Level level) {
    for (const Room& room : level.rooms().all())
        level.put(Zone{.id = ZoneId(std::string("z").append(room.id.text())),
                       .area = room.area,
                       .rules = {{.kinds = {{Word("gold"), 1}}, .count = {2, 2}}}});
    populate(level, Populating::SparePinned);
    return level;
}

} // namespace

Level benchLevel(const QString& name) {
    if (name == u"huge")
        return drawn({{0, 0, 2'000, 2'000}, {2'004, 0, 8, 8}});
    if (name == u"apart")
        return drawn({{-400'000, -300'000, 8, 8}, {400'000, 300'000, 8, 8}});
    if (name == u"zones")
        return withAZoneInEachRoom(generate({.seed = randomSeed(), .rooms = 1'000}));
    if (name == u"locks")
        return generate({.seed = randomSeed(), .rooms = 1'000, .locks = 100});
    return generate({.seed = randomSeed(), .rooms = name.toInt()});
}

} // namespace undercroft
