// A fingerprint of the levels that some seeds give. It needs no Qt, so that any compiler can be held to it.
#pragma once

#include "generate/generate.h"

namespace undercroft {

inline std::string fingerprintOf(const Level& level) {
    std::string text;
    forEachThingType([&]<class Thing> {
        for (const Thing& thing : level.table<Thing>().all()) {
            text += thing.id.text();
            for (const Area area = areaOf(thing); const Box& box : area.boxes())
                for (const int number : {box.left(), box.top(), box.width(), box.height()})
                    text += std::to_string(number) + ' ';
        }
    });
    for (const Item& item : level.items().all())
        text.append(item.kind.text()).append(item.key.text());
    for (const Door& door : level.doors().all())
        text.append(std::to_string(static_cast<int>(door.kind))).append(door.key.text());
    return std::to_string(Random{text}());
}

inline std::string seedCatalogue() {
    std::string lines = "generator " + std::to_string(generatorVersion) + '\n';
    for (const std::string_view style : styles)
        for (const Recipe& recipe : {Recipe{.seed = "1"}, Recipe{.seed = "crypt", .rooms = 300, .locks = 5},
                                     Recipe{.seed = "3", .hallwayWidth = 2, .depth = 4}}) {
            Recipe styled = recipe;
            styled.style = style;
            lines += styled.style + ' ' + styled.seed + ' ' + fingerprintOf(generate(styled)) + '\n';
        }
    return lines;
}

} // namespace undercroft
