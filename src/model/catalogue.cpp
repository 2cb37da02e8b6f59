#include "model/catalogue.h"

namespace undercroft {
namespace {

using Numbers = std::initializer_list<std::pair<const char*, int>>;

Kind builtIn(std::string_view id, std::uint32_t colour, Numbers numbers = {}, int order = order::usual) {
    Kind kind{
        .id = Word(id), .glyph = std::string(id), .colour = colour, .solid = id == "pillar", .order = order};
    for (const auto& [name, value] : numbers)
        kind.details.properties.emplace(name, std::int64_t{value});
    if (id == kinds::exit)
        kind.details.properties.emplace(leadsTo, std::string());
    return kind;
}

Kind monster(std::string_view id, std::uint32_t colour, int health, Range damage, int sight, int poison = 0) {
    return builtIn(id, colour,
                   {{"health", health},
                    {"damage_min", damage.least},
                    {"damage_max", damage.most},
                    {"sight", sight},
                    {"poison", poison},
                    {"growth", 15}},
                   order::monster);
}

} // namespace

std::vector<Word> unusedKeyNames(const std::set<Word>& taken, std::size_t count) {
    std::vector<Word> names;
    for (std::size_t i = 0; names.size() < count; ++i) {
        const std::size_t round = i / keyColours.size();
        const Word name(std::string(keyColours[i % keyColours.size()]) +
                        (round == 0 ? "" : std::to_string(round + 1)));
        if (!taken.contains(name))
            names.push_back(name);
    }
    return names;
}

std::set<Word> keyNamesIn(const Level& level) {
    std::set<Word> names;
    for (const Door& door : level.doors().all())
        if (door.kind == DoorKind::Locked)
            names.insert(door.key);
    for (const Item& item : level.items().all())
        if (!item.key.empty())
            names.insert(item.key);
    return names;
}

std::span<const Kind> builtInKinds() {
    static const std::array all{
        builtIn(
            kinds::start, 0x3f9b5a,
            {{"player_health", 30}, {"damage_min", 2}, {"damage_max", 5}, {"sight", 7}, {"rest_turns", 12}}),
        builtIn(kinds::exit, 0xc2493a),
        builtIn(kinds::key, 0xd9a521),
        builtIn(kinds::chest, 0xb5763a, {}, order::chest),
        builtIn("gold", 0xe8b923, {{"gold_min", 5}, {"gold_max", 20}}),
        builtIn("health", 0xd8404f, {{"heal_min", 6}, {"heal_max", 12}}),
        builtIn("spikes", 0x9aa3ad, {{"damage_min", 2}, {"damage_max", 4}, {"period", 2}}),
        monster("rat", 0xa08468, 4, {1, 2}, 5),
        monster("bat", 0x8a6fb0, 3, {1, 3}, 8),
        monster("slime", 0x6dbb4a, 8, {1, 3}, 3),
        monster("spider", 0xb0504a, 5, {1, 2}, 6, 3),
        monster("goblin", 0x86a83c, 9, {2, 4}, 7),
        monster("ghost", 0xb4d9e8, 12, {2, 5}, 6),
        builtIn("pillar", 0xb3ab9a),
        builtIn("column", 0xb3ab9a),
        builtIn("torch", 0xf08c28, {{"light", 5}}),
        builtIn("skeleton", 0xe6dfcb),
        builtIn("barrel", 0xa9743f),
        builtIn("rubble", 0xa39c8e),
        builtIn("mushroom", 0xc96a8d),
        builtIn(kinds::entrance, 0x7f97a8),
    };
    return all;
}

const Kind* builtInKind(const Word& id) {
    const auto all = builtInKinds();
    const auto found = std::ranges::find(all, id, &Kind::id);
    return found == all.end() ? nullptr : &*found;
}

const Kind& kindOf(const Level& level, const Word& id) {
    static const Kind unknown;
    if (const auto own = level.header().kinds.find(id); own != level.header().kinds.end())
        return own->second;
    const Kind* found = builtInKind(id);
    return found ? *found : unknown;
}

std::vector<const Kind*> catalogueOf(const Level& level) {
    std::vector<const Kind*> all;
    for (const Kind& kind : builtInKinds())
        all.push_back(&kindOf(level, kind.id));
    for (const auto& [id, kind] : level.header().kinds)
        if (!builtInKind(id))
            all.push_back(&kind);
    return all;
}

bool isBulky(const Level& level, const Word& kind) {
    return kind == kinds::chest || kindOf(level, kind).solid;
}

bool fitsInChest(const Level& level, const Word& kind) {
    return !isBulky(level, kind) && kind != kinds::start && kind != kinds::exit;
}

const Property* propertyOf(const Level& level, const Item& item, const std::string& name) {
    for (const Properties* properties :
         {&item.details->properties, &kindOf(level, item.kind).details.properties})
        if (const auto found = properties->find(name); found != properties->end())
            return &found->second;
    return nullptr;
}

int numberOf(const Level& level, const Item& item, const std::string& name) {
    constexpr int largest = 1'000'000;
    const Property* property = propertyOf(level, item, name);
    if (const auto* whole = std::get_if<std::int64_t>(property))
        return static_cast<int>(std::clamp<std::int64_t>(*whole, 0, largest));
    const auto* real = std::get_if<double>(property);
    return real ? static_cast<int>(std::clamp<double>(*real, 0, largest)) : 0;
}

Found<Item> inDrawingOrder(const Level& level, Found<Item> items) {
    std::vector<std::tuple<int, ItemId, const Item*>> ranked;
    ranked.reserve(items.size());
    for (const Item* item : items)
        ranked.emplace_back(kindOf(level, item->kind).order, item->id, item);
    std::ranges::sort(ranked);
    std::ranges::copy(ranked | std::views::elements<2>, items.begin());
    return items;
}

} // namespace undercroft
