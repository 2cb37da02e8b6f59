// Players that know only what they have seen, and what many of their games add up to.
#pragma once

#include "base/cancel.h"
#include "play/game.h"

namespace undercroft {

enum class Temper : std::uint8_t {
    Rusher,   ///< Makes for the way down, and fights only what is in its way.
    Explorer, ///< Sees everything and takes everything before it leaves.
    Cautious, ///< Rests when hurt, fetches health, and waits for spikes to fall.
};
inline constexpr std::array<std::string_view, 3> temperNames{"rusher", "explorer", "cautious"};

class Bot {
public:
    Bot(Temper temper, const Board& board, const std::string& seed)
        : temper_(temper), finder_(board), random_({seed, "bot"}) {}

    /// Nothing, once it has nowhere left to go.
    std::optional<Action> choose(const Game& game);

private:
    bool wants(const Game& game, Spot spot) const;
    bool plan(const Game& game, bool desperate);

    Temper temper_;
    PathFinder finder_;
    Random random_;
    Moves way_; ///< Last step first.
    Spot expected_ = -1;
    Spot goal_ = 0;
    int stepsOnPlan_ = 0;
    bool sawAll_ = false;
};

enum class Ending : std::uint8_t { Won, Died, GaveUp };

struct BotRun {
    Temper temper;
    std::string seed;
    Ending ending = Ending::GaveUp;
    int turns = 0;
    int damage = 0;
};

struct BotTotals {
    static constexpr int samples = 21;

    int games = 0;
    int wins = 0;
    int deaths = 0;
    std::int64_t turns = 0;
    std::int64_t damage = 0;
    std::array<std::int64_t, samples> health{}; ///< Summed, at even shares of the way through each game.

    double mean(std::int64_t sum) const { return games == 0 ? 0 : static_cast<double>(sum) / games; }
};

struct BotResults {
    std::shared_ptr<const Stage> stage;
    std::vector<BotRun> runs;
    std::array<BotTotals, temperNames.size()> byTemper;
    BotTotals all;
    std::vector<int> visits; ///< For each spot.
    std::vector<int> deaths;
    std::vector<RoomId> neverVisited;
};

/// The tempers take turns. The level must have a start. `progress` counts the games that are done.
BotResults runBots(const Level& level, int games, const std::string& seed, Cancel cancel = {},
                   std::atomic<int>* progress = nullptr);

/// Plays the run again, for what it did.
std::vector<Action> actionsOf(const BotRun& run, const std::shared_ptr<const Stage>& stage);

} // namespace undercroft
