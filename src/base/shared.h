// A copy-on-write value: copying is a pointer copy, and copies may be read on other threads.
#pragma once

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <utility>

namespace undercroft {

/// An unset Shared takes no memory and reads as a default T.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(const T& value) : node_(new Node(value)) {}
    explicit Shared(T&& value) : node_(new Node(std::move(value))) {}

    const T& operator*() const { return node_ ? node_->value : blank(); }
    const T* operator->() const { return &**this; }

    /// The value, or null if unset. Copies give the same address until one of them is edited.
    const T* get() const { return node_ ? &node_->value : nullptr; }

    /// Whether edit() would leave the value where it is.
    bool isOwn() const { return node_ && node_->use_count() == 1; }
    T& edit() {
        if (!isOwn())
            node_.reset(new Node(**this));
        return node_->value;
    }

    friend bool operator==(const Shared& a, const Shared& b) { return a.node_ == b.node_ || *a == *b; }

private:
    struct Node : boost::intrusive_ref_counter<Node> {
        explicit Node(const T& initial) : value(initial) {}
        explicit Node(T&& initial) : value(std::move(initial)) {}
        T value;
    };

    static const T& blank() {
        static const T value{};
        return value;
    }

    boost::intrusive_ptr<Node> node_;
};

} // namespace undercroft
