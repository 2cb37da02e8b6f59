#include "model/patch.h"

namespace undercroft {

Patch::Patch(const Level& before, const Level& after) {
    if (before.header_ != after.header_)
        header_.emplace(before.header_, after.header_);
    forEachThingType([&]<class Thing> {
        const auto record = [&](const Shared<Thing>* old, const Shared<Thing>* fresh) {
            std::get<Changes<Thing>>(changes_).push_back(
                {old ? *old : Shared<Thing>(), fresh ? *fresh : Shared<Thing>()});
        };
        Table<Thing>::differences(before.table<Thing>(), after.table<Thing>(), record);
    });
}

bool Patch::empty() const {
    return !header_ && std::apply([](const auto&... lists) { return (lists.empty() && ...); }, changes_);
}

void Patch::apply(Level& level) const {
    if (header_)
        level.header_ = header_->second;
    forEachThingType([&]<class Thing> {
        for (const Change<Thing>& change : changes<Thing>())
            level.replace(change.id(), change.after);
    });
}

Patch Patch::reversed() const {
    Patch back = *this;
    if (back.header_)
        std::swap(back.header_->first, back.header_->second);
    forEachThingType([&]<class Thing> {
        for (Change<Thing>& change : std::get<Changes<Thing>>(back.changes_))
            std::swap(change.before, change.after);
    });
    return back;
}

} // namespace undercroft
