#include "geometry/area.h"
#include "geometry/spatial_index.h"
#include "support/testing.h"

namespace undercroft {

class AreaTest : public QObject {
    Q_OBJECT

    static Area randomArea(Random& random) {
        std::vector<Box> boxes(random.between(0, 4));
        for (Box& box : boxes)
            box = {random.between(-8, 6), random.between(-8, 6), random.between(1, 7), random.between(1, 7)};
        return Area(boxes);
    }

private Q_SLOTS:
    void spansOverlapByKnownAmounts() {
        QCOMPARE(overlap({100, 200}, {150, 175}), 25);
        QCOMPARE(overlap({100, 200}, {75, 110}), 10);
        QCOMPARE(overlap({100, 200}, {185, 250}), 15);
        QCOMPARE(overlap({100, 200}, {225, 275}), 0);
    }

    void boxesAreHalfOpen() {
        const Box box(0, 0, 5, 5);
        QVERIFY(!box.intersects({5, 0, 5, 5}) && box.touches({5, 0, 5, 5}));
        QVERIFY(!box.touches({5, 5, 2, 2}));
        QVERIFY(box.intersects(box) && box.intersects({1, 1, 1, 1}));
    }

    void setOperationsAgreeWithCells() {
        Random random{"areas"};
        for (int round = 0; round < 200; ++round) {
            const Area a = randomArea(random);
            const Area b = randomArea(random);
            const Area both = a & b;
            const Area either = a | b;
            const Area onlyA = a - b;
            std::vector<Box> cells;
            Box(-9, -9, 24, 24).forEachCell([&](Cell cell) {
                QCOMPARE(either.contains(cell), a.contains(cell) || b.contains(cell));
                QCOMPARE(both.contains(cell), a.contains(cell) && b.contains(cell));
                QCOMPARE(onlyA.contains(cell), a.contains(cell) && !b.contains(cell));
                if (either.contains(cell))
                    cells.emplace_back(cell);
            });
            QCOMPARE(either.cellCount(), std::ssize(cells));
            QCOMPARE(Area(cells), either);
            for (const Direction out : directions) {
                std::vector<Box> walls;
                for (const Side& side : onlyA.sides(out))
                    walls.push_back(side.wall);
                const Area beyond = (onlyA + stepOf(out)) - onlyA;
                QCOMPARE(Area(walls), beyond);
                QCOMPARE(walls.size(), beyond.pieces().size()); // So each is as long as it can be.
            }
        }
    }

    void anLHasSixSides() {
        const Area shape = Area({0, 0, 6, 3}) | Area({0, 0, 3, 6});
        QCOMPARE(shape.sides().size(), 6U);
        QVERIFY(shape.inOnePiece());
        QVERIFY(!(shape | Area({6, 3, 2, 2})).inOnePiece());
    }

    void theIndexFindsExactlyWhatIntersects() {
        Random random{"index"};
        const auto anyBox = [&] {
            const int size = random.chance(90) ? 20 : 3'000;
            return Box{random.between(-900, 900), random.between(-900, 900), random.between(1, size),
                       random.between(1, size)};
        };
        SpatialIndex<int> index;
        std::vector<Box> boxes;
        for (int i = 0; i < 800; ++i)
            index.put(boxes.emplace_back(anyBox()), Word(std::to_string(i)), i);
        for (int i = 0; i < 800; i += 3)
            index.erase(std::exchange(boxes[i], {}), Word(std::to_string(i)));
        for (int round = 0; round < 200; ++round) {
            const Box window = anyBox();
            std::multiset<int> found;
            index.any(window, [&](const Box& /*box*/, int i) { return found.insert(i) == found.end(); });
            for (int i = 0; i < 800; ++i)
                QCOMPARE(found.count(i), boxes[i].intersects(window) ? 1U : 0U);
        }
    }
};

UNDERCROFT_TEST(AreaTest);

} // namespace undercroft

#include "area_test.moc"
