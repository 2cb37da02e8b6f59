#include "base/word.h"

#include <mutex>
#include <unordered_set>

namespace undercroft {

const std::string* Word::intern(std::string_view text) {
    // Never destroyed, since other statics hold words.
    static auto* const texts = new std::unordered_set<std::string>();
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    return &*texts->emplace(text).first;
}

std::strong_ordering Word::compareWhole(const Word& a, const Word& b) {
    return a.text() <=> b.text();
}

} // namespace undercroft
