#include "text/messages.h"

#include "text/names.h"

namespace undercroft {

QString Messages::of(const Impossible& error, const Recipe& recipe) {
    switch (error.cause) {
    case Impossible::Cause::UnknownStyle: {
        QStringList known;
        for (const std::string_view style : styles)
            known << toQString(style);
        return tr("There is no style called “%1”. The styles are: %2.")
            .arg(toQString(recipe.style), known.join(u", "));
    }
    case Impossible::Cause::SizesReversed:
        return tr("The smallest side of a room, %1, is greater than the largest, %2.")
            .arg(recipe.minSize)
            .arg(recipe.maxSize);
    case Impossible::Cause::TooManyPinned:
        return tr("%n room(s) are pinned, but the recipe asks for only %1. Raise the room count, or unpin "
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
    case Outcome::TookKey: return tr("Taken: %1.").arg(key);
    case Outcome::Unlocked: return tr("The %1 opens the door.").arg(key);
    case Outcome::FoundSecret: return tr("You find a secret door.");
    case Outcome::OpenedChest: return tr("The chest opens.");
    case Outcome::ExitLocked: return tr("The way down is locked. It needs: %1.").arg(key);
    case Outcome::Won: return tr("You found the way down.");
    case Outcome::Locked: return tr("The door is locked. It needs: %1.").arg(key);
    case Outcome::WrongWay: return tr("The door does not open from this side.");
    }
    return {};
}

} // namespace undercroft
