#include "check/check.h"
#include "edit/fixes.h"
#include "formats/files.h"
#include "model/floor.h"
#include "rules/walk.h"
#include "support/testing.h"
#include "text/problems.h"

#include <QDir>

namespace undercroft {

class CheckTest : public QObject {
    Q_OBJECT

    /// Three by two small rooms, with random doors between them and random things in them.
    static Level puzzle(int seed) {
        Random random{"puzzle", std::to_string(seed)};
        const auto anyKey = [&] {
            return Word(std::array{"red", "blue", "small", "small"}.at(random.between(0, 3)));
        };
        const auto idOf = [](Cell place) { return RoomId(std::to_string(place.x + 3 * place.y)); };
        Level level;
        std::vector<Cell> free;
        Box(0, 0, 3, 2).forEachCell([&](Cell place) {
            const Box box(place.x * 4, place.y * 3, 3, 2);
            level.put(Room{.id = idOf(place), .area = Area(box)});
            box.forEachCell([&](Cell cell) { free.push_back(cell); });
            for (const Direction way : {Direction::East, Direction::South}) {
                if (!Box(0, 0, 3, 2).contains(place + way) || random.chance(15))
                    continue;
                const Box gap = random.chance(20) ? box.beyond(way) : Box(box.beyond(way).centre());
                const Hallway hallway{.id = level.freshId<Hallway>(random),
                                      .from = idOf(place),
                                      .to = idOf(place + way),
                                      .area = Area(gap)};
                const DoorKind kind = std::array{DoorKind::Door, DoorKind::Secret, DoorKind::Locked,
                                                 DoorKind::Locked, DoorKind::OneWay}
                                          .at(random.between(0, 3 + seed % 2));
                level.put(hallway);
                level.put(Door{.id = level.freshId<Door>(random),
                               .hallway = hallway.id,
                               .box = gap,
                               .kind = kind,
                               .key = kind == DoorKind::Locked ? anyKey() : Word(),
                               .dir = random.chance(50) ? way : opposite(way)});
            }
        });
        random.shuffle(free);
        const auto put = [&](const char* kind, const Word& key) {
            level.put(
                Item{.id = level.freshId<Item>(random), .kind = Word(kind), .at = free.back(), .key = key});
            free.pop_back();
        };
        put("start", {});
        put("exit", random.chance(40) ? anyKey() : Word());
        for (int i = random.between(1, 4); i > 0; --i)
            put("key", anyKey());
        for (int i = random.between(0, 3); i > 0; --i)
            put(random.chance(70) ? "pillar" : "chest", {});
        return level;
    }

    /// Tries every move in every state, by the rules of play themselves.
    static Verdict bruteForce(const Board& board, const Walk& start) {
        const auto stateOf = [&](const Walk& walk) {
            std::set<DoorId> spent = walk.openDoors;
            std::erase_if(spent, [&](const DoorId& id) { return board.level()[id].key != "small"; });
            return std::tuple(walk.at, walk.taken, spent);
        };
        std::vector<Walk> walks{start};
        std::map indexes{std::pair(stateOf(start), 0)};
        std::vector<std::vector<int>> before(1);
        std::vector<int> hopeful;
        for (int i = 0; i < std::ssize(walks); ++i) {
            if (walks[i].won)
                hopeful.push_back(i);
            for (const Direction direction : walks[i].won ? std::span<const Direction>() : directions) {
                Walk next = walks[i];
                if (step(board, next, direction).outcome == Outcome::OpenedChest)
                    step(board, next, direction);
                const auto [entry, isNew] = indexes.emplace(stateOf(next), static_cast<int>(walks.size()));
                if (isNew) {
                    walks.push_back(std::move(next));
                    before.emplace_back();
                }
                before[entry->second].push_back(i);
            }
        }
        std::set<int> seen(hopeful.begin(), hopeful.end());
        for (std::size_t i = 0; i < hopeful.size(); ++i)
            for (const int earlier : before[hopeful[i]])
                if (seen.insert(earlier).second)
                    hopeful.push_back(earlier);
        if (seen.empty())
            return Verdict::Unwinnable;
        return seen.size() == walks.size() ? Verdict::Sound : Verdict::CanGetStuck;
    }

private Q_SLOTS:
    void workedExamplesGetTheVerdictInTheirNames() {
        const QFileInfoList files =
            QDir(UNDERCROFT_SOURCE "/../shared/levels").entryInfoList({"*.undercroft"});
        if (files.isEmpty())
            QSKIP("The worked examples are not to hand");
        for (const QFileInfo& file : files)
            QCOMPARE(
                verdictNames.at(static_cast<int>(check(Files::open(file.filePath()).level).findings.verdict)),
                file.baseName().toStdString());
    }

    void problemsAreNamedInTheDesignersWords() {
        Level level = drawn({"a@aRbKb>b"});
        level.change(RoomId("b"), [](Room& room) { room.details.edit().name = "Crypt"; });
        QCOMPARE(ProblemText::of(level, check(level).problems.front()),
                 "The red key in Crypt lies behind the door that it opens.");
    }

    void eachProblemIsFoundAndItsFixWorks() {
        using enum Problem::Code;
        Level misfit = drawn({"a@a.b>b"});
        misfit.change(RoomId("b"), [](Room& room) { room.area = room.area | Area({3, 0, 1, 1}); });
        Level overlapping = drawn({"a@>aa.bbb"});
        overlapping.change(RoomId("b"), [](Room& room) { room.area = Area({4, 0, 3, 3}); });
        Level adrift = drawn({"a@a>a"});
        adrift.put(Item{.id = ItemId("far"), .kind = Word("gold"), .at = {40, 40}});
        const std::vector<std::pair<Level, Problem::Code>> cases{
            {drawn({"aa>a"}), NoStart},
            {drawn({"aa@a"}), NoExit},
            {drawn({"a@a  b>b"}), Unwinnable},
            {drawn({"a@aRb>b"}), Unwinnable},
            {drawn({"a@aRbKb>b"}), Unwinnable},
            {drawn({"a@aOa>a"}), Unwinnable},
            {drawn({"a@a{b>b"}), Unwinnable},
            {drawn({"a>a@a}bbb"}), CanGetStuck},
            {drawn({"cccMaSa@aMb>b"}), CanGetStuck},
            {misfit, HallwayDoesNotFit},
            {overlapping, OverlappingRooms},
            {adrift, ItemOffFloor},
            {drawn({"a@KaRb>b", "aaaa bbb", "aaaa.bbb"}), LockGuardsNothing},
            {drawn({"a@aKa>a"}), KeyWithoutLock},
            {drawn({"a@a?b>b"}), SecretOnOnlyWay}};
        for (const auto& [level, code] : cases) {
            const Problems problems = check(level).problems;
            const auto found = std::ranges::find(problems, code, &Problem::code);
            QVERIFY2(found != problems.end(), qPrintable(saved(level)));
            QVERIFY(!ProblemText::of(level, *found).isEmpty());
            Level fixed = level;
            Random ids(1);
            applyFix(fixed, *found, fixFor(level, *found).value(), ids);
            QVERIFY2(std::ranges::count(check(fixed).problems, code, &Problem::code) == 0,
                     qPrintable(saved(fixed)));
        }
    }

    void whatCannotBeReachedOrFoundIsAWarning() {
        Level level = drawn({"a*aOa@a>a  bb"});
        level.change(ItemId("i4"), [](Item& exit) {
            exit.details.edit().properties["leads_to"] = std::string("gone.undercroft");
        });
        std::vector<std::string_view> codes;
        for (const Problem& problem : check(level, [](const std::string&) { return false; }).problems)
            codes.push_back(problem.codeName());
        QVERIFY(
            (codes == std::vector<std::string_view>{"unreachable-room", "unreachable-item", "missing-file"}));
    }

    void aKeyThatThePlayerArrivesWithCounts() {
        Level level = drawn({"a@aRb>b"});
        level.editHeader().arrivesWith = {Word("red")};
        QVERIFY(check(level).problems.empty());
    }

    void aDozenSmallLocksAreDecidedAndPastTheBudgetItSaysSo() {
        // Any twelve of the side rooms can be opened, and the way down needs one of those keys.
        const Level level = drawn({"b c d e f g h i j k l m n>n", //
                                   "M M M M M M M M M M M M   M", //
                                   "aaaaaaaaaaaaaaaaaaaaaaaaaaa", //
                                   "@SSSSSSSSSSSSaaaaaaaaaaaaaa"});
        const Survey survey(level);
        QCOMPARE(search(survey.regions).verdict, Verdict::CanGetStuck);
        QCOMPARE(search(survey.regions, 5'000).verdict, Verdict::Undecided);
    }

    void theProofAgreesWithBruteForceAndItsRoutesAreReal() {
        std::map<Verdict, int> verdicts;
        for (int seed = 0; seed < 3'000; ++seed) {
            const Level level = puzzle(seed);
            const Survey survey(level);
            const Findings findings = search(survey.regions);
            const Walk start = beginWalk(survey.board).value();
            QVERIFY2(findings.verdict == bruteForce(survey.board, start), qPrintable(saved(level)));
            ++verdicts[findings.verdict];
            const auto after = [&](const Plan& plan) {
                Walk walk = start;
                for (const Direction move : walkPlan(survey.regions, plan).moves)
                    step(survey.board, walk, move);
                return walk;
            };
            QVERIFY2(!findings.win || after(*findings.win).won, qPrintable(saved(level)));
            QVERIFY2(!findings.stuck ||
                         bruteForce(survey.board, after(*findings.stuck)) == Verdict::Unwinnable,
                     qPrintable(saved(level)));
            for (const Problem& problem : check(level).problems)
                QVERIFY(!ProblemText::of(level, problem).isEmpty());
        }
        for (const Verdict verdict : {Verdict::Sound, Verdict::CanGetStuck, Verdict::Unwinnable})
            QVERIFY2(verdicts[verdict] > 150, qPrintable(QString::number(verdicts[verdict])));
    }

    void aShortcutHomeIsNotBlamedForAKeyBehindItsDoor() {
        QCOMPARE(check(drawn({"a@a{bKb>b", "aaa bbbbb", "aaaRbbbbb"})).problems.front().cause,
                 Problem::Cause::KeyBehindItsLock);
    }

    void aHeapOfRoomsGivesAProblemForEachRoomAndNotForEachPair() {
        Level level;
        for (int i = 0; i < 100; ++i)
            level.put(Room{.id = RoomId(std::to_string(i)), .area = Area({0, 0, 3, 3}), .number = i / 2});
        const Problems problems = check(level).problems;
        QCOMPARE(std::ranges::count(problems, Problem::Code::OverlappingRooms, &Problem::code), 99);
        QCOMPARE(std::ranges::count(problems, Problem::Code::DuplicateNumber, &Problem::code), 50);
    }
};

UNDERCROFT_TEST(CheckTest);

} // namespace undercroft

#include "check_test.moc"
