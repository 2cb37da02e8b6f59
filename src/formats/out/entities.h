// Rooms, doors, items and terrain as flat records, which is how map editors and engines want them.
#pragma once

#include "model/level.h"

#include <QStringList>

namespace undercroft {

struct Entity {
    enum class Type : std::uint8_t { Room, Door, Item, Terrain };

    Type type;
    Word id;
    std::string kind; ///< Of the door, the item or the room.
    std::string name;
    Area area;
    Properties properties;
    Word keyId; ///< For a lock, the first key that opens it.
};

inline constexpr std::array<std::string_view, 4> entityTypeNames{"room", "door", "item", "terrain"};

/// Those in the frame, with items in drawing order. Adds notices of what such formats leave out.
std::vector<Entity> entitiesOf(const Level& level, const Box& frame, std::string_view extension,
                               QStringList& notices);

/// The level's own name, depth, message and so on.
Properties propertiesOf(const Level& level, const Box& frame);

/// The item's own over its kind's. A link to the next floor names the file that that floor is exported to.
Properties propertiesOf(const Level& level, const Item& item, std::string_view extension);

} // namespace undercroft
