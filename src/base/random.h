// Random streams that give the same numbers on every platform and compiler.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <utility>
#include <vector>

namespace undercroft {

/// SplitMix64, which costs nothing to seed: every stage and every new hallway takes a stream of its own.
class Random {
public:
    using result_type = std::uint64_t;

    /// The stream that these words name, such as a seed and a stage.
    Random(std::initializer_list<std::string_view> name) {
        constexpr std::uint64_t fnvPrime = 0x100000001b3;
        for (const std::string_view word : name) {
            for (const char letter : word)
                state_ = (state_ ^ static_cast<unsigned char>(letter)) * fnvPrime;
            state_ = (*this)();
        }
    }

    explicit Random(std::uint64_t state) : state_(state) {}

    /// A stream that differs on every call, for what is made by hand.
    static Random unseeded();

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111eb;
        return z ^ (z >> 31U);
    }

    /// Both ends are included.
    int between(int low, int high) {
        // Scales 32 random bits to the range. The bias, one part in 2^32 of the range, is too small to show.
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<int>(low + static_cast<std::int64_t>(((*this)() >> 32U) * count >> 32U));
    }
    bool chance(int percent) { return between(0, 99) < percent; }

    template <class Values>
    void shuffle(Values& values) {
        for (int i = static_cast<int>(values.size()) - 1; i > 0; --i)
            std::swap(values[i], values[between(0, i)]);
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325;
};

} // namespace undercroft
