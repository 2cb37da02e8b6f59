#include "formats/json_writer.h"

#include <boost/json/serialize.hpp>

#include <charconv>
#include <cmath>

namespace undercroft {

void JsonWriter::item(std::string_view json) {
    if (needsComma_)
        text_ += ',';
    if (indent_ > 0)
        text_.append(1, '\n').append(indent_, ' ');
    else if (needsComma_)
        text_ += ' ';
    text_ += json;
    indent_ = 0;
    needsComma_ = true;
}

void JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ": ";
    needsComma_ = false;
}

void JsonWriter::value(std::int64_t number) {
    std::array<char, 24> digits{};
    item({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

void JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        item(number > 0 ? "1e999" : "-1e999");
        return;
    }
    std::array<char, 32> digits{};
    const std::string_view text(digits.data(),
                                std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    item(text);
    if (text.find_first_of(".e") == std::string_view::npos)
        text_ += ".0";
}

void JsonWriter::value(std::string_view text) {
    const auto needsEscape = [](unsigned char letter) {
        return letter < ' ' || letter == '"' || letter == '\\';
    };
    if (std::ranges::any_of(text, needsEscape)) {
        item(boost::json::serialize(boost::json::string_view(text)));
        return;
    }
    item("\"");
    text_ += text;
    text_ += '"';
}

void JsonWriter::value(const boost::json::value& tree) {
    if (const auto* fields = tree.if_object()) {
        object([&] {
            for (const auto& each : *fields)
                field(each.key(), each.value());
        });
    } else if (const auto* elements = tree.if_array()) {
        value(std::span(elements->data(), elements->size()));
    } else if (const auto* number = tree.if_double()) {
        value(*number);
    } else {
        item(boost::json::serialize(tree));
    }
}

void JsonWriter::value(Cell cell) {
    value(std::array{cell.x, cell.y});
}

void JsonWriter::value(const Box& box) {
    value(std::array{box.left(), box.top(), box.width(), box.height()});
}

} // namespace undercroft
