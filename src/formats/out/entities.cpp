#include "formats/out/entities.h"

#include "formats/level_file.h"
#include "model/catalogue.h"
#include "model/floor.h"

namespace undercroft {
namespace {

/// A custom property whose name the exports use for something of their own gets "custom_" before it.
Properties flattened(const Details& details, Properties properties) {
    for (const std::string name :
         {"kind", "name", "number", "key", "opened_by", "passage", "direction", "solid", "tags", "notes",
          "seed", "depth", "message", "origin_x", "origin_y", "undercroft_id"}) {
        if (auto entry = properties.extract(name)) {
            while (properties.contains(entry.key() = "custom_" + entry.key())) {
            }
            properties.insert(std::move(entry));
        }
    }
    std::string tags;
    for (const std::string& tag : details.tags)
        tags += (tags.empty() ? "" : ", ") + tag;
    if (!tags.empty())
        properties.emplace("tags", tags);
    if (!details.notes.empty())
        properties.emplace("notes", details.notes);
    for (auto& [name, value] : properties) {
        const auto* whole = std::get_if<std::int64_t>(&value);
        if (const auto* foreign = std::get_if<Foreign>(&value))
            value = std::string(foreign->json);
        else if (whole && !std::in_range<std::int32_t>(*whole))
            value = std::to_string(*whole);
    }
    return properties;
}

} // namespace

Properties propertiesOf(const Level& level, const Box& frame) {
    const Header& header = level.header();
    Properties properties = flattened(header.details, header.details.properties);
    properties.insert({{"name", header.details.name},
                       {"seed", header.recipe.seed},
                       {"depth", std::int64_t{header.recipe.depth}},
                       {"message", header.message},
                       {"origin_x", std::int64_t{frame.left()}},
                       {"origin_y", std::int64_t{frame.top()}}});
    return properties;
}

Properties propertiesOf(const Level& level, const Item& item, std::string_view extension) {
    constexpr std::string_view native = ".undercroft";
    Properties properties = item.details->properties;
    const Properties& defaults = kindOf(level, item.kind).details.properties;
    properties.insert(defaults.begin(), defaults.end());
    if (const auto link = properties.find("leads_to"); link != properties.end())
        if (auto* file = std::get_if<std::string>(&link->second); file && file->ends_with(native))
            file->replace(file->size() - native.size() + 1, native.size(), extension);
    return properties;
}

std::vector<Entity> entitiesOf(const Level& level, const Box& frame, std::string_view extension,
                               QStringList& notices) {
    std::map<Word, Word> keys;
    for (const Item& item : level.items().all())
        if (item.kind == kinds::key && frame.contains(item.at))
            keys.emplace(item.key, item.id);

    std::vector<Entity> entities;
    const auto add = [&](Entity::Type type, const auto& thing, std::string_view kind,
                         const Properties& properties) -> Entity& {
        return entities.emplace_back(Entity{type, thing.id, std::string(kind), thing.details->name,
                                            areaOf(thing) & Area(frame),
                                            flattened(*thing.details, properties)});
    };
    const auto lock = [&](Entity& entity, const Word& key, bool isLock) {
        entity.properties["key"] = std::string(key.text());
        if (isLock && keys.contains(key))
            entity.keyId = keys[key];
    };
    for (const Room* room : level.rooms().in(frame)) {
        Entity& entity = add(Entity::Type::Room, *room, roomKindNames[static_cast<int>(room->kind)],
                             room->details->properties);
        if (room->number)
            entity.properties["number"] = std::int64_t{*room->number};
    }
    for (const Terrain* terrain : level.terrain().in(frame))
        add(Entity::Type::Terrain, *terrain, terrain->details->name, terrain->details->properties);
    for (const Door* door : standingDoors(level, frame)) {
        Entity& entity = add(Entity::Type::Door, *door, doorKindNames[static_cast<int>(door->kind)],
                             door->details->properties);
        entity.properties["passage"] =
            std::string(passageOf(level, *door) == Axis::X ? "east-west" : "north-south");
        if (door->kind == DoorKind::Locked)
            lock(entity, door->key, true);
        if (door->kind == DoorKind::OneWay)
            entity.properties["direction"] =
                std::string(std::array{"north", "east", "south", "west"}[static_cast<int>(door->dir)]);
    }
    const Found<Item> items = inDrawingOrder(level, level.items().in(frame));
    for (const Item* item : items) {
        Entity& entity =
            add(Entity::Type::Item, *item, item->kind.text(), propertiesOf(level, *item, extension));
        entity.properties["solid"] = kindOf(level, item->kind).solid;
        if (!item->key.empty())
            lock(entity, item->key, item->kind != kinds::key);
    }
    if (!level.zones().empty())
        notices << QCoreApplication::translate("Export",
                                               "Zones were left out. The items that they placed are there.");
    if (!level.brokenHallways().empty())
        notices << QCoreApplication::translate("Export", "Broken hallways and their doors were left out.");
    return entities;
}

} // namespace undercroft
