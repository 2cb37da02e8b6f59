// Reads JSON as people write it, and says exactly where it is wrong.
#pragma once

#include "formats/file_error.h"
#include "geometry/area.h"
#include "model/details.h"

#include <QCoreApplication>

#include <boost/json/value.hpp>

namespace undercroft {

/// Comments and trailing commas are allowed. Throws FileError with the line.
boost::json::value parseJson(std::string_view utf8);

/// A value that knows its place in the document. Each accessor throws FileError, with that place, if the
/// value is not what is asked for. A node must not outlive the one that it came from.
class JsonNode {
    Q_DECLARE_TR_FUNCTIONS(JsonNode)
public:
    explicit JsonNode(const boost::json::value& root) : value_(&root) {}

    const boost::json::value& value() const { return *value_; }

    /// Nothing for a field that is absent or null.
    std::optional<JsonNode> find(std::string_view field) const;
    JsonNode operator[](std::string_view field) const;
    bool has(std::string_view field) const { return value_->is_object() && find(field); }

    std::size_t size() const;
    JsonNode at(std::size_t index) const;

    /// Visits the elements of a list field. An absent field is an empty list.
    template <class Visit>
    void forEach(std::string_view field, Visit visit) const {
        if (const auto list = find(field))
            for (std::size_t i = 0; i < list->size(); ++i)
                visit(list->at(i));
    }

    /// Visits each field of an object, with its name.
    template <class Visit>
    void forEachField(Visit visit) const {
        for (const auto& field : object())
            visit(std::string_view(field.key()), JsonNode(field.value(), this, field.key(), 0));
    }

    bool toBool() const;
    /// Also takes 5.0 and "5".
    double toDouble() const;
    std::int64_t toInt64(std::int64_t least, std::int64_t most) const;
    int toInt(int least, int most) const { return static_cast<int>(toInt64(least, most)); }
    int toCoordinate() const;
    /// Also takes a number.
    std::string toText() const;
    /// The index of the name, in any letter case.
    std::size_t toChoice(std::span<const std::string_view> names) const;
    Cell toCell() const;
    Box toBox() const;
    Area toArea() const;
    Foreign toForeign() const;

    /// Checks that a box read from this node lies within the limits.
    Box inWorld(const Box& box) const;

    [[noreturn]] void fail(const QString& cause) const;

private:
    JsonNode(const boost::json::value& value, const JsonNode* parent, std::string_view field,
             std::size_t index)
        : value_(&value), parent_(parent), field_(field), index_(index) {}

    const boost::json::object& object() const;
    [[noreturn]] void expected(const QString& what) const;
    QString path() const;

    const boost::json::value* value_;
    const JsonNode* parent_ = nullptr;
    std::string_view field_;
    std::size_t index_ = 0;
};

} // namespace undercroft
