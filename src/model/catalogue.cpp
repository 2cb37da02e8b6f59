#include "model/catalogue.h"

namespace undercroft {

std::span<const Kind> builtInKinds() {
    const auto kind = [](std::string_view id, std::uint32_t colour, int order = order::usual,
                         bool solid = false) {
        return Kind{
            .id = Word(id), .glyph = std::string(id), .colour = colour, .solid = solid, .order = order};
    };
    static const std::array all{
        kind(kinds::start, 0x3f9b5a),
        kind(kinds::exit, 0xc2493a),
        kind(kinds::entrance, 0x7f97a8),
        kind(kinds::key, 0xd9a521),
        kind(kinds::chest, 0xb5763a, order::chest),
        kind("gold", 0xe8b923),
        kind("health", 0xd8404f),
        kind("spikes", 0x9aa3ad),
        kind("rat", 0xa08468, order::monster),
        kind("bat", 0x8a6fb0, order::monster),
        kind("slime", 0x6dbb4a, order::monster),
        kind("spider", 0xb0504a, order::monster),
        kind("goblin", 0x86a83c, order::monster),
        kind("ghost", 0xb4d9e8, order::monster),
        kind("pillar", 0xb3ab9a, order::usual, true),
        kind("torch", 0xf08c28),
        kind("skeleton", 0xe6dfcb),
        kind("barrel", 0xa9743f),
        kind("rubble", 0xa39c8e),
        kind("mushroom", 0xc96a8d),
    };
    return all;
}

const Kind& kindOf(const Word& id) {
    static const Kind unknown;
    const auto all = builtInKinds();
    const auto found = std::ranges::find(all, id, &Kind::id);
    return found == all.end() ? unknown : *found;
}

} // namespace undercroft
