#include "play/expedition.h"

namespace undercroft {

const std::vector<Event>& Expedition::act(Action action) {
    const int turns = game_.turns();
    const int damage = game_.damageTaken();
    const std::vector<Event>& events = game_.act(action);
    if (game_.turns() != turns) {
        actions_.push_back(action);
        trail_.push_back({game_.walk().at, game_.damageTaken() - damage});
    }
    return events;
}

bool Expedition::stepBack() {
    if (actions_.empty())
        return false;
    actions_.pop_back();
    trail_.pop_back();
    game_ = base_;
    for (const Action action : actions_)
        game_.act(action);
    return true;
}

void Expedition::restart() {
    first_.switches = game_.switches;
    *this = Expedition(first_);
}

void Expedition::setSwitches(Switches switches) {
    game_.switches = switches;
    base_ = game_;
    actions_.clear();
}

bool Expedition::carryTo(const std::shared_ptr<const Stage>& stage) {
    std::optional<Game> carried = game_.carriedTo(stage);
    if (!carried)
        return false;
    // A game that began at the start begins again wherever the start now is.
    const std::optional<Walk> oldStart = beginWalk(first_.board());
    const std::optional<Walk> newStart = beginWalk(stage->board());
    if (oldStart && newStart && oldStart->at == first_.walk().at)
        first_ = Game(stage, *newStart, stage->level().recipe().seed, first_.switches);
    else
        first_ = *first_.carriedTo(stage);
    base_ = game_ = std::move(*carried);
    actions_.clear();
    return true;
}

} // namespace undercroft
