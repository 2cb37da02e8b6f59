#include "base/random.h"

#include <random>
#include <string>

namespace undercroft {

Random Random::unseeded() {
    std::random_device device;
    return {std::to_string(device()), std::to_string(device())};
}

} // namespace undercroft
