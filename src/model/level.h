// A whole level, as a value. A copy costs a few pointers, so edits and other threads work on copies.
#pragma once

#include "base/random.h"
#include "model/header.h"
#include "model/table.h"
#include "model/things.h"

#include <functional>

namespace undercroft {

/// Names a thing that belongs to another, and sorts by the owner first.
struct Link {
    Word owner;
    Word thing;

    friend bool operator==(const Link&, const Link&) = default;
    friend bool operator<(const Link& a, const Word& b) { return a.owner < b; }
    friend bool operator<(const Link& a, const Link& b) {
        return a.owner == b.owner ? a.thing < b.thing : a.owner < b.owner;
    }
};

template <class Thing>
using Links = SortedMap<Link, const Thing*>;

/// Keeps its own indexes right, and no more: whoever erases a room also erases its hallways.
class Level {
public:
    const Header& header() const { return *header_; }
    Header& editHeader() { return header_.edit(); }
    const Recipe& recipe() const { return header_->recipe; }

    template <class Thing>
    const Table<Thing>& table() const {
        return std::get<Table<Thing>>(tables_);
    }
    const Table<Room>& rooms() const { return table<Room>(); }
    const Table<Hallway>& hallways() const { return table<Hallway>(); }
    const Table<Door>& doors() const { return table<Door>(); }
    const Table<Item>& items() const { return table<Item>(); }
    const Table<Zone>& zones() const { return table<Zone>(); }
    const Table<Terrain>& terrain() const { return table<Terrain>(); }

    /// Throws std::out_of_range if there is no such thing.
    template <class Thing>
    const Thing& operator[](const Id<Thing>& id) const {
        return table<Thing>()[id];
    }

    Found<Hallway> hallwaysOf(const RoomId& room) const;
    Found<Door> doorsOf(const HallwayId& hallway) const;
    Found<Hallway> brokenHallways() const;

    /// Adds the thing, or replaces the one with its id.
    template <class Thing>
    void put(Thing thing) {
        const Id<Thing> id = thing.id;
        replace(id, Shared(std::move(thing)));
    }

    /// Calls `edit` on a copy of the thing, and puts that.
    template <class Thing, class Edit>
    void change(const Id<Thing>& id, Edit edit) {
        Thing thing = (*this)[id];
        edit(thing);
        put(std::move(thing));
    }

    /// The same for an edit that moves nothing and links nothing. It needs no copy the second time.
    template <class Thing, class Edit>
    void amend(const Id<Thing>& id, Edit edit) {
        const Id<Thing> present = (*this)[id].id;
        if (Shared<Thing>& thing = std::get<Table<Thing>>(tables_).byId_.edit(present); thing.isOwn())
            edit(thing.edit());
        else
            change(present, edit);
    }
    template <class Thing>
    void erase(const Id<Thing>& id) {
        replace(id, {});
    }

    /// An id that is not in use, drawn from the stream. It sorts close to `near`, if that is given.
    template <class Thing>
    Id<Thing> freshId(Random& random, const Word& near = {}) const {
        Id<Thing> id(drawId(Thing::idPrefix, random(), near));
        while (table<Thing>().find(id))
            id = Id<Thing>(drawId(Thing::idPrefix, random()));
        return id;
    }

private:
    friend class Patch;

    template <class Thing>
    void replace(const Id<Thing>& id, Shared<Thing> fresh);
    void relink(const Hallway* old, const Hallway* fresh);
    void relink(const Door* old, const Door* fresh);

    Shared<Header> header_;
    PerThing<Table> tables_;
    Links<Hallway> hallwaysByRoom_; ///< Broken ones are also listed under the empty id.
    Links<Door> doorsByHallway_;
};

} // namespace undercroft
