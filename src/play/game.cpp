#include "play/game.h"

#include "model/floor.h"
#include "play/sight.h"

namespace undercroft {

Game::Game(std::shared_ptr<const Stage> stage, Walk walk, const std::string& seed, Switches initial,
           Belongings belongings)
    : switches(initial),
      stage_(std::move(stage)),
      walk_(std::move(walk)),
      random_({seed, "play"}),
      health_(std::min(belongings.health.value_or(stage_->player().health), stage_->player().health)),
      gold_(belongings.gold),
      occupants_(board().size(), -1),
      opaque_(stage_->opaque()),
      knowledge_(board().size()),
      finder_(board()) {
    monsters_.reserve(stage_->monsters().size());
    for (const Piece& piece : stage_->monsters()) {
        if (piece.spot == walk_.spot || occupants_[piece.spot] >= 0 || walk_.taken.contains(piece.item->id))
            continue;
        occupants_[piece.spot] = static_cast<int>(monsters_.size());
        monsters_.push_back({&piece, piece.spot, piece.attributes.health});
    }
    for (const DoorId& id : walk_.openDoors)
        if (const Door* door = stage_->level().doors().find(id))
            seeThrough(*door);
    look();
}

const std::vector<Event>& Game::act(Action action) {
    events_.clear();
    const Spot from = walk_.spot;
    if (isOver() || (action && !takeStep(*action)))
        return events_;
    ++turns_;
    if (walk_.won)
        return events_;
    meetProp(walk_.spot != from);
    if (walk_.spot != from)
        look();
    if (switches.monsters)
        moveMonsters();
    if (poison_ > 0) {
        --poison_;
        hurt(1, Event::What::PoisonHurt, nullptr);
    } else if (health_ > 0 && stage_->restTurns() > 0 && turns_ % stage_->restTurns() == 0) {
        health_ = std::min(health_ + 1, stage_->player().health);
    }
    return events_;
}

void Game::seeThrough(const Door& door) {
    door.box.forEachCell(
        [&](Cell cell) { opaque_[board().spotAt(cell)] = board().isOpen(board().spotAt(cell)) ? 0 : 1; });
}

bool Game::takeStep(Direction direction) {
    if (const Spot next = board().next(walk_.spot, direction);
        monsterAt(next) && !obstacleTo(board(), walk_, walk_.spot, direction)) {
        attack(monsters_[occupants_[next]]);
        return true;
    }
    const int moves = walk_.moves;
    const StepResult result = step(board(), walk_, direction);
    if (result.outcome != Outcome::Moved)
        events_.push_back({.what = Event::What::Stepped, .step = result});
    if (opaque_[walk_.spot])
        if (const Door* door = doorAt(stage_->level(), walk_.at))
            seeThrough(*door);
    return walk_.moves != moves;
}

void Game::attack(Monster& monster) {
    const int index = occupants_[monster.spot];
    const int damage = roll(stage_->player().damage);
    monster.health -= damage;
    events_.push_back(
        {monster.health > 0 ? Event::What::Hit : Event::What::Killed, damage, monster.piece->item});
    if (monster.health > 0) {
        if (!std::exchange(monster.awake, true))
            awake_.push_back(index);
        return;
    }
    ++kills_;
    std::erase(awake_, index);
    occupants_[monster.spot] = -1;
    walk_.taken.insert(monster.piece->item->id);
}

bool Game::isRaised(const Piece& trap, int turnsAhead) const {
    return trap.attributes.period == 0 || (turns_ + turnsAhead) / trap.attributes.period % 2 == 0;
}

void Game::meetProp(bool arrived) {
    const Piece* prop = stage_->propAt(walk_.spot);
    if (!prop || walk_.taken.contains(prop->item->id))
        return;
    const Attributes& does = prop->attributes;
    if (does.isTrap() && isRaised(*prop))
        hurt(roll(does.damage), Event::What::Hurt, prop->item);
    // Health is left for later by a player who has no use for it.
    const bool needsHealing = health_ < stage_->player().health || poison_ > 0;
    if (!arrived || health_ <= 0 || (does.gold.most == 0 && (does.heal.most <= 0 || !needsHealing)))
        return;
    walk_.taken.insert(prop->item->id);
    if (does.heal.most > 0) {
        events_.push_back(
            {Event::What::Healed, std::min(roll(does.heal), stage_->player().health - health_), prop->item});
        health_ += events_.back().amount;
        poison_ = 0;
    }
    if (does.gold.most > 0) {
        events_.push_back({Event::What::FoundGold, roll(does.gold), prop->item});
        gold_ = std::min(gold_ + events_.back().amount, 1'000'000'000);
    }
}

void Game::hurt(int amount, Event::What what, const Item* by) {
    if (!switches.damage || health_ <= 0 || amount == 0)
        return;
    amount = std::min(amount, health_);
    health_ -= amount;
    damageTaken_ += amount;
    events_.push_back({what, amount, by});
    if (health_ == 0)
        events_.push_back({Event::What::Died, 0, by});
}

bool Game::isHiddenDoor(Spot spot) const {
    if (!board().has(spot, mark::gate) || !opaque_[spot])
        return false;
    return doorAt(stage_->level(), board().cellOf(spot))->kind == DoorKind::Secret;
}

void Game::look() {
    for (const Spot spot : visible_)
        knowledge_[spot] = seen;
    visible_.clear();
    const int sight = stage_->player().sight;
    lookAround(
        board(), walk_.spot, farthestSight, [&](Spot spot) { return opaque_[spot] != 0; },
        [&](Spot spot, int distance) {
            if (!board().has(spot, mark::floor) || (distance > sight && !stage_->isLit(spot)))
                return;
            knowledge_[spot] = seen | inSight;
            visible_.push_back(spot);
            if (const int index = occupants_[spot]; index >= 0 && switches.monsters &&
                                                    distance <= monsters_[index].piece->attributes.sight &&
                                                    !std::exchange(monsters_[index].awake, true))
                awake_.push_back(index);
        });
}

void Game::moveMonsters() {
    for (const int index : awake_)
        chase(index);
    std::erase_if(awake_, [&](int index) { return !monsters_[index].awake; });
}

/// A monster opens no doors and will not cross a trap. One that has no way to the player goes back to sleep.
void Game::chase(int index) {
    constexpr std::size_t mostSpots = 300;
    constexpr int poisonChance = 50;
    Monster& monster = monsters_[index];
    const auto mayStep = [&](Spot from, Spot to, Direction direction) {
        if (board().has(to, mark::gate) && opposes(doorAt(stage_->level(), board().cellOf(to)), direction))
            return false;
        if (board().has(from, mark::gate) &&
            opposes(doorAt(stage_->level(), board().cellOf(from)), direction))
            return false;
        const Piece* prop = stage_->propAt(to);
        return to == walk_.spot ||
               (!opaque_[to] && !board().has(to, mark::chest) && !(prop && prop->attributes.isTrap()));
    };
    const std::optional<Moves> way = finder_.find(
        monster.spot, [&](Spot spot) { return spot == walk_.spot; }, mark::door | mark::item, mayStep,
        mostSpots);
    if (!way || way->empty()) {
        monster.awake = false;
        return;
    }
    const Spot next = board().next(monster.spot, way->front());
    const Attributes& does = monster.piece->attributes;
    if (next == walk_.spot) {
        hurt(roll(does.damage), Event::What::Hurt, monster.piece->item);
        if (does.poison > 0 && switches.damage && health_ > 0 && random_.chance(poisonChance) &&
            std::exchange(poison_, does.poison) == 0)
            events_.push_back({Event::What::Poisoned, does.poison, monster.piece->item});
    } else if (occupants_[next] < 0) {
        monster.movedOn = turns_;
        monster.cameFrom = std::exchange(monster.spot, next);
        std::swap(occupants_[next], occupants_[monster.cameFrom]);
    }
}

std::optional<Game> Game::carriedTo(std::shared_ptr<const Stage> stage) const {
    const Board& fresh = stage->board();
    const std::optional<Cell> at = nearestOpenCell(fresh, walk_.at);
    if (!at)
        return std::nullopt;
    Walk walk = walk_;
    walk.at = *at;
    walk.spot = fresh.spotAt(*at);
    Game game(std::move(stage), std::move(walk), {}, switches, {health_, gold_});
    std::tie(game.random_, game.poison_, game.turns_, game.kills_, game.damageTaken_) =
        std::tie(random_, poison_, turns_, kills_, damageTaken_);
    for (Spot spot = 0; spot < board().size(); ++spot)
        if (wasSeen(spot))
            game.knowledge_[fresh.spotAt(board().cellOf(spot))] |= seen;
    // A monster that was not edited keeps its place and its wounds.
    for (const Monster& old : monsters_) {
        const Spot home = fresh.spotAt(old.piece->item->at);
        const Spot now = fresh.spotAt(board().cellOf(old.spot));
        const int index = game.occupants_[home];
        if (old.health <= 0 || index < 0 || *game.monsters_[index].piece->item != *old.piece->item)
            continue;
        game.monsters_[index].health = std::min(old.health, game.monsters_[index].health);
        if (fresh.isOpen(now) && game.occupants_[now] < 0 && now != game.walk_.spot) {
            std::swap(game.occupants_[home], game.occupants_[now]);
            game.monsters_[index].spot = now;
        }
    }
    game.look();
    return game;
}

std::optional<Cell> nearestOpenCell(const Board& board, Cell cell) {
    if (board.isOpen(board.spotAt(cell)))
        return cell;
    std::optional<Cell> nearest;
    for (Spot spot = 0; spot < board.size(); ++spot)
        if (board.isOpen(spot) && !board.has(spot, mark::gate | mark::chest) &&
            (!nearest || stepsBetween(board.cellOf(spot), cell) < stepsBetween(*nearest, cell)))
            nearest = board.cellOf(spot);
    return nearest;
}

} // namespace undercroft
