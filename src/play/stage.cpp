#include "play/stage.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "play/sight.h"

namespace undercroft {
namespace {

Range rangeOf(const Level& level, const Item& item, const std::string& name) {
    const int least = numberOf(level, item, name + "_min");
    return {least, std::max(least, numberOf(level, item, name + "_max"))};
}

} // namespace

Attributes attributesOf(const Level& level, const Item& item) {
    if (item.kind == kinds::start)
        return {};
    const std::int64_t percent =
        100 + std::int64_t{numberOf(level, item, "growth")} * (level.recipe().depth - 1);
    const auto grown = [&](int value) {
        return static_cast<int>(std::min<std::int64_t>((value * percent + 50) / 100, 1'000'000));
    };
    const Range damage = rangeOf(level, item, "damage");
    return {.health = grown(numberOf(level, item, "health")),
            .damage = {grown(damage.least), grown(damage.most)},
            .heal = rangeOf(level, item, "heal"),
            .gold = rangeOf(level, item, "gold"),
            .sight = numberOf(level, item, "sight"),
            .poison = numberOf(level, item, "poison"),
            .period = numberOf(level, item, "period"),
            .light = numberOf(level, item, "light")};
}

Stage::Stage(const Level& level)
    : board_(level), propIndexes_(board_.size(), -1), lit_(board_.size()), opaque_(board_.size()) {
    const Item* placed = firstItem(level, kinds::start);
    const Item start = placed ? *placed : Item{.kind = Word(kinds::start)};
    player_ = {.health = std::max(1, numberOf(level, start, "player_health")),
               .damage = rangeOf(level, start, "damage"),
               .sight = std::max(1, numberOf(level, start, "sight"))};
    restTurns_ = numberOf(level, start, "rest_turns");

    for (Spot spot = 0; spot < board_.size(); ++spot)
        opaque_[spot] = board_.isOpen(spot) ? 0 : 1;
    for (const Door* door : standingDoors(level, limits::world()))
        if (door->kind != DoorKind::Arch)
            door->box.forEachCell([&](Cell cell) { opaque_[board_.spotAt(cell)] = 1; });

    std::map<Word, Attributes> usual;
    for (const Item& item : board_.level().items().all()) {
        const Spot spot = board_.spotAt(item.at);
        if (!usual.contains(item.kind))
            usual[item.kind] = attributesOf(level, {.kind = item.kind});
        const Piece piece{&item, spot,
                          item.details->properties.empty() ? usual[item.kind] : attributesOf(level, item)};
        if (piece.attributes.light > 0 && board_.has(spot, mark::floor))
            addLight(spot, piece.attributes.light);
        if (!board_.isOpen(spot))
            continue;
        if (piece.attributes.isMonster()) {
            monsters_.push_back(piece);
        } else if (piece.attributes.isTrap() || piece.attributes.isLoot()) {
            propIndexes_[spot] = static_cast<int>(props_.size());
            props_.push_back(piece);
        }
    }
}

void Stage::addLight(Spot from, int radius) {
    lookAround(
        board_, from, radius, [&](Spot spot) { return opaque_[spot] != 0; },
        [&](Spot spot, int /*distance*/) { lit_[spot] = true; });
}

} // namespace undercroft
