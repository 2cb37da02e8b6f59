// An ordered map in copy-on-write chunks, so that a copy is free and a change copies one chunk.
#pragma once

#include "base/shared.h"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>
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
            if (entry_ == lastEntry_)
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
            : chunk_(chunk), lastChunk_(lastChunk), entry_(entry), lastEntry_(&chunk->entries->back()) {}
        void skipChunk() {
            *this = chunk_ == lastChunk_ ? Iterator()
                                         : Iterator(chunk_ + 1, lastChunk_, chunk_[1].entries->data());
        }

        const Chunk* chunk_ = nullptr;
        const Chunk* lastChunk_ = nullptr;
        const Entry* entry_ = nullptr;
        const Entry* lastEntry_ = nullptr;
    };

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    Iterator begin() const {
        return empty() ? end()
                       : Iterator(chunks_->data(), &chunks_->back(), chunks_->front().entries->data());
    }
    Iterator end() const { return {}; }

    /// The first entry whose key is not less than `key`, which may be of any type that keys compare with.
    template <class Probe = Key>
    Iterator lowerBound(const Probe& key) const {
        if (empty() || chunks_->back().last < key)
            return end();
        const Chunk* chunk = chunkFor(*chunks_, key);
        return {chunk, &chunks_->back(), position(*chunk->entries, key)};
    }

    const Value* find(const Key& key) const {
        const Iterator found = lowerBound(key);
        return found != end() && found->key == key ? &found->value : nullptr;
    }

    /// The key must be there.
    Value& edit(const Key& key) {
        return position(chunkFor(chunks_.edit(), key)->entries.edit(), key)->value;
    }

    /// Returns the value that it replaces, if any.
    std::optional<Value> put(const Key& key, Value value) {
        std::vector<Chunk>& chunks = chunks_.edit();
        if (chunks.empty())
            chunks.emplace_back(Chunk{key, {}}).entries.edit().reserve(chunkCapacity / 2);
        Chunk* chunk = chunks.back().last < key ? &chunks.back() : chunkFor(chunks, key);
        Entries& entries = chunk->entries.edit();
        if (entries.empty() || chunk->last < key) {
            entries.push_back({key, std::move(value)});
            chunk->last = key;
        } else if (Entry* place = position(entries, key); place->key == key) {
            return std::exchange(place->value, std::move(value));
        } else {
            entries.insert(entries.begin() + (place - entries.data()), Entry{key, std::move(value)});
        }
        ++size_;
        if (std::ssize(entries) == chunkCapacity) {
            const auto middle = entries.begin() + chunkCapacity / 2;
            Chunk upper{chunk->last, {}};
            upper.entries.edit().reserve(chunkCapacity);
            std::move(middle, entries.end(), std::back_inserter(upper.entries.edit()));
            entries.erase(middle, entries.end());
            chunk->last = entries.back().key;
            chunks.insert(chunks.begin() + (chunk + 1 - chunks.data()), std::move(upper));
        }
        return std::nullopt;
    }

    /// Returns the value that it removes, if any.
    std::optional<Value> erase(const Key& key) {
        if (empty() || chunks_->back().last < key)
            return std::nullopt;
        std::vector<Chunk>& chunks = chunks_.edit();
        Chunk* chunk = chunkFor(chunks, key);
        Entries& entries = chunk->entries.edit();
        Entry* place = position(entries, key);
        if (place->key != key)
            return std::nullopt;
        std::optional<Value> old = std::move(place->value);
        entries.erase(entries.begin() + (place - entries.data()));
        --size_;
        if (entries.empty())
            chunks.erase(chunks.begin() + (chunk - chunks.data()));
        else
            chunk->last = entries.back().key;
        return old;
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
    /// The first element that is not before, or else the last. Unlike std::lower_bound, it has no branch that
    /// depends on the keys, which would be guessed wrong half of the time, and it reads three keys at once.
    static auto* firstNotBefore(auto& elements, auto isBefore) {
        const auto passed = [&](const auto& element) { return static_cast<std::size_t>(isBefore(element)); };
        auto* first = elements.data();
        std::size_t count = elements.size();
        for (std::size_t step = count / 4; step > 0; count -= 3 * step, step = count / 4)
            first +=
                step * (passed(first[step - 1]) + passed(first[2 * step - 1]) + passed(first[3 * step - 1]));
        for (; count > 1; --count)
            first += passed(*first);
        return first;
    }
    static auto* chunkFor(auto& chunks, const auto& key) {
        return firstNotBefore(chunks, [&](const Chunk& chunk) { return chunk.last < key; });
    }
    static auto* position(auto& entries, const auto& key) {
        return firstNotBefore(entries, [&](const Entry& entry) { return entry.key < key; });
    }

    Shared<std::vector<Chunk>> chunks_;
    std::size_t size_ = 0;
};

} // namespace undercroft
