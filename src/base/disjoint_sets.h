// Union-find over the numbers 0 to n - 1.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace undercroft {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t size = 0) : parent_(size, -1) {}

    std::size_t size() const { return parent_.size(); }

    /// The member that stands for the set.
    int find(int member) const {
        while (parent_[member] >= 0)
            member = parent_[member];
        return member;
    }
    bool together(int a, int b) const { return find(a) == find(b); }
    int sizeOf(int member) const { return -parent_[find(member)]; }

    /// False if they were together already.
    bool unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b)
            return false;
        if (parent_[a] > parent_[b])
            std::swap(a, b);
        parent_[a] += parent_[b];
        parent_[b] = a;
        return true;
    }

private:
    std::vector<int> parent_; ///< For a set's root, minus its size.
};

} // namespace undercroft
