// One game: the rules of movement, with sight, monsters, traps and loot on top. A stage, a seed and the moves
// always give the same game.
#pragma once

#include "play/stage.h"
#include "rules/path_finder.h"
#include "rules/walk.h"

namespace undercroft {

/// A step, or else a turn spent waiting.
using Action = std::optional<Direction>;

struct Switches {
    bool monsters = true;
    bool damage = true;

    static Switches peaceful() { return {false, false}; }
};

/// What the player takes from one floor to the next.
struct Belongings {
    std::optional<int> health;
    int gold = 0;
};

struct Event {
    enum class What : std::uint8_t {
        Stepped,
        Hit,
        Killed,
        Hurt,
        Poisoned,
        PoisonHurt,
        Healed,
        FoundGold,
        Died
    };
    What what;
    int amount = 0;
    const Item* item = nullptr; ///< The monster, trap or loot.
    StepResult step{};
};

struct Monster {
    const Piece* piece;
    Spot spot;
    int health;
    bool awake = false;
    int movedOn = -1; ///< The turn of its last step, and where that began.
    Spot cameFrom = 0;
};

class Game {
public:
    /// The walk says where the player begins, and with which keys.
    Game(std::shared_ptr<const Stage> stage, Walk walk, const std::string& seed, Switches initial = {},
         Belongings belongings = {});

    /// A blocked move takes no turn. Returns what happened, which stays valid until the next call.
    const std::vector<Event>& act(Action action);

    /// The same game on an edited level. The player stays put, or else moves to the nearest floor.
    std::optional<Game> carriedTo(std::shared_ptr<const Stage> stage) const;

    const Stage& stage() const { return *stage_; }
    const Board& board() const { return stage_->board(); }
    const Walk& walk() const { return walk_; }
    Switches switches;

    bool isOver() const { return walk_.won || health_ <= 0; }
    int health() const { return health_; }
    int gold() const { return gold_; }
    int poison() const { return poison_; }
    int turns() const { return turns_; }
    int kills() const { return kills_; }
    int damageTaken() const { return damageTaken_; }

    bool isInSight(Spot spot) const { return (knowledge_[spot] & inSight) != 0; }
    bool wasSeen(Spot spot) const { return (knowledge_[spot] & seen) != 0; }
    const std::vector<Spot>& inSightNow() const { return visible_; }
    /// A secret door that has not been found, which looks like wall.
    bool isHiddenDoor(Spot spot) const;

    /// Null if there is none, or monsters are switched off.
    const Monster* monsterAt(Spot spot) const {
        return switches.monsters && occupants_[spot] >= 0 ? &monsters_[occupants_[spot]] : nullptr;
    }
    bool isHunted() const { return switches.monsters && !awake_.empty(); }
    /// Whether the trap is up, now or after so many more turns.
    bool isRaised(const Piece& trap, int turnsAhead = 0) const;

private:
    static constexpr std::uint8_t seen = 1;
    static constexpr std::uint8_t inSight = 2;

    void seeThrough(const Door& door);
    bool takeStep(Direction direction);
    void attack(Monster& monster);
    void meetProp(bool arrived);
    void hurt(int amount, Event::What what, const Item* by);
    void look();
    void moveMonsters();
    void chase(int index);
    int roll(Range range) { return random_.between(range.least, range.most); }

    std::shared_ptr<const Stage> stage_;
    Walk walk_;
    Random random_;
    int health_;
    int gold_;
    int poison_ = 0;
    int turns_ = 0;
    int kills_ = 0;
    int damageTaken_ = 0;
    std::vector<Monster> monsters_;
    std::vector<int> occupants_;
    std::vector<int> awake_;
    std::vector<std::uint8_t> opaque_;
    std::vector<std::uint8_t> knowledge_;
    std::vector<Spot> visible_;
    std::vector<Event> events_;
    PathFinder finder_;
};

/// The open cell nearest to this one, if the level has any.
std::optional<Cell> nearestOpenCell(const Board& board, Cell cell);

} // namespace undercroft
