#include "editor/docks/inspector.h"

#include "edit/alignment.h"
#include "edit/doors.h"
#include "edit/hallways.h"
#include "edit/items.h"
#include "edit/pins.h"
#include "editor/tools/handles.h"
#include "editor/tools/placing_tools.h"
#include "geometry/shapes.h"
#include "layout/rejoin.h"
#include "model/catalogue.h"
#include "text/names.h"

#include <QDir>
#include <QVBoxLayout>

namespace undercroft {
namespace {

using Editor = Field::Editor;

template <class Things, class Get>
Field::Reading commonValue(const Things& things, const Get& get) {
    Field::Reading reading{!things.empty()};
    for (const auto* thing : things) {
        const QVariant value = get(*thing);
        if (!value.isValid() || (reading.value.isValid() && value != reading.value))
            return {value.isValid(), {}};
        reading.value = value;
    }
    return reading;
}

QString joined(const auto& words) {
    QStringList list;
    for (const auto& word : words)
        list << toQString(word);
    return list.join(u", ");
}

template <class Text>
std::vector<Text> parted(const QString& text) {
    std::vector<Text> words;
    for (const QString& word : text.split(u','))
        if (!word.trimmed().isEmpty())
            words.emplace_back(word.trimmed().toStdString());
    return words;
}

QList<std::pair<QString, QVariant>> keyChoices() {
    QList<std::pair<QString, QVariant>> choices;
    for (const std::string_view name : keyColours)
        choices.emplaceBack(toQString(name), toQString(name));
    choices.emplaceBack(toQString(smallKey), toQString(smallKey));
    return choices;
}

/// Claims the thing, and then changes it.
template <class Thing, class Edit>
void changeByHand(Level& level, const Id<Thing>& id, Edit edit) {
    claim(level, id);
    level.change(id, edit);
}

} // namespace

Inspector::Inspector(Workspace& workspace)
    : Panel(workspace), title_(new QLabel), form_(new FieldForm), properties_(new PropertyTable) {
    QFont bold = title_->font();
    bold.setBold(true);
    title_->setFont(bold);
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(form_);
    layout->addWidget(properties_, 1);

    addDetail(
        {"name", tr("Name"), Editor::Line}, [](const Details& d) { return toQString(d.name); },
        [](Details& d, const QString& text) { d.name = text.toStdString(); });
    addRoomFields();
    addWayFields();
    addItemFields();
    addLevelFields();
    addDetail(
        {"tags", tr("Tags"), Editor::Line}, [](const Details& d) { return joined(d.tags); },
        [](Details& d, const QString& text) { d.tags = parted<std::string>(text); });
    addDetail(
        {"notes", tr("Notes"), Editor::Text}, [](const Details& d) { return toQString(d.notes); },
        [](Details& d, const QString& text) { d.notes = text.toStdString(); });
    connect(
        properties_, &PropertyTable::edited, this,
        [this](const std::string& name, const std::optional<Property>& value) {
            this->workspace().editAtLength(tr("Change %1").arg(toQString(name)), [&](Draft& draft, Cancel) {
                changeDetails(draft, [&](Details& details) { assign(details.properties, name, value); });
            });
        });
    refreshOn(&workspace.document(), &Document::settledChanged);
    refreshOn(&workspace.document(), &Document::selected);
}

void Inspector::change(const Field& field, const std::function<void(Draft&, Cancel)>& edit) {
    const bool continuous = field.editor != Editor::Choice && field.editor != Editor::Flag;
    workspace().editAtLength(tr("Change %1").arg(field.label), edit,
                             continuous ? toQString(field.name) : QString());
}

void Inspector::changeDetails(Draft& draft, const std::function<void(Details&)>& edit) const {
    if (draft.selection.empty())
        edit(draft.level.editHeader().details);
    draft.selection.forEach([&]<class Thing>(const Id<Thing>& id) {
        changeByHand(draft.level, id, [&](Thing& thing) { edit(thing.details.edit()); });
    });
}

template <class Thing>
void Inspector::addJointField(Field field, const std::function<QVariant(const Thing&)>& get,
                              std::function<void(Level&, const Ids<Thing>&, const QVariant&, Cancel)> set) {
    field.read = [this, get] { return commonValue(std::get<Found<Thing>>(things_), get); };
    field.write = [this, field, set](const QVariant& value) {
        change(field, [&](Draft& draft, Cancel cancel) {
            const Level before = draft.level;
            set(draft.level, draft.selection.of<Thing>(), value, cancel);
            rejoin(draft.level, before, cancel);
        });
    };
    form_->add(std::move(field));
}

template <class Thing>
void Inspector::addField(Field field, const std::function<QVariant(const Thing&)>& get,
                         std::function<void(Level&, const Id<Thing>&, const QVariant&)> set) {
    addJointField<Thing>(
        std::move(field), get,
        [set = std::move(set)](Level& level, const Ids<Thing>& ids, const QVariant& value, Cancel cancel) {
            for (const Id<Thing>& id : ids) {
                cancel.check();
                if (level.table<Thing>().find(id))
                    set(level, id, value);
            }
        });
}

void Inspector::addDetail(Field field, std::function<QString(const Details&)> get,
                          std::function<void(Details&, const QString&)> set) {
    field.read = [this, get = std::move(get)] { return commonValue(details_, get); };
    field.write = [this, field, set = std::move(set)](const QVariant& value) {
        change(field, [&](Draft& draft, Cancel) {
            changeDetails(draft, [&](Details& details) { set(details, value.toString()); });
        });
    };
    form_->add(std::move(field));
}

void Inspector::addLevelField(Field field, std::function<QVariant(const Header&)> get,
                              std::function<void(Header&, const QVariant&)> set) {
    field.read = [this, get = std::move(get)] {
        return Field::Reading{settled().selection.empty(), get(settled().level.header())};
    };
    field.write = [this, field, set = std::move(set)](const QVariant& value) {
        change(field, [&](Draft& draft, Cancel) { set(draft.level.editHeader(), value); });
    };
    form_->add(std::move(field));
}

void Inspector::addRoomFields() {
    addField<Room>(
        {.name = "number",
         .label = tr("Number"),
         .editor = Editor::Number,
         .least = -1,
         .most = limits::roomNumber,
         .leastMeans = tr("None")},
        [](const Room& room) { return room.number.value_or(-1); },
        [](Level& level, const RoomId& id, const QVariant& value) {
            changeByHand(level, id, [&](Room& room) {
                room.number = value.toInt() < 0 ? std::nullopt : std::optional(value.toInt());
            });
        });
    addField<Room>(
        {.name = "roomKind",
         .label = tr("Kind"),
         .editor = Editor::Choice,
         .choices = numbered({tr("Room"), tr("Corridor")})},
        [](const Room& room) { return static_cast<int>(room.kind); },
        [](Level& level, const RoomId& id, const QVariant& value) {
            changeByHand(level, id, [&](Room& room) { room.kind = static_cast<RoomKind>(value.toInt()); });
        });
    for (const Axis axis : {Axis::X, Axis::Y})
        addJointField<Room>(
            {.name = axis == Axis::X ? "left" : "top",
             .label = axis == Axis::X ? tr("Left") : tr("Top"),
             .editor = Editor::Number,
             .least = -limits::coordinate,
             .most = limits::coordinate},
            [axis](const Room& room) { return room.bounds().span(axis).lo; },
            [axis](Level& level, const Ids<Room>& rooms, const QVariant& value, Cancel cancel) {
                lineUpRooms(level, rooms, axis == Axis::X ? Alignment::Left : Alignment::Top, value.toInt(),
                            cancel);
            });
    for (const Axis axis : {Axis::X, Axis::Y})
        addField<Room>(
            {.name = axis == Axis::X ? "width" : "height",
             .label = axis == Axis::X ? tr("Width") : tr("Height"),
             .editor = Editor::Number,
             .least = 1,
             .most = limits::coordinate},
            [axis](const Room& room) { return room.bounds().span(axis).length(); },
            [this, axis](Level& level, const RoomId& id, const QVariant& value) {
                const Box bounds = level[id].bounds();
                const Box wanted =
                    Box::oriented(axis, {bounds.span(axis).lo, bounds.span(axis).lo + value.toInt()},
                                  bounds.span(across(axis)));
                Draft draft{level, {}};
                reshapeAndReport(workspace(), draft, id, stretched(level[id].area, wanted),
                                 workspace().ids());
                level = draft.level;
            });
    addField<Room>(
        {"roomPinned", tr("Pinned"), Editor::Flag}, [](const Room& room) { return room.pinned; },
        [](Level& level, const RoomId& id, const QVariant& value) {
            setPinned(level, Selection(id), value.toBool());
        });
}

void Inspector::addWayFields() {
    addField<Hallway>(
        {.name = "hallwayWidth",
         .label = tr("Hallway width"),
         .editor = Editor::Number,
         .least = 1,
         .most = limits::hallwayWidth},
        [this](const Hallway& hallway) {
            return hallway.width.value_or(settled().level.recipe().hallwayWidth);
        },
        [](Level& level, const HallwayId& id, const QVariant& value) {
            reshapeHallway(level, id, level[id].waypoints, value.toInt());
        });
    addField<Hallway>(
        {"hallwayPinned", tr("Route is pinned"), Editor::Flag},
        [](const Hallway& hallway) { return hallway.pinned; },
        [](Level& level, const HallwayId& id, const QVariant& value) {
            setPinned(level, Selection(id), value.toBool());
        });
    QStringList doorKinds;
    for (const DoorKind kind :
         {DoorKind::Arch, DoorKind::Door, DoorKind::Secret, DoorKind::Locked, DoorKind::OneWay})
        doorKinds << Names::ofDoorKind(kind);
    addJointField<Door>(
        {.name = "doorKind", .label = tr("Door"), .editor = Editor::Choice, .choices = numbered(doorKinds)},
        [](const Door& door) { return static_cast<int>(door.kind); },
        [this](Level& level, const Ids<Door>& doors, const QVariant& value, Cancel) {
            setDoorKinds(level, doors, static_cast<DoorKind>(value.toInt()));
            if (settled().selection.size() == 1)
                QMetaObject::invokeMethod(
                    this, [this, id = *doors.begin()] { offerKey(workspace(), id); }, Qt::QueuedConnection);
        });
    addField<Door>(
        {.name = "lock", .label = tr("Lock"), .editor = Editor::Suggestions, .choices = keyChoices},
        [](const Door& door) {
            return door.kind == DoorKind::Locked ? QVariant(toQString(door.key)) : QVariant();
        },
        [](Level& level, const DoorId& id, const QVariant& value) {
            if (const Word key(value.toString().trimmed().toStdString());
                !key.empty() && level[id].kind == DoorKind::Locked)
                changeByHand(level, id, [&](Door& door) { door.key = key; });
        });
    addField<Door>(
        {.name = "direction",
         .label = tr("Leads"),
         .editor = Editor::Choice,
         .choices = numbered({tr("North or west"), tr("South or east")})},
        [](const Door& door) {
            return door.kind == DoorKind::OneWay ? QVariant(ascends(door.dir) ? 1 : 0) : QVariant();
        },
        [](Level& level, const DoorId& id, const QVariant& value) {
            if (level[id].kind == DoorKind::OneWay && ascends(level[id].dir) != value.toBool())
                changeByHand(level, id, [](Door& door) { door.dir = opposite(door.dir); });
        });
}

void Inspector::addItemFields() {
    const auto kindChoices = [this] {
        QList<std::pair<QString, QVariant>> choices;
        for (const Kind* kind : catalogueOf(settled().level))
            choices.emplaceBack(Names::ofKind(settled().level, kind->id), toQString(kind->id));
        return choices;
    };
    addField<Item>(
        {.name = "itemKind", .label = tr("Item"), .editor = Editor::Choice, .choices = kindChoices},
        [](const Item& item) { return toQString(item.kind); },
        [](Level& level, const ItemId& id, const QVariant& value) {
            setItemKind(level, id, Word(value.toString().toStdString()));
        });
    const auto hasKey = [](const Item& item) { return item.kind == kinds::key || item.kind == kinds::exit; };
    addField<Item>(
        {.name = "key", .label = tr("Key"), .editor = Editor::Suggestions, .choices = keyChoices},
        [hasKey](const Item& item) { return hasKey(item) ? QVariant(toQString(item.key)) : QVariant(); },
        [hasKey](Level& level, const ItemId& id, const QVariant& value) {
            if (hasKey(level[id]))
                changeByHand(level, id,
                             [&](Item& item) { item.key = Word(value.toString().trimmed().toStdString()); });
        });
    const auto otherLevels = [this] {
        QList<std::pair<QString, QVariant>> choices;
        if (const QFileInfo own(workspace().document().source()); own.isFile())
            for (const QString& name : own.dir().entryList({QStringLiteral("*.undercroft")}, QDir::Files))
                if (name != own.fileName())
                    choices.emplaceBack(name, name);
        return choices;
    };
    addField<Item>(
        {.name = "leadsTo", .label = tr("Leads to"), .editor = Editor::Suggestions, .choices = otherLevels},
        [this](const Item& item) {
            return item.kind == kinds::exit ? QVariant(toQString(destinationOf(settled().level, item)))
                                            : QVariant();
        },
        [](Level& level, const ItemId& id, const QVariant& value) {
            const std::string file = value.toString().trimmed().toStdString();
            if (level[id].kind == kinds::exit)
                changeByHand(level, id, [&](Item& exit) {
                    assign(exit.details.edit().properties, leadsTo,
                           file.empty() ? std::nullopt : std::optional<Property>(file));
                });
        });
}

void Inspector::addLevelFields() {
    addLevelField(
        {.name = "levelDepth", .label = tr("Depth"), .editor = Editor::Number, .least = 1, .most = deepest},
        [](const Header& header) { return header.recipe.depth; },
        [](Header& header, const QVariant& value) { header.recipe.depth = value.toInt(); });
    addLevelField(
        {"message", tr("Opening message"), Editor::Text},
        [](const Header& header) { return toQString(header.message); },
        [](Header& header, const QVariant& value) { header.message = value.toString().toStdString(); });
    addLevelField(
        {"arrivesWith", tr("Keys on arrival"), Editor::Line},
        [](const Header& header) { return joined(header.arrivesWith); },
        [](Header& header, const QVariant& value) { header.arrivesWith = parted<Word>(value.toString()); });
}

void Inspector::refresh() {
    const auto& [level, selection] = settled();
    things_ = {};
    details_.clear();
    QString title =
        selection.empty() ? tr("Level") : tr("%n thing(s)", nullptr, static_cast<int>(selection.size()));
    selection.forEach([&, &in = level, single = selection.size() == 1]<class Thing>(const Id<Thing>& id) {
        const Thing& thing = in[id];
        std::get<Found<Thing>>(things_).push_back(&thing);
        if (details_.empty() || details_.back() != &*thing.details)
            details_.push_back(&*thing.details);
        if (single)
            title = Names::of(in, id);
    });
    if (selection.empty())
        details_.push_back(&level.header().details);
    title_->setText(title);
    form_->refresh();
    showProperties();
}

void Inspector::showProperties() {
    std::map<std::string, PropertyTable::Row> rows;
    for (const Details* details : details_)
        for (const auto& [name, value] : details->properties)
            rows.try_emplace(name, value);
    for (auto& [name, row] : rows)
        row.mixed =
            !std::ranges::all_of(details_, [&, &key = name, &value = row.value](const Details* details) {
                return details->properties.contains(key) && details->properties.at(key) == value;
            });
    const Found<Item>& items = std::get<Found<Item>>(things_);
    if (items.size() == settled().selection.size() && !items.empty() &&
        std::ranges::all_of(items, [&](const Item* item) { return item->kind == items.front()->kind; }))
        for (const auto& [name, value] : kindOf(settled().level, items.front()->kind).details.properties)
            rows.try_emplace(name, PropertyTable::Row{.value = value, .inherited = true});
    properties_->showRows(rows);
}

} // namespace undercroft
