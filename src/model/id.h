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

/// A letter and seven digits, in the order of `bits`. The first few digits are those of `near`, if it has
/// any.
///
/// Generated rooms take their ids in order of place, and what belongs to a room takes an id near the room's.
/// Work that goes through a large level by id then goes through it by place too, and stays in the processor's
/// cache.
Word drawId(char prefix, std::uint64_t bits, const Word& near = {});

} // namespace undercroft
