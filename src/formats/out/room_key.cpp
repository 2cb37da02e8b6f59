#include "formats/out/room_key.h"

#include "model/catalogue.h"
#include "model/floor.h"
#include "play/stage.h"
#include "text/names.h"

#include <QTextCursor>

namespace undercroft {
namespace {

class RoomKey {
    Q_DECLARE_TR_FUNCTIONS(RoomKey)
public:
    RoomKey(QTextDocument& document, const Level& level) : cursor_(&document), level_(level) {}

    void write(const Box& frame) {
        add(toQString(level_.header().details.name), Style::Title);
        add(toQString(level_.header().details.notes), Style::List);
        Found<Room> rooms = level_.rooms().in(frame);
        std::ranges::stable_sort(rooms, {}, [](const Room* room) { return rankOf(*room); });
        for (const Room* room : rooms) {
            Found<Door> doors;
            for (const Door* door : standingDoors(level_, room->bounds().grown(1)))
                if (room->area.touches(door->box))
                    doors.push_back(door);
            addEntry(headingOf(*room), *room->details, room->area, doors,
                     room->number || !room->details->name.empty());
        }
        Found<Hallway> hallways = level_.hallways().in(frame);
        std::ranges::stable_sort(hallways, {}, [&](const Hallway* way) {
            return std::pair<int, int>(std::minmax({rankOf(level_[way->from]), rankOf(level_[way->to])}));
        });
        for (const Hallway* hallway : hallways)
            addHallway(*hallway);
    }

private:
    enum class Style : std::uint8_t { Title, Heading, Prose, List };

    static int rankOf(const Room& room) { return room.number.value_or(limits::roomNumber + 1); }

    static QString headingOf(const Room& room) {
        return room.number && !room.details->name.empty()
                   ? tr("Room %1: %2").arg(*room.number).arg(Names::of(room))
                   : Names::of(room);
    }

    /// The doors in a room's wall are listed with the room.
    void addHallway(const Hallway& hallway) {
        Found<Door> doors;
        for (const Door* door : level_.doorsOf(hallway.id))
            if (!level_.rooms().any(door->box.grown(1),
                                    [&](const Room& room) { return room.area.touches(door->box); }))
                doors.push_back(door);
        const auto [first, second] = std::ranges::minmax({&level_[hallway.from], &level_[hallway.to]}, {},
                                                         [](const Room* room) { return rankOf(*room); });
        const QString ends = first->number && second->number
                                 ? tr("Between rooms %1 and %2").arg(*first->number).arg(*second->number)
                                 : tr("Between %1 and %2").arg(Names::of(*first), Names::of(*second));
        const std::string& name = hallway.details->name;
        addEntry(name.empty() ? ends : tr("%1: %2").arg(ends, toQString(name)), *hallway.details,
                 hallway.area, doors, !name.empty());
    }

    void addEntry(const QString& heading, const Details& details, const Area& area, const Found<Door>& doors,
                  bool evenIfEmpty) {
        std::map<QString, int> dangers;
        std::map<QString, int> contents;
        std::map<QString, int> ways;
        for (const Item* item : itemsOn(level_, area)) {
            const Found<Item> pile = inDrawingOrder(level_, level_.items().in(item->bounds()));
            const bool held = pile.front() != item && pile.front()->kind == kinds::chest;
            const bool holds = item->kind == kinds::chest && pile.size() > 1;
            if (const Attributes does = attributesOf(level_, *item); does.health > 0 || does.damage.most > 0)
                ++dangers[held ? tr("%1 (in a chest)").arg(describe(*item)) : describe(*item)];
            else if (held)
                ++contents[tr("%1 (in a chest)").arg(describe(*item))];
            else if (!holds || *item->details != Details{})
                ++contents[describe(*item)];
        }
        for (const Door* door : doors)
            if (door->isGate() || !door->details->notes.empty() || !door->details->name.empty())
                ++ways[describe(*door)];
        if (!evenIfEmpty && details.notes.empty() && dangers.empty() && contents.empty() && ways.empty())
            return;
        add(heading, Style::Heading);
        add(toQString(details.notes), Style::Prose);
        addList(tr("Danger: %1"), dangers);
        addList(tr("Contents: %1"), contents);
        addList(tr("Doors: %1"), ways);
    }

    QString describe(const auto& thing) const {
        const QString notes = toQString(thing.details->notes).simplified();
        return notes.isEmpty() ? Names::of(level_, thing.id)
                               : tr("%1 (%2)").arg(Names::of(level_, thing.id), notes);
    }

    void addList(const QString& pattern, const std::map<QString, int>& counts) {
        QStringList parts;
        for (const auto& [name, number] : counts)
            parts << (number == 1 ? name : tr("%1 × %2").arg(number).arg(name));
        if (!parts.empty())
            add(pattern.arg(parts.join(u"; ")), Style::List);
    }

    void add(const QString& text, Style style) {
        if (text.isEmpty())
            return;
        QTextBlockFormat block;
        block.setTopMargin(style == Style::Heading ? 8 : 1);
        QTextCharFormat letters;
        letters.setFontWeight(style == Style::Heading ? QFont::Bold : QFont::Normal);
        letters.setFontItalic(style == Style::List);
        if (style == Style::Title)
            letters.setFontPointSize(16);
        if (!cursor_.atStart())
            cursor_.insertBlock(block);
        cursor_.insertText(text, letters);
    }

    QTextCursor cursor_;
    const Level& level_;
};

} // namespace

void writeRoomKey(QTextDocument& document, const Level& level, const Box& frame) {
    RoomKey(document, level).write(frame);
}

} // namespace undercroft
