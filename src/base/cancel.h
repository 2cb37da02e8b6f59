// Lets long work be called off from another thread.
#pragma once

#include <atomic>
#include <exception>

namespace undercroft {

struct Cancelled : std::exception {};

class Cancel {
public:
    /// Never cancels.
    Cancel() = default;
    explicit Cancel(const std::atomic<bool>& flag) : flag_(&flag) {}

    /// Throws Cancelled once the flag is raised.
    void check() const {
        if (flag_ && *flag_)
            throw Cancelled();
    }

private:
    const std::atomic<bool>* flag_ = nullptr;
};

} // namespace undercroft
