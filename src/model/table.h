// All the things of one kind, by id and by place.
#pragma once

#include "geometry/spatial_index.h"
#include "model/id.h"

#include <boost/container/small_vector.hpp>

#include <ranges>
#include <stdexcept>

namespace undercroft {

/// Things in a level. They stay valid until they are replaced or erased.
template <class Thing>
using Found = boost::container::small_vector<const Thing*, 8>;

template <class Thing>
class Table {
public:
    std::size_t size() const { return byId_.size(); }
    bool empty() const { return byId_.empty(); }

    /// In order of id.
    auto all() const {
        return byId_ | std::views::transform([](const auto& entry) -> const Thing& { return *entry.value; });
    }

    const Thing* find(const Id<Thing>& id) const {
        const Shared<Thing>* found = byId_.find(id);
        return found ? found->get() : nullptr;
    }

    const Thing& operator[](const Id<Thing>& id) const {
        if (const Thing* found = find(id))
            return *found;
        throw std::out_of_range(std::string(id.text()));
    }

    /// Whether `test` holds for some thing with a cell in the window.
    template <class Test>
    bool any(const Box& window, Test test) const {
        return byPlace_.any(window, [&](const Box& /*bounds*/, const Thing* thing) {
            return thing->intersects(window) && test(*thing);
        });
    }
    bool any(const Box& window) const {
        return any(window, [](const Thing&) { return true; });
    }

    template <class Visit>
    void forEachIn(const Box& window, Visit visit) const {
        any(window, [&](const Thing& thing) {
            visit(thing);
            return false;
        });
    }

    /// The things with a cell in the window.
    Found<Thing> in(const Box& window) const {
        Found<Thing> found;
        forEachIn(window, [&](const Thing& thing) { found.push_back(&thing); });
        return found;
    }

    /// A thing on this cell, or null.
    const Thing* at(Cell cell) const {
        const Found<Thing> found = in(Box(cell));
        return found.empty() ? nullptr : found.front();
    }

    /// See SortedMap::differences.
    template <class Report>
    static void differences(const Table& before, const Table& after, Report report) {
        ById::differences(before.byId_, after.byId_, report);
    }

private:
    friend class Level;
    using ById = SortedMap<Id<Thing>, Shared<Thing>>;

    /// An unset `fresh` erases. Returns what the table held under that id.
    Shared<Thing> replace(Id<Thing> id, Shared<Thing> fresh) {
        const Thing* thing = fresh.get();
        Shared<Thing> old =
            (thing ? byId_.put(id, std::move(fresh)) : byId_.erase(id)).value_or(Shared<Thing>());
        if (old.get() && (!thing || thing->bounds() != old->bounds()))
            byPlace_.erase(old->bounds(), id);
        if (thing)
            byPlace_.put(thing->bounds(), id, thing);
        return old;
    }

    ById byId_;
    SpatialIndex<const Thing*> byPlace_;
};

} // namespace undercroft
