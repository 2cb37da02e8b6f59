#include "text/messages.h"

#include "text/names.h"

namespace undercroft {

QString Messages::of(const Impossible& error, const Recipe& recipe) {
    switch (error.cause) {
    case Impossible::Cause::UnknownStyle:
        return tr("There is no style called “%1”. The styles are: %2.")
            .arg(toQString(recipe.style), listOf(styles));
    case Impossible::Cause::RoomsDoNotFit:
        return tr("Only %n room(s) would fit. Make the map larger, or the rooms fewer or smaller.", nullptr,
                  error.count);
    case Impossible::Cause::LocksDoNotFit:
        return tr("At most %n lock(s) would fit, and the recipe asks for %1. Add rooms, or ask for fewer "
                  "locks.",
                  nullptr, error.count)
            .arg(recipe.locks);
    case Impossible::Cause::TooMuchFloor:
        return tr("So many rooms of that size would be more than %L1 cells of floor.")
            .arg(limits::floorCells / 2);
    case Impossible::Cause::SizesReversed:
        return tr("The smallest side of a room, %1, is greater than the largest, %2.")
            .arg(recipe.minSize)
            .arg(recipe.maxSize);
    case Impossible::Cause::TooManyPinned:
        return tr("%n room(s) are pinned or in set pieces, but the recipe asks for only %1. Raise the room "
                  "count, or unpin "
                  "some.",
                  nullptr, error.count)
            .arg(recipe.rooms);
    }
    return {};
}

QString Messages::of(const StepResult& result) {
    const QString key = Names::ofKey(result.key);
    switch (result.outcome) {
    case Outcome::Moved:
    case Outcome::Blocked: return {};
    case Outcome::TookKey: return tr("You take the %1.").arg(key);
    case Outcome::Unlocked: return tr("The %1 opens the door.").arg(key);
    case Outcome::FoundSecret: return tr("You find a secret door.");
    case Outcome::OpenedChest: return tr("The chest opens.");
    case Outcome::ExitLocked: return tr("The way down is locked. It needs the %1.").arg(key);
    case Outcome::Won: return tr("You found the way down.");
    case Outcome::Locked: return tr("The door is locked. It needs the %1.").arg(key);
    case Outcome::WrongWay: return tr("The door does not open from this side.");
    }
    return {};
}

QString Messages::of(const Generated& result) {
    const QString made = tr("Generated %n room(s).", nullptr, result.newRooms);
    return result.keptRooms == 0
               ? made
               : made + u' ' + tr("Kept %n room(s), with contents and hallways.", nullptr, result.keptRooms);
}

QString Messages::of(Refused::Cause cause) {
    using enum Refused::Cause;
    switch (cause) {
    case NoSpace: return tr("There is no space for that here.");
    case NoSpaceForContents: return tr("The room would be too small for what it holds.");
    case TooSmall: return tr("That would leave nothing of it.");
    case TooLarge: return tr("A level can have at most %L1 cells of floor.").arg(limits::drawnFloorCells);
    case NotTogether: return tr("Rooms can be merged only if they are adjacent or joined by a hallway.");
    case NoRoute: return tr("No hallway can be led that way.");
    case NoDoorway: return tr("A door goes on a hallway, or in the wall between two rooms.");
    case NotFloor: return tr("An item has to be on the floor.");
    case CellTaken: return tr("That cell is taken. Only a chest can hold another item.");
    case NothingToCopy: return tr("Nothing is selected.");
    case SecondStart: return tr("A level has only one start. Drag it to where you want it.");
    }
    return {};
}

QString Messages::of(const Level& level, const Event& event) {
    using enum Event::What;
    const QString name = event.item ? Names::of(level, event.item->id) : QString();
    switch (event.what) {
    case Stepped: return of(event.step);
    case Hit: return tr("%1 loses %2 health.").arg(name, QString::number(event.amount));
    case Killed: return tr("Slain: %1.").arg(name);
    case Hurt: return tr("%1: you lose %2 health.").arg(name, QString::number(event.amount));
    case Poisoned: return tr("%1: you are poisoned.").arg(name);
    case PoisonHurt: return tr("The poison costs you %1 health.").arg(event.amount);
    case Healed: return tr("You regain %1 health.").arg(event.amount);
    case FoundGold: return tr("You find %1 gold.").arg(event.amount);
    case Died: return tr("You die.");
    }
    return {};
}

QString Messages::summaryOf(const Game& game) {
    return tr("Turns: %1. Health: %2. Damage taken: %3. Gold: %4. Monsters slain: %5.")
        .arg(game.turns())
        .arg(game.health())
        .arg(game.damageTaken())
        .arg(game.gold())
        .arg(game.kills());
}

QString Messages::of(const BotTotals& totals) {
    return tr("won %L1%; mean turns %L2, damage %L3")
        .arg(100 * totals.mean(totals.wins), 0, 'f', 0)
        .arg(totals.mean(totals.turns), 0, 'f', 0)
        .arg(totals.mean(totals.damage), 0, 'f', 1);
}

QString Messages::of(const BotResults& results) {
    QStringList lines;
    for (std::size_t i = 0; i < temperNames.size(); ++i)
        lines << tr("%1: %2").arg(Names::of(static_cast<Temper>(i)), of(results.byTemper[i]));
    return (lines << ofNeverVisited(results)).join(u'\n');
}

QString Messages::ofNeverVisited(const BotResults& results) {
    constexpr int mostNamed = 8;
    QStringList names;
    for (const RoomId& id : results.neverVisited | std::views::take(mostNamed))
        names << Names::of(results.stage->level()[id]);
    if (results.neverVisited.size() > mostNamed)
        names << tr("and %n more", nullptr, static_cast<int>(results.neverVisited.size()) - mostNamed);
    return names.isEmpty() ? tr("Every room was visited.") : tr("Never visited: %1.").arg(names.join(u", "));
}

QString Messages::noStart() {
    return tr("The level cannot be played, because it has no start on open floor.");
}

} // namespace undercroft
