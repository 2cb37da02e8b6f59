// Stretches of a line, which is what areas are made of row by row.
#pragma once

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <cstdint>

namespace undercroft {

/// Half-open, like a Span, but long enough for many grid lines laid end to end.
struct Run {
    std::int64_t lo;
    std::int64_t hi;
};

using Runs = boost::container::small_vector<Run, 16>;

/// Calls `visit` in order with each longest run that `kept` covers and `cut` does not. Both are in order of
/// `lo`. Those in `kept` may overlap.
template <class Visit>
void forEachRun(const Runs& kept, const Runs& cut, Visit visit) {
    auto hole = cut.begin();
    for (auto next = kept.begin(); next != kept.end();) {
        Run run = *next;
        for (++next; next != kept.end() && next->lo <= run.hi; ++next)
            run.hi = std::max(run.hi, next->hi);
        for (; hole != cut.end() && hole->lo < run.hi; ++hole) {
            if (run.lo < hole->lo)
                visit(Run{run.lo, hole->lo});
            run.lo = std::max(run.lo, hole->hi);
            if (hole->hi > run.hi)
                break;
        }
        if (run.lo < run.hi)
            visit(run);
    }
}

} // namespace undercroft
