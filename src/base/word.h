// Text that is mostly short and mostly compared: ids, item kinds and key names.
#pragma once

#include "base/shared.h"

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace undercroft {

/// Holds any text and orders it bytewise. Up to eight bytes need no allocation and compare as one integer.
class Word {
public:
    Word() = default;
    explicit Word(std::string_view text) {
        text.copy(head_.data(), head_.size());
        if (text.size() > head_.size() || text.find('\0') != std::string_view::npos)
            whole_ = Shared(std::string(text));
    }

    std::string_view text() const {
        return whole_.get() ? *whole_ : std::string_view(head_.begin(), std::ranges::find(head_, '\0'));
    }
    bool empty() const { return rank() == 0 && !whole_.get(); }

    friend bool operator==(const Word& a, const Word& b) {
        return a.rank() == b.rank() && a.whole_ == b.whole_;
    }
    friend bool operator==(const Word& a, std::string_view b) { return a.text() == b; }
    friend std::strong_ordering operator<=>(const Word& a, const Word& b) {
        return a.rank() != b.rank() ? a.rank() <=> b.rank() : *a.whole_ <=> *b.whole_;
    }

    struct Hash {
        std::size_t operator()(const Word& word) const {
            return word.whole_.get() ? std::hash<std::string>{}(*word.whole_) : word.rank();
        }
    };

private:
    std::uint64_t rank() const { return boost::endian::big_to_native(std::bit_cast<std::uint64_t>(head_)); }

    std::array<char, 8> head_{};
    Shared<std::string> whole_;
};

} // namespace undercroft
