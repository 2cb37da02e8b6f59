// An ordered map in copy-on-write chunks, so that a copy is free and a change copies one chunk.
#pragma once

#include "base/shared.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

namespace undercroft {

template <class Key, class Value>
class SortedMap {
public:
    struct Entry {
        Key key;
        Value value;
    };

private:
    using Entries = std::vector<Entry>;
    struct Chunk {
        Key last;
        Shared<Entries> entries; ///< Never empty.
    };
    static constexpr std::ptrdiff_t chunkCapacity = 64;

public:
    class Iterator {
    public:
        using value_type = Entry;
        using difference_type = std::ptrdiff_t;

        Iterator() = default;
        const Entry& operator*() const { return *entry_; }
        const Entry* operator->() const { return entry_; }
        Iterator& operator++() {
            if (entry_ == &chunk_->entries->back())
                skipChunk();
            else
                ++entry_;
            return *this;
        }
        Iterator operator++(int) {
            const Iterator old = *this;
            ++*this;
            return old;
        }
        bool operator==(const Iterator& other) const { return entry_ == other.entry_; }

    private:
        friend SortedMap;
        Iterator(const Chunk* chunk, const Chunk* lastChunk, const Entry* entry)
            : chunk_(chunk), lastChunk_(lastChunk), entry_(entry) {}
        void skipChunk() { entry_ = chunk_ == lastChunk_ ? nullptr : (++chunk_)->entries->data(); }

        const Chunk* chunk_ = nullptr;
        const Chunk* lastChunk_ = nullptr;
        const Entry* entry_ = nullptr;
    };

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    Iterator begin() const {
        return empty() ? end()
                       : Iterator(chunks_->data(), &chunks_->back(), chunks_->front().entries->data());
    }
    Iterator end() const { return {}; }

    /// The first entry whose key is not less than `key`.
    Iterator lowerBound(const Key& key) const {
        const auto chunk = std::ranges::lower_bound(*chunks_, key, std::less{}, &Chunk::last);
        if (chunk == chunks_->end())
            return end();
        return {&*chunk, &chunks_->back(), &*position(*chunk->entries, key)};
    }

    const Value* find(const Key& key) const {
        const Iterator found = lowerBound(key);
        return found != end() && found->key == key ? &found->value : nullptr;
    }

    void put(const Key& key, Value value) {
        std::vector<Chunk>& chunks = chunks_.edit();
        if (chunks.empty())
            chunks.emplace_back(Chunk{key, {}}).entries.edit().reserve(chunkCapacity / 2);
        const auto chunk =
            std::ranges::lower_bound(chunks.begin(), chunks.end() - 1, key, std::less{}, &Chunk::last);
        Entries& entries = chunk->entries.edit();
        const auto place = position(entries, key);
        if (place != entries.end() && place->key == key) {
            place->value = std::move(value);
            return;
        }
        entries.insert(place, Entry{key, std::move(value)});
        ++size_;
        chunk->last = entries.back().key;
        if (std::ssize(entries) == chunkCapacity) {
            const auto middle = entries.begin() + chunkCapacity / 2;
            Chunk upper{chunk->last, {}};
            upper.entries.edit().reserve(chunkCapacity);
            std::move(middle, entries.end(), std::back_inserter(upper.entries.edit()));
            entries.erase(middle, entries.end());
            chunk->last = entries.back().key;
            chunks.insert(chunk + 1, std::move(upper));
        }
    }

    /// The key must be present.
    void erase(const Key& key) {
        std::vector<Chunk>& chunks = chunks_.edit();
        const auto chunk = std::ranges::lower_bound(chunks, key, std::less{}, &Chunk::last);
        Entries& entries = chunk->entries.edit();
        entries.erase(position(entries, key));
        --size_;
        if (entries.empty())
            chunks.erase(chunk);
        else
            chunk->last = entries.back().key;
    }

    /// Calls `report(before, after)` in key order for each key whose value differs, with null where it is
    /// absent. Chunks that the two maps still share are not looked into.
    template <class Report>
    static void differences(const SortedMap& before, const SortedMap& after, Report report) {
        if (before.chunks_.get() == after.chunks_.get())
            return;
        const Iterator done;
        Iterator a = before.begin();
        Iterator b = after.begin();
        while (a != done || b != done) {
            if (a == b) {
                a.skipChunk();
                b.skipChunk();
            } else if (b == done || (a != done && a->key < b->key)) {
                report(&a++->value, nullptr);
            } else if (a == done || b->key < a->key) {
                report(nullptr, &b++->value);
            } else {
                if (a->value != b->value)
                    report(&a->value, &b->value);
                ++a;
                ++b;
            }
        }
    }

private:
    static auto position(auto& entries, const Key& key) {
        return std::ranges::lower_bound(entries, key, std::less{}, &Entry::key);
    }

    Shared<std::vector<Chunk>> chunks_;
    std::size_t size_ = 0;
};

} // namespace undercroft
