// Takes the fields of an object one by one, so that those left over can be kept.
#pragma once

#include "formats/json_reader.h"

namespace undercroft {

class JsonFields {
public:
    explicit JsonFields(const JsonNode& node) : node_(node) {}

    const JsonNode& node() const { return node_; }

    std::optional<JsonNode> take(std::string_view name) {
        known_.push_back(name);
        std::optional<JsonNode> found = node_.find(name);
        taken_ += found && std::ranges::count(known_, name) == 1 ? 1 : 0;
        return found;
    }
    JsonNode need(std::string_view name) {
        const std::optional<JsonNode> found = take(name);
        return found ? *found : node_[name];
    }
    template <class Visit>
    void takeEach(std::string_view name, Visit visit) {
        if (take(name))
            node_.forEach(name, visit);
    }
    std::string text(std::string_view name, std::string fallback = {}) {
        const auto found = take(name);
        return found ? found->toText() : std::move(fallback);
    }
    bool flag(std::string_view name, bool fallback = false) {
        const auto found = take(name);
        return found ? found->toBool() : fallback;
    }
    std::optional<int> number(std::string_view name, int least, int most) {
        const auto found = take(name);
        return found ? std::optional(found->toInt(least, most)) : std::nullopt;
    }
    template <class Enum>
    Enum choice(std::string_view name, std::span<const std::string_view> names, Enum fallback) {
        const auto found = take(name);
        return found ? static_cast<Enum>(found->toChoice(names)) : fallback;
    }

    bool allTaken() const { return taken_ == node_.value().get_object().size(); }

    /// The fields that were not taken, by name, so that the order of keys in a file does not matter.
    std::vector<ForeignField> rest() const {
        std::vector<ForeignField> foreign;
        node_.forEachField([&](std::string_view name, const JsonNode& value) {
            if (std::ranges::find(known_, name) == known_.end())
                foreign.push_back({std::string(name), value.toForeign()});
        });
        std::ranges::sort(foreign, {}, &ForeignField::name);
        return foreign;
    }

private:
    const JsonNode& node_;
    boost::container::small_vector<std::string_view, 16> known_;
    std::size_t taken_ = 0;
};

} // namespace undercroft
