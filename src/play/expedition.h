// A game with a memory: it can be restarted, stepped back, and carried on into an edited level.
#pragma once

#include "play/game.h"

namespace undercroft {

class Expedition {
public:
    explicit Expedition(Game game) : first_(game), base_(game), game_(std::move(game)) {}

    const Game& game() const { return game_; }
    const std::vector<Event>& act(Action action);

    /// Takes back the last turn. It cannot go back past an edit or a change of switches.
    bool stepBack();
    void restart();
    void setSwitches(Switches switches);
    /// False if the level has no floor left to stand on.
    bool carryTo(const std::shared_ptr<const Stage>& stage);

    struct Footstep {
        Cell at;
        int damage;
    };
    /// One for each turn, and one for the start.
    const std::vector<Footstep>& trail() const { return trail_; }

private:
    Game first_;
    Game base_; ///< The game is this one after `actions_`.
    Game game_;
    std::vector<Action> actions_;
    std::vector<Footstep> trail_{{game_.walk().at, 0}};
};

} // namespace undercroft
