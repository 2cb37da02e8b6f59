#include "base/sorted_map.h"
#include "support/testing.h"

namespace undercroft {

class SortedMapTest : public QObject {
    Q_OBJECT

    static std::map<int, int> contents(const SortedMap<int, int>& map) {
        std::map<int, int> all;
        for (const auto& entry : map)
            all.emplace(entry.key, *map.find(entry.key));
        return all;
    }

private Q_SLOTS:
    void behavesLikeStdMapAndLeavesCopiesAlone() {
        Random random{"map"};
        SortedMap<int, int> map;
        std::map<int, int> model;
        for (int round = 0; round < 40; ++round) {
            const SortedMap<int, int> snapshot = map;
            const std::map<int, int> snapshotModel = model;
            for (int i = 0; i < 60; ++i) {
                const int key = random.between(0, 700);
                const std::optional<int> old = model.contains(key) ? std::optional(model[key]) : std::nullopt;
                if (random.chance(round < 25 ? 20 : 90)) {
                    QCOMPARE(map.erase(key), old);
                    model.erase(key);
                } else {
                    model[key] = key * 1000 + round;
                    QCOMPARE(map.put(key, model[key]), old);
                }
            }
            QVERIFY(contents(map) == model);
            QVERIFY(contents(snapshot) == snapshotModel);
            QCOMPARE(map.size(), model.size());

            std::map<int, int> patched = snapshotModel;
            SortedMap<int, int>::differences(snapshot, map, [&](const int* before, const int* after) {
                if (after)
                    patched[*after / 1000] = *after;
                else
                    patched.erase(*before / 1000);
            });
            QVERIFY(patched == model);
        }
    }

    void wordsOrderLikeTheirText() {
        const std::vector<std::string> texts{
            "", "a", std::string("a\0", 2), "ab", "abcdefgh", "abcdefghi", "abcdefghj", "b", "é"};
        for (const std::string& a : texts) {
            QCOMPARE(Word(a).text(), a);
            for (const std::string& b : texts)
                QVERIFY((Word(a) <=> Word(b)) == (a <=> b) && (Word(a) == Word(b)) == (a == b) &&
                        (Word(a) < Word(b)) == (a < b));
        }
    }
};

UNDERCROFT_TEST(SortedMapTest);

} // namespace undercroft

#include "sorted_map_test.moc"
