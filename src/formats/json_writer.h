// Writes JSON straight into text, laid out for people and for git: one thing a line.
#pragma once

#include "geometry/area.h"
#include "model/details.h"

#include <boost/json/value.hpp>

#include <concepts>

namespace undercroft {

class JsonWriter {
public:
    void value(bool flag) { item(flag ? "true" : "false"); }
    void value(std::int64_t number);
    void value(int number) { value(std::int64_t{number}); }
    /// In the fewest digits that read back the same, and never as a whole number.
    void value(double number);
    void value(std::string_view text);
    void value(const std::string& text) { value(std::string_view(text)); }
    void value(const char* text) { value(std::string_view(text)); }
    void value(const Foreign& foreign) { item(foreign.json); }
    void value(const boost::json::value& tree);
    void value(Cell cell);
    void value(const Box& box);
    void value(const Area& area) { value(area.boxes()); }
    template <class... Types>
    void value(const std::variant<Types...>& choice) {
        std::visit([this](const auto& chosen) { this->value(chosen); }, choice);
    }
    template <class T>
    void value(const std::map<std::string, T>& fields) {
        object([&] {
            for (const auto& [name, content] : fields)
                field(name, content);
        });
    }
    template <class Range>
        requires requires(const Range& range) { range.begin(); }
    void value(const Range& range) {
        list([&] {
            for (const auto& element : range)
                value(element);
        });
    }

    void key(std::string_view name);

    template <class T>
    void field(std::string_view name, const T& content) {
        key(name);
        value(content);
    }

    /// Leaves the field out if it has its usual value.
    template <class T>
    void fieldUnless(std::string_view name, const T& content, const T& usual = {}) {
        if (content != usual)
            field(name, content);
    }

    template <std::invocable Fill>
    void object(Fill fill) {
        enclose("{", fill, '}');
    }
    template <std::invocable Fill>
    void list(Fill fill) {
        enclose("[", fill, ']');
    }

    /// Starts the next key or value on a line of its own.
    void breakLine(int indent) { indent_ = oneLine_ ? 0 : indent; }
    template <std::invocable Fill>
    void onOneLine(Fill fill) {
        const bool was = std::exchange(oneLine_, true);
        fill();
        oneLine_ = was;
    }

    /// A field that lists the range's elements, one a line.
    template <class Range, class Write>
    void lines(std::string_view name, Range&& range, Write write) {
        breakLine(1);
        key(name);
        list([&] {
            for (const auto& element : std::forward<Range>(range)) {
                breakLine(2);
                write(element);
            }
            if (!oneLine_)
                text_ += "\n ";
        });
    }

    std::string take() { return std::move(text_); }

private:
    void item(std::string_view json);

    template <class Fill>
    void enclose(std::string_view open, Fill fill, char close) {
        item(open);
        needsComma_ = false;
        fill();
        text_ += close;
        needsComma_ = true;
    }

    std::string text_;
    bool needsComma_ = false;
    bool oneLine_ = false;
    int indent_ = 0;
};

} // namespace undercroft
