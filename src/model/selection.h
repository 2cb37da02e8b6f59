// Any mixture of things, by id. Free to copy, like the level.
#pragma once

#include "model/level.h"

namespace undercroft {

template <class Thing>
using Ids = std::set<Id<Thing>>;

class Selection {
public:
    Selection() = default;
    explicit Selection(const ThingId& id) {
        std::visit([this](const auto& own) { add(own); }, id);
    }

    template <class Thing>
    const Ids<Thing>& of() const {
        return *std::get<SharedIds<Thing>>(ids_);
    }
    template <class Thing>
    Ids<Thing>& edit() {
        return std::get<SharedIds<Thing>>(ids_).edit();
    }
    template <class Thing>
    bool contains(const Id<Thing>& id) const {
        return of<Thing>().contains(id);
    }
    template <class Thing>
    void add(const Id<Thing>& id) {
        edit<Thing>().insert(edit<Thing>().end(), id);
    }

    std::size_t size() const {
        return std::apply([](const auto&... sets) { return (sets->size() + ...); }, ids_);
    }
    bool empty() const { return size() == 0; }

    /// Calls `visit` with each id.
    template <class Visit>
    void forEach(Visit visit) const {
        forEachThingType([&]<class Thing> { std::ranges::for_each(of<Thing>(), std::ref(visit)); });
    }

    void add(const Selection& other) {
        other.forEach([&](const auto& id) { add(id); });
    }
    Selection without(const Selection& other) const {
        Selection rest;
        forEachThingType([&]<class Thing> {
            Ids<Thing>& ids = rest.edit<Thing>();
            std::ranges::set_difference(of<Thing>(), other.of<Thing>(), std::inserter(ids, ids.end()));
        });
        return rest;
    }
    bool contains(const Selection& other) const {
        bool all = true;
        other.forEach([&](const auto& id) { all = all && contains(id); });
        return all;
    }

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    template <class Thing>
    using SharedIds = Shared<Ids<Thing>>;

    PerThing<SharedIds> ids_;
};

} // namespace undercroft
