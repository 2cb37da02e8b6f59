#include "generate/furnishing.h"

#include "generate/gates.h"

namespace undercroft {
namespace {

KindTable table(std::initializer_list<std::pair<std::string_view, int>> weights) {
    KindTable kinds;
    for (const auto& [kind, weight] : weights)
        kinds.emplace(kind, weight);
    return kinds;
}

/// Nothing is placed in or near the start room.
Rule perRoom(KindTable kinds, Range count, Where where, int minDistance = 8) {
    return {.kinds = std::move(kinds),
            .amount = Amount::PerRoom,
            .count = count,
            .where = where,
            .minDistance = minDistance,
            .skipStartRoom = true};
}

Rule share(KindTable kinds, int hundredthsOfPercent, Where where, int spacing, int minDistance = 8) {
    Rule rule = perRoom(std::move(kinds), {hundredthsOfPercent, hundredthsOfPercent}, where, minDistance);
    rule.amount = Amount::Density;
    rule.spacing = spacing;
    return rule;
}

Rule atDepths(Rule rule, Range depths) {
    rule.depths = depths;
    return rule;
}

Rule holding(Rule rule, KindTable loot) {
    rule.holds = std::move(loot);
    return rule;
}

std::vector<Zone> usualZones() {
    constexpr int safeSteps = 14;
    const auto zone = [](const char* id, Scope scope, std::string_view tag, std::vector<Rule> rules) {
        return Zone{.id = ZoneId(id),
                    .scope = scope,
                    .tag = std::string(tag),
                    .rules = std::move(rules),
                    .generated = true};
    };
    const auto monsters = [&](KindTable kinds, int amount, Range depths) {
        return atDepths(share(std::move(kinds), amount, Where::Anywhere, 2, safeSteps), depths);
    };
    // They run in order of id.
    return {
        zone("z1-treasure", Scope::Tagged, roles::treasure,
             {holding(perRoom(table({{"chest", 1}}), {1, 1}, Where::Wall),
                      table({{"gold", 3}, {"health", 2}})),
              perRoom(table({{"gold", 1}}), {0, 2}, Where::Anywhere)}),
        zone("z2-boss", Scope::Tagged, roles::boss,
             {atDepths(perRoom(table({{"goblin", 1}}), {1, 1}, Where::Anywhere, safeSteps), {1, 2}),
              atDepths(perRoom(table({{"ghost", 1}}), {1, 1}, Where::Anywhere, safeSteps), {3, deepest}),
              perRoom(table({{"torch", 1}}), {0, 4}, Where::Corner)}),
        zone("z3-danger", Scope::Tagged, roles::danger,
             {perRoom(table({{"goblin", 1}, {"spider", 2}}), {0, 2}, Where::Anywhere, safeSteps),
              perRoom(table({{"spikes", 1}}), {0, 3}, Where::Open, safeSteps)}),
        zone(
            "z4-monsters", Scope::Rooms, {},
            {monsters(table({{"rat", 5}, {"bat", 3}, {"slime", 2}}), 120, {1, 1}),
             monsters(table({{"rat", 3}, {"bat", 3}, {"slime", 2}, {"spider", 2}}), 130, {2, 3}),
             monsters(table({{"bat", 3}, {"slime", 2}, {"spider", 3}, {"goblin", 2}}), 130, {4, 5}),
             monsters(table({{"slime", 1}, {"spider", 3}, {"goblin", 4}, {"ghost", 2}}), 140, {6, deepest})}),
        zone("z5-loot", Scope::Rooms, {},
             {holding(share(table({{"chest", 1}}), 250, Where::Corner, 8),
                      table({{"gold", 1}, {"health", 1}})),
              share(table({{"gold", 3}, {"health", 2}}), 60, Where::Anywhere, 5)}),
        zone("z6-traps", Scope::Hallways, {},
             {share(table({{"spikes", 1}}), 500, Where::Across, 4, safeSteps)}),
        zone("z7-decor", Scope::Rooms, {},
             {share(table({{"torch", 1}}), 280, Where::Wall, 5),
              share(table({{"pillar", 1}}), 100, Where::Open, 3),
              share(table({{"barrel", 1}}), 600, Where::Corner, 0),
              share(table({{"skeleton", 2}, {"rubble", 4}, {"mushroom", 2}}), 170, Where::Anywhere, 2)}),
    };
}

} // namespace

void addUsualZones(Level& level) {
    static const std::vector<Zone> zones = usualZones();
    for (const Zone& zone : zones)
        if (!level.zones().find(zone.id))
            level.put(zone);
}

} // namespace undercroft
