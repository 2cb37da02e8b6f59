#include "model/id.h"

namespace undercroft {

Word drawId(char prefix, std::uint64_t bits, const Word& near) {
    static constexpr std::string_view digits = "0123456789abcdefghjkmnpqrstvwxyz";
    constexpr unsigned digitBits = 5;
    constexpr std::size_t borrowed = 3;
    static constexpr auto isDigit = [] {
        std::array<bool, 256> table{};
        for (const char digit : digits)
            table[digit] = true;
        return table;
    }();
    std::array<char, 8> id{prefix};
    for (std::size_t i = 1; i < id.size(); ++i)
        id[i] = digits[bits >> (64 - digitBits * i) & (digits.size() - 1)];
    if (const std::string_view text = near.text(); text.size() == id.size())
        for (std::size_t i = 1; i <= borrowed; ++i)
            id[i] = isDigit[static_cast<unsigned char>(text[i])] ? text[i] : id[i];
    return Word({id.data(), id.size()});
}

} // namespace undercroft
