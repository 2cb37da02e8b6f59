// The difference between two levels: what an undo step holds, and what a view is told has changed.
#pragma once

#include "model/level.h"

namespace undercroft {

/// `before` is unset for a thing that was added, and `after` for one that was erased.
template <class Thing>
struct Change {
    Shared<Thing> before;
    Shared<Thing> after;

    const Id<Thing>& id() const { return (before.get() ? before : after)->id; }
};

template <class Thing>
using Changes = std::vector<Change<Thing>>;

class Patch {
public:
    Patch() = default;
    /// When one level is an edited copy of the other, this costs about as much as the edit did.
    Patch(const Level& before, const Level& after);

    bool empty() const;
    bool changesHeader() const { return header_.has_value(); }

    /// In order of id.
    template <class Thing>
    const Changes<Thing>& changes() const {
        return std::get<Changes<Thing>>(changes_);
    }

    void apply(Level& level) const;
    Patch reversed() const;

private:
    std::optional<std::pair<Shared<Header>, Shared<Header>>> header_;
    PerThing<Changes> changes_;
};

} // namespace undercroft
