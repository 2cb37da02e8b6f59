#include "generate/seeds.h"

#include <charconv>

namespace undercroft {

std::string randomSeed(Random& random) {
    return std::to_string(random.between(100'000, 999'999));
}

std::string randomSeed() {
    Random random = Random::unseeded();
    return randomSeed(random);
}

std::string nextSeed(std::string seed) {
    std::int64_t number = 0;
    const char* const end = seed.data() + seed.size();
    if (std::from_chars(seed.data(), end, number).ptr == end && number < 0)
        return std::to_string(number + 1);
    // Digit by digit, so that a seed of any length counts on.
    std::size_t place = seed.size();
    for (; place > 0 && seed[place - 1] == '9'; --place)
        seed[place - 1] = '0';
    if (place > 0 && seed[place - 1] >= '0' && seed[place - 1] < '9')
        ++seed[place - 1];
    else
        seed.insert(place, 1, '1');
    return seed;
}

} // namespace undercroft
