// Spreads a loop over the cores.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace undercroft {

/// Calls `work(i)` for each i from 0 up to `count`, and rethrows what it throws. `threads` 0 means all cores.
template <class Work>
void parallelFor(int count, int threads, Work work) {
    std::atomic<int> next = 0;
    const auto run = [&] {
        for (int i = next++; i < count; i = next++)
            work(i);
    };
    if (threads == 0)
        threads = static_cast<int>(std::thread::hardware_concurrency());
    std::vector<std::future<void>> others;
    for (int i = 1; i < std::min(threads, count); ++i)
        others.push_back(std::async(std::launch::async, run));
    run();
    for (std::future<void>& other : others)
        other.get();
}

} // namespace undercroft
