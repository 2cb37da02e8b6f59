#include "formats/json_reader.h"

#include "formats/json_writer.h"
#include "model/limits.h"
#include "text/names.h"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parser.hpp>

#include <cmath>

namespace undercroft {

boost::json::value parseJson(std::string_view utf8) {
    boost::json::parse_options options;
    options.max_depth = limits::nesting;
    options.allow_comments = true;
    options.allow_trailing_commas = true;
    boost::json::parser parser({}, options);
    parser.reset(boost::json::make_shared_resource<boost::json::monotonic_resource>());
    boost::system::error_code error;
    // Boost.JSON 1.81 gives a count far past the end where the text stops in a comment after a colon.
    const std::size_t stop = std::min(parser.write(utf8.data(), utf8.size(), error), utf8.size());
    if (!error)
        return parser.release();

    // Where two git branches each added a last line to a list, keeping both leaves out a comma.
    if (utf8.find("}\n  {") != std::string_view::npos || utf8.find("}\r\n  {") != std::string_view::npos)
        return parseJson(QByteArrayView(utf8)
                             .toByteArray()
                             .replace("}\n  {", "},\n  {")
                             .replace("}\r\n  {", "},\r\n  {")
                             .toStdString());

    const auto line = std::ranges::count(utf8.substr(0, stop), '\n') + 1;
    const std::string_view rest = utf8.substr(utf8.substr(0, stop).rfind('\n') + 1);
    QString cause = JsonNode::tr("this is not valid JSON, near “%1”")
                        .arg(toQString(utf8.substr(stop, 24)).section(u'\n', 0, 0).trimmed());
    if (rest.starts_with("<<<<<<<") || rest.starts_with("=======") || rest.starts_with(">>>>>>>"))
        cause = JsonNode::tr("there are git conflict marks; finish the merge first");
    else if (error == boost::json::error::too_deep)
        cause = JsonNode::tr("lists and objects are nested more than %1 deep").arg(limits::nesting);
    else if (stop >= utf8.size())
        cause = JsonNode::tr("the file ends too soon");
    throw FileError(JsonNode::tr("line %1: %2").arg(line).arg(cause));
}

const boost::json::object& JsonNode::object() const {
    if (!value_->is_object())
        expected(tr("an object"));
    return value_->get_object();
}

std::optional<JsonNode> JsonNode::find(std::string_view field) const {
    const auto* found = object().find(field);
    if (found == object().end() || found->value().is_null())
        return std::nullopt;
    return JsonNode(found->value(), this, found->key(), 0);
}

JsonNode JsonNode::operator[](std::string_view field) const {
    if (const auto found = find(field))
        return *found;
    fail(tr("“%1” is missing").arg(toQString(field)));
}

std::size_t JsonNode::size() const {
    if (!value_->is_array())
        expected(tr("a list"));
    return value_->get_array().size();
}

JsonNode JsonNode::at(std::size_t index) const {
    if (index >= size())
        fail(tr("the list is too short"));
    return {value_->get_array()[index], this, {}, index};
}

bool JsonNode::toBool() const {
    if (!value_->is_bool())
        expected(tr("true or false"));
    return value_->get_bool();
}

double JsonNode::toDouble() const {
    bool isNumber = value_->is_number();
    double number = isNumber ? value_->to_number<double>() : 0;
    if (value_->is_string())
        number = toQString(value_->get_string()).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number))
        expected(tr("a number"));
    return number;
}

std::int64_t JsonNode::toInt64(std::int64_t least, std::int64_t most) const {
    const double number = toDouble();
    if (number < static_cast<double>(least) || number > static_cast<double>(most) ||
        number != std::floor(number))
        expected(tr("a whole number from %1 to %2").arg(least).arg(most));
    return static_cast<std::int64_t>(number);
}

int JsonNode::toCoordinate() const {
    return toInt(-limits::coordinate, limits::coordinate);
}

std::string JsonNode::toText() const {
    if (value_->is_string())
        return std::string(value_->get_string());
    if (!value_->is_number())
        expected(tr("text"));
    return value_->is_double() ? QString::number(value_->get_double(), 'g', 17).toStdString()
                               : toForeign().json;
}

std::size_t JsonNode::toChoice(std::span<const std::string_view> names) const {
    const std::string text = toText();
    for (std::size_t i = 0; i < names.size(); ++i)
        if (text == names[i] || boost::iequals(text, names[i], std::locale::classic()))
            return i;
    expected(tr("one of %1").arg(listOf(names)));
}

Cell JsonNode::toCell() const {
    if (!value_->is_array() || size() != 2)
        expected(tr("[x, y]"));
    return {at(0).toCoordinate(), at(1).toCoordinate()};
}

Box JsonNode::toBox() const {
    if (!value_->is_array() || size() != 4)
        expected(tr("[x, y, width, height]"));
    const int longest = limits::world().width();
    const Cell corner{at(0).toCoordinate(), at(1).toCoordinate()};
    const int width = at(2).toInt(1, longest);
    return inWorld({corner.x, corner.y, width, at(3).toInt(1, longest)});
}

Box JsonNode::inWorld(const Box& box) const {
    if (!limits::world().contains(box))
        fail(tr("it reaches past ±%1").arg(limits::coordinate));
    return box;
}

Area JsonNode::toArea() const {
    boost::container::small_vector<Box, 4> boxes;
    for (std::size_t i = 0; i < size(); ++i)
        boxes.push_back(at(i).toBox());
    return Area(std::span(boxes.data(), boxes.size()));
}

Foreign JsonNode::toForeign() const {
    JsonWriter writer;
    writer.value(*value_);
    return {writer.take()};
}

QString JsonNode::path() const {
    QString text;
    for (const JsonNode* node = this; node->parent_; node = node->parent_)
        text.prepend(node->field_.data() ? u'.' + toQString(node->field_)
                                         : QStringLiteral("[%1]").arg(node->index_));
    return text.startsWith(u'.') ? text.mid(1) : text;
}

void JsonNode::fail(const QString& cause) const {
    throw FileError(parent_ ? QStringLiteral("%1: %2").arg(path(), cause) : cause);
}

void JsonNode::expected(const QString& what) const {
    constexpr int longest = 40;
    const QString found = toQString(toForeign().json);
    fail(tr("expected %1, but found %2")
             .arg(what, found.size() > longest ? found.left(longest) + u'…' : found));
}

} // namespace undercroft
