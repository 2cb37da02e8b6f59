// Text that is mostly short and mostly compared: ids, item kinds and key names.
#pragma once

#include <boost/config.hpp>
#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace undercroft {

/// Holds any text and orders it bytewise. It is plain bytes to copy: up to eight are held in place and
/// compare as one integer, and each longer text is stored once for the whole process.
class Word {
public:
    Word() = default;
    explicit Word(std::string_view text) {
        text.copy(head_.data(), head_.size());
        if (text.size() > head_.size() || text.find('\0') != std::string_view::npos)
            whole_ = intern(text);
    }

    std::string_view text() const {
        return whole_ ? *whole_ : std::string_view(head_.data(), head_.size() - std::countr_zero(rank()) / 8);
    }
    bool empty() const { return *this == Word(); }

    friend bool operator==(const Word& a, const Word& b) {
        return a.rank() == b.rank() && a.whole_ == b.whole_;
    }
    friend bool operator==(const Word& a, std::string_view b) { return a.text() == b; }
    BOOST_FORCEINLINE friend bool operator<(const Word& a, const Word& b) {
        if (a.whole_ != b.whole_ && a.rank() == b.rank()) [[unlikely]]
            return compareWhole(a, b) < 0;
        return a.rank() < b.rank();
    }
    friend std::strong_ordering operator<=>(const Word& a, const Word& b) {
        if (a.whole_ != b.whole_ && a.rank() == b.rank()) [[unlikely]]
            return compareWhole(a, b);
        return a.rank() <=> b.rank();
    }

    struct Hash {
        std::size_t operator()(const Word& word) const {
            return word.rank() ^ std::hash<const std::string*>{}(word.whole_);
        }
    };

private:
    static const std::string* intern(std::string_view text);
    static std::strong_ordering compareWhole(const Word& a, const Word& b);
    std::uint64_t rank() const { return boost::endian::big_to_native(std::bit_cast<std::uint64_t>(head_)); }

    std::array<char, 8> head_{};
    const std::string* whole_ = nullptr;
};

} // namespace undercroft
