// Ids: opaque text in a file, a type of their own for each kind of thing in the code.
#pragma once

#include "base/word.h"

namespace undercroft {

template <class Thing>
struct Id : Word {
    using Word::Word;
    Id() = default;
    explicit Id(const Word& word) : Word(word) {}
};

struct Room;
struct Hallway;
struct Door;
struct Item;
struct Zone;
struct Terrain;

using RoomId = Id<Room>;
using HallwayId = Id<Hallway>;
using DoorId = Id<Door>;
using ItemId = Id<Item>;
using ZoneId = Id<Zone>;
using TerrainId = Id<Terrain>;

} // namespace undercroft
