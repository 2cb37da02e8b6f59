#include "check/check.h"
#include "edit/items.h"
#include "edit/mixtures.h"
#include "edit/pins.h"
#include "generate/generate.h"
#include "model/floor.h"
#include "support/testing.h"
#include "zones/populate.h"

namespace undercroft {

class PopulateTest : public QObject {
    Q_OBJECT

    const ZoneId zone_{"zone"};
    const KindTable gold_{{Word("gold"), 1}};

    Level withRule(Level level, const Rule& rule, const Area& area = Area({-1, -1, 40, 40})) const {
        level.put(Zone{.id = zone_, .area = area, .rules = {rule}});
        runZone(level, zone_);
        return level;
    }

private Q_SLOTS:
    void everyEligibleCellIsEquallyLikelyHoweverTheZoneIsCut() {
        // One cell by itself, and two rectangles that overlap.
        Level level = withRule(roomsAt({{0, 0, 9, 5}}), {.kinds = gold_},
                               Area(std::vector<Box>{{0, 0, 1, 1}, {2, 0, 4, 3}, {4, 1, 4, 3}}));
        constexpr int rolls = 4'200;
        std::map<Cell, int> hits;
        for (int roll = 0; roll < rolls; ++roll) {
            rerollZone(level, zone_, std::to_string(roll));
            ++hits[level.items().all().front().at];
        }
        QCOMPARE(hits.size(), 21U);
        double chiSquared = 0;
        for (const auto& [cell, count] : hits)
            chiSquared += (count - rolls / 21.0) * (count - rolls / 21.0) / (rolls / 21.0);
        QVERIFY2(chiSquared < 45.3,
                 qPrintable(QString::number(chiSquared))); // One in a thousand, for 20 degrees of freedom.
    }

    void eachPlaceMeansItsCells() {
        const Level level = drawn({"aaaa     bb", //
                                   "aaaa+...+bb", //
                                   "aaaa  .    ", //
                                   "      .    "});
        const auto cells = [&](Where where) {
            return eligibleCells(withRule(level, {.kinds = gold_, .where = where}), zone_, 0);
        };
        QCOMPARE(cells(Where::Anywhere).size(), 21U);
        QVERIFY((cells(Where::Open) == std::vector<Cell>{{1, 1}, {2, 1}}));
        QCOMPARE(cells(Where::Wall).size(), 13U);
        QCOMPARE(cells(Where::Corner).size(), 7U);
        QCOMPARE(cells(Where::Hallway).size(), 5U);
        QCOMPARE(cells(Where::DeadEnd).size(), 17U);
        QVERIFY(std::ranges::is_permutation(cells(Where::Across), std::vector<Cell>{{5, 1}, {7, 1}, {6, 2}}));
    }

    void spikesGoAllTheWayAcrossAWideHallway() {
        const Level level = withRule(drawn({"aa......bb", "aa......bb", "aa......bb", "aa      bb"}),
                                     {.kinds = {{Word("spikes"), 1}}, .where = Where::Across});
        const Box spikes = boundsOf(level, withContents(level, Selection(HallwayId("h1")))) &
                           Box(level.items().all().front().at).grown(0, 9);
        QCOMPARE(level.items().size(), 3U);
        QCOMPARE(level.items().in(spikes).size(), 3U);
    }

    void countsAreExactAndAShortfallIsReported() {
        QCOMPARE(withRule(roomsAt({{0, 0, 4, 3}}), {.kinds = gold_, .count = {7, 7}}).items().size(), 7U);
        QCOMPARE(withRule(roomsAt({{0, 0, 4, 3}, {9, 0, 4, 3}}),
                          {.kinds = gold_, .amount = Amount::PerRoom, .count = {2, 2}})
                     .items()
                     .in({9, 0, 4, 3})
                     .size(),
                 2U);
        QCOMPARE(withRule(roomsAt({{0, 0, 10, 10}}),
                          {.kinds = gold_, .amount = Amount::Density, .count = {2'500, 2'500}})
                     .items()
                     .size(),
                 25U);
        const Level full = withRule(roomsAt({{0, 0, 4, 3}}), {.kinds = gold_, .count = {20, 20}});
        QVERIFY((full[zone_].shortfalls == std::vector{Shortfall{0, 12, 20}}));
        QCOMPARE(std::ranges::count(check(full).problems, Problem::Code::ZoneFellShort, &Problem::code), 1);
    }

    void distanceSpacingAndDepthAreKept() {
        const Level row = drawn({"@aaaa.bbbbbbbbbbbb"});
        QCOMPARE(eligibleCells(withRule(row, {.kinds = gold_, .minDistance = 10}), zone_, 0).size(), 8U);
        QCOMPARE(eligibleCells(withRule(row, {.kinds = gold_, .skipStartRoom = true}), zone_, 0).size(), 13U);
        QCOMPARE(withRule(row, {.kinds = gold_, .depths = {2, 5}}).items().size(), 1U);
        const Level spaced =
            withRule(roomsAt({{0, 0, 20, 20}}), {.kinds = gold_, .count = {99, 99}, .spacing = 3});
        for (const Item& item : spaced.items().all())
            QCOMPARE(spaced.items().in(item.bounds().grown(3)).size(), 1U);
    }

    void bulkyThingsNeverCutOffFloor() {
        for (int seed = 0; seed < 20; ++seed) {
            Level level = generate({.seed = std::to_string(seed), .rooms = 8});
            level.put(Zone{.id = zone_,
                           .scope = Scope::Rooms,
                           .rules = {{.kinds = {{Word("pillar"), 2}, {Word("chest"), 1}},
                                      .amount = Amount::Density,
                                      .count = {9'000, 9'000},
                                      .holds = gold_}}});
            runZone(level, zone_);
            VERIFY_NO_FAULT(faultIn(level));
            VERIFY_NO_FAULT(faultInPlay(level));
            const Board board(level);
            const std::vector<int> steps = board.distancesFrom(board.spotAt(firstItem(level, "start")->at));
            for (Spot spot = 0; spot < board.size(); ++spot)
                QVERIFY(!board.isOpen(spot) || steps[spot] >= 0);
        }
    }

    void whatTheDesignerTouchedStaysAsTheyLeftIt() {
        Level level = withRule(roomsAt({{0, 0, 8, 8}}), {.kinds = gold_, .count = {5, 5}});
        const Item deleted = level.items().all().front();
        deleteThings(level, Selection(deleted.id));
        const ItemId adopted = level.items().all().front().id;
        claim(level, adopted);
        const QString edited = saved(level);
        runZone(level, zone_);
        QCOMPARE(saved(level), edited);
        rerollZone(level, zone_, "again");
        QVERIFY(level.items().find(adopted));
        QCOMPARE(level.items().size(), 6U);
    }

    void rerollingOneZoneLeavesTheOthersAndRerollingAllSparesPinnedRooms() {
        Level level = generate({.seed = "zones"});
        const Level before = level;
        const ZoneId decor("z7-decor");
        rerollZone(level, decor, "again");
        QVERIFY(saved(level) != saved(before));
        for (const Item& item : before.items().all())
            QVERIFY(item.zone == decor || level[item.id] == item);

        const Room room = *level.rooms().at(firstItem(level, "exit")->at);
        claim(level, room.id);
        const Selection held = contentsOf(level, room);
        populate(level, Populating::SpareOnceFurnished, "all");
        QVERIFY(held.size() > 1 && contentsOf(level, room) == held);
    }

    void aZoneThatHasNeverRunFillsRoomsDrawnByHand() {
        Level level = roomsAt({{0, 0, 8, 8}});
        claim(level, RoomId(level.rooms().all().front().id));
        level.put(Zone{.id = zone_, .scope = Scope::Rooms, .rules = {{.kinds = gold_, .count = {5, 5}}}});
        populate(level, Populating::SpareOnceFurnished);
        QCOMPARE(level.items().size(), 5U);
    }

    void aZoneInAPinnedRoomHasNotRunOut() {
        Level level = withRule(roomsAt({{0, 0, 8, 8}}), {.kinds = gold_, .count = {5, 5}});
        claim(level, ItemId(level.items().all().front().id));
        populate(level, Populating::SpareOnceFurnished, "all");
        QVERIFY(level.items().size() == 5 && level[zone_].shortfalls.empty());
    }
};

UNDERCROFT_TEST(PopulateTest);

} // namespace undercroft

#include "populate_test.moc"
