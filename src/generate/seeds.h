// Seeds, which are numbers or words.
#pragma once

#include "base/random.h"

#include <string>

namespace undercroft {

/// One that is easy to read out and to type.
std::string randomSeed(Random& random);
std::string randomSeed();

/// The number at the end goes up by one: 41 is followed by 42, "crypt" by "crypt1", and that by "crypt2".
std::string nextSeed(std::string seed);

} // namespace undercroft
