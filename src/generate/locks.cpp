#include "generate/gates.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// A lock is named by the room that it shuts off: it goes on that room's bridge.
class Locksmith {
public:
    Locksmith(Level& level, const Outline& outline, const Level& kept)
        : level_(level),
          outline_(outline),
          tree_(outline.tree),
          kept_(kept),
          random_({level.recipe().seed, "locks"}),
          onMainWay_(wayTo(outline.exit)),
          names_(keyNamesIn(level)),
          exit_(firstItem(level, kinds::exit)) {
        names_.erase(Word(smallKey));
        if (exit_ && (kept.items().find(exit_->id) || !exit_->key.empty()))
            exit_ = nullptr;
    }

    int run(int wanted, bool strict) {
        lockForSpareKeys();
        wanted -= static_cast<int>(names_.size());
        if (wanted > 0)
            hang(choose(wanted, strict), strict);
        return static_cast<int>(names_.size());
    }

private:
    static constexpr int theExit = -1;

    std::vector<bool> wayTo(int room) const {
        std::vector<bool> onTheWay(tree_.parent.size());
        for (; room >= 0; room = tree_.parent[room])
            onTheWay[room] = true;
        return onTheWay;
    }

    bool canLock(int room) const {
        const Hallway* bridge = tree_.bridge[room];
        return bridge && !tree_.hidden[room] && !kept_.hallways().find(bridge->id) &&
               !hasGate(level_, bridge->id);
    }

    bool lock(int room, const Word& name) {
        if (room != theExit)
            return hangGate(level_, tree_.bridge[room]->id, outline_.rooms()[tree_.parent[room]].id,
                            {.kind = DoorKind::Locked, .key = name}, random_);
        level_.change(std::exchange(exit_, nullptr)->id, [&](Item& exit) { exit.key = name; });
        return true;
    }

    /// A key that was kept may have lost its lock. It gets one that it does not lie behind.
    void lockForSpareKeys() {
        std::map<Word, Cell> spare;
        for (const Item& item : kept_.items().all())
            if (item.kind == kinds::key && names_.contains(item.key))
                spare.emplace(item.key, item.at);
        for (const Item& item : kept_.items().all())
            if (item.kind == kinds::exit)
                spare.erase(item.key);
        for (const Door& door : kept_.doors().all())
            spare.erase(door.key);
        for (const auto& [name, at] : spare) {
            const Room* holder = level_.rooms().at(at);
            const std::vector<bool> beforeKey = wayTo(holder ? outline_.rooms().indexOf(holder->id) : 0);
            std::vector<int> choices;
            std::ranges::copy_if(tree_.order, std::back_inserter(choices),
                                 [&](int room) { return !beforeKey[room] && canLock(room); });
            random_.shuffle(choices);
            std::ranges::stable_partition(choices, [&](int room) { return onMainWay_[room]; });
            if (!choices.empty() || exit_)
                lock(choices.empty() ? theExit : choices.front(), name);
        }
    }

    /// Most lie on the way to the exit, evenly spaced. The others shut off side branches, where keys can
    /// hide.
    std::vector<int> choose(int wanted, bool strict) {
        std::vector<int> mains;
        std::vector<int> sides;
        std::vector<int> behind(tree_.parent.size(), 1);
        for (const int room : tree_.order | std::views::drop(1) | std::views::reverse)
            behind[tree_.parent[room]] += behind[room];
        for (const int room : tree_.order)
            if (canLock(room) && (strict || std::ssize(tree_.order) - behind[room] > 1))
                (onMainWay_[room] ? mains : sides).push_back(room);
        random_.shuffle(sides);
        std::ranges::stable_partition(
            sides, [&](int room) { return behind[room] > 1 && behind[room] * 3 < std::ssize(tree_.order); });

        const auto bridges = static_cast<int>(mains.size() + sides.size());
        const bool onExit = exit_ && (wanted > bridges || (wanted > 1 && random_.chance(40)));
        const int onDoors = std::min(wanted - (onExit ? 1 : 0), bridges);
        const int sideCount = std::clamp((onDoors + random_.between(0, 1)) / 3,
                                         std::max(0, onDoors - static_cast<int>(mains.size())),
                                         std::min(onDoors, static_cast<int>(sides.size())));
        std::vector<int> chosen(sides.begin(), sides.begin() + sideCount);
        const int mainCount = onDoors - sideCount;
        for (int i = 0, next = 0; i < mainCount; ++i) {
            const auto roomsBefore = [&](int room) { return std::ssize(tree_.order) - behind[room]; };
            const std::int64_t share = std::ssize(tree_.order) * (i + 1) / (mainCount + 1);
            const auto first = mains.begin() + next;
            const auto best =
                std::ranges::min_element(first, mains.end() - (mainCount - 1 - i), {},
                                         [&](int room) { return std::abs(roomsBefore(room) - share); });
            chosen.push_back(*best);
            next = static_cast<int>(best - mains.begin()) + 1;
        }
        if (onExit)
            chosen.push_back(theExit);
        return chosen;
    }

    /// The rooms that each lock opens, and under `theExit` those open from the start; the best for a key
    /// last.
    std::map<int, std::vector<int>> hidingPlaces(const std::vector<int>& locks,
                                                 std::vector<int>& mainLocksAbove) const {
        const std::set<int> locked(locks.begin(), locks.end());
        std::vector<int> opener(tree_.parent.size(), theExit);
        std::vector<std::int64_t> detour(tree_.parent.size());
        std::map<int, std::vector<int>> places;
        for (const int room : tree_.order | std::views::drop(1)) {
            const int parent = tree_.parent[room];
            opener[room] = locked.contains(room) ? room : opener[parent];
            mainLocksAbove[room] =
                mainLocksAbove[parent] + (locked.contains(room) && onMainWay_[room] ? 1 : 0);
            detour[room] =
                onMainWay_[room] ? 0 : detour[parent] + tree_.distance[room] - tree_.distance[parent];
            const Room& candidate = outline_.rooms()[room];
            if (!candidate.pinned && candidate.kind == RoomKind::Room && !tree_.hidden[room] &&
                room != outline_.exit)
                places[opener[room]].push_back(room);
        }
        for (auto& [_, rooms] : places)
            std::ranges::stable_sort(rooms, {}, [&](int room) { return detour[room]; });
        return places;
    }

    void hang(std::vector<int> locks, bool strict) {
        std::vector<int> mainLocksAbove(tree_.parent.size());
        std::map<int, std::vector<int>> places = hidingPlaces(locks, mainLocksAbove);
        // A stage's side branches are opened before the lock that ends it.
        std::ranges::stable_sort(locks, {}, [&](int room) {
            return room == theExit ? std::tuple(std::numeric_limits<int>::max(), true, std::int64_t{0})
                                   : std::tuple(mainLocksAbove[tree_.parent[room]], bool{onMainWay_[room]},
                                                tree_.distance[room]);
        });
        std::vector<int> open =
            places[theExit]; // Those opened last, and farthest from the main way, are last.
        std::vector<int> used;
        if (const int start = tree_.order.front(); strict && !outline_.rooms()[start].pinned)
            used.push_back(start);
        const std::vector<Word> unused = unusedKeyNames(names_, locks.size());
        auto next = unused.begin();
        for (const int room : locks) {
            const std::optional<Cell> cell = cellForKey(open, used, strict);
            if (const Word name = *next; cell && lock(room, name)) {
                level_.put(Item{
                    .id = level_.freshId<Item>(random_), .kind = Word(kinds::key), .at = *cell, .key = name});
                names_.insert(*next++);
            }
            if (room != theExit)
                std::ranges::copy(places[room], std::back_inserter(open));
        }
    }

    std::optional<Cell> cellForKey(std::vector<int>& open, std::vector<int>& used, bool strict) const {
        if (open.empty() && !strict)
            return std::nullopt;
        if (!open.empty()) {
            used.push_back(open.back());
            open.pop_back();
        }
        for (const int room : used | std::views::reverse) {
            const Area& area = outline_.rooms()[room].area;
            if (const std::optional<Cell> cell = nearestFreeCell(level_, area, area.centre()))
                return cell;
        }
        return std::nullopt;
    }

    Level& level_;
    const Outline& outline_;
    const RoomTree& tree_;
    const Level& kept_;
    Random random_;
    std::vector<bool> onMainWay_;
    std::set<Word> names_;
    const Item* exit_; ///< Null if it cannot take a lock.
};

} // namespace

int addLocks(Level& level, const Outline& outline, const Level& kept, int wanted, bool strict) {
    return Locksmith(level, outline, kept).run(wanted, strict);
}

} // namespace undercroft
