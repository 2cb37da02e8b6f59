#include "formats/level_parts.h"

#include "formats/level_file.h"
#include "model/catalogue.h"
#include "text/names.h"

#include <QColor>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <cmath>

namespace undercroft {
namespace {

Property toProperty(const JsonNode& node) {
    const boost::json::value& value = node.value();
    switch (value.kind()) {
    case boost::json::kind::bool_: return value.get_bool();
    case boost::json::kind::int64: return value.get_int64();
    case boost::json::kind::double_: return value.get_double();
    case boost::json::kind::string: return node.toText();
    default: return node.toForeign();
    }
}

template <class IsBuiltIn>
Word builtInOrOwn(const std::string& name, IsBuiltIn isBuiltIn) {
    if (std::ranges::none_of(name,
                             [](char letter) { return letter == ' ' || (letter >= 'A' && letter <= 'Z'); }))
        return Word(name);
    const Word lower(
        boost::to_lower_copy(boost::trim_copy(name, std::locale::classic()), std::locale::classic()));
    return isBuiltIn(lower) ? lower : Word(name);
}

/// A number, or [least, most].
Range toRange(const JsonNode& node, int least, int most) {
    if (!node.value().is_array())
        return {node.toInt(least, most), node.toInt(least, most)};
    const int from = node.at(0).toInt(least, most);
    return {from, node.at(1).toInt(from, most)};
}

void writeRange(JsonWriter& out, std::string_view name, Range range) {
    if (range.least == range.most)
        out.field(name, range.least);
    else
        out.field(name, std::array{range.least, range.most});
}

/// A kind, or an object of kinds and their weights.
KindTable toKindTable(const JsonNode& node) {
    KindTable table;
    if (!node.value().is_object())
        return {{toKindName(node.toText()), 1}};
    node.forEachField([&](std::string_view name, const JsonNode& weight) {
        if (const int value = weight.toInt(0, limits::weight); value > 0)
            table[toKindName(std::string(name))] = value;
    });
    return table;
}

void writeKindTable(JsonWriter& out, std::string_view name, const KindTable& table) {
    out.key(name);
    if (table.size() == 1) {
        out.value(table.begin()->first.text());
        return;
    }
    out.object([&] {
        for (const auto& [kind, weight] : table)
            out.field(kind.text(), weight);
    });
}

} // namespace

Details takeDetails(JsonFields& fields) {
    Details details;
    if (fields.allTaken())
        return details;
    details.name = fields.text("name");
    details.notes = fields.text("notes");
    fields.takeEach("tags", [&](const JsonNode& tag) { details.tags.push_back(tag.toText()); });
    if (const auto properties = fields.take("properties"))
        properties->forEachField([&](std::string_view name, const JsonNode& value) {
            details.properties.emplace(name, toProperty(value));
        });
    details.foreign = fields.rest();
    return details;
}

void writeDetails(JsonWriter& out, const Details& details) {
    out.fieldUnless("name", details.name);
    out.fieldUnless("tags", details.tags);
    out.fieldUnless("notes", details.notes);
    out.fieldUnless("properties", details.properties);
}

void writeForeign(JsonWriter& out, const std::vector<ForeignField>& fields) {
    for (const ForeignField& field : fields)
        out.field(field.name, field.value);
}

Word toKindName(const std::string& name) {
    return builtInOrOwn(name, [](const Word& id) { return builtInKind(id) != nullptr; });
}

Word toKeyName(const std::string& name) {
    return builtInOrOwn(name, [](const Word& key) {
        return key == smallKey || std::ranges::count(keyColours, key.text()) > 0;
    });
}

Recipe toRecipe(const JsonNode& node) {
    JsonFields fields(node);
    Recipe recipe;
    recipe.seed = fields.text("seed", recipe.seed);
    recipe.style = boost::to_lower_copy(fields.text("style", recipe.style), std::locale::classic());
    for (const RecipeNumber& number : recipeNumbers)
        recipe.*number.member =
            fields.number(number.name, number.least, number.most).value_or(recipe.*number.member);
    fields.takeEach("set_pieces", [&](const JsonNode& stamp) { recipe.setPieces.push_back(toStamp(stamp)); });
    recipe.generator = fields.number("generator", 0, std::numeric_limits<int>::max()).value_or(0);
    recipe.foreign = fields.rest();
    return recipe;
}

void write(JsonWriter& out, const Recipe& recipe) {
    out.object([&] {
        out.field("seed", recipe.seed);
        out.field("style", recipe.style);
        for (const RecipeNumber& number : recipeNumbers)
            out.fieldUnless(number.name, recipe.*number.member, Recipe::automatic);
        out.fieldUnless("generator", recipe.generator);
        if (!recipe.setPieces.empty())
            out.lines("set_pieces", recipe.setPieces, [&](const Stamp& stamp) { write(out, stamp); });
        writeForeign(out, recipe.foreign);
    });
}

Kind toKind(const JsonNode& node) {
    JsonFields fields(node);
    const Word id = toKindName(fields.need("id").toText());
    Kind kind = builtInKind(id) ? *builtInKind(id) : Kind{.id = id};
    kind.glyph = fields.text("glyph", kind.glyph);
    if (const auto image = fields.take("image"))
        kind.image = Shared(QByteArray::fromBase64(QByteArray::fromStdString(image->toText())).toStdString());
    if (const auto colour = fields.take("colour")) {
        const QColor parsed = QColor::fromString(toQString(colour->toText()));
        if (!parsed.isValid())
            colour->fail(JsonNode::tr("expected a colour, such as “#c0392b”"));
        kind.colour = parsed.rgb() & RGB_MASK;
    }
    kind.solid = fields.flag("solid", kind.solid);
    kind.order = fields.number("order", -100, 100).value_or(kind.order);
    kind.shared = fields.flag("shared");
    Properties inherited = std::exchange(kind.details, takeDetails(fields)).properties;
    kind.details.properties.merge(inherited);
    return kind;
}

void write(JsonWriter& out, const Kind& kind) {
    out.object([&] {
        out.field("id", kind.id.text());
        out.field("glyph", kind.glyph);
        out.field("colour", QColor(kind.colour).name().toStdString());
        out.field("solid", kind.solid);
        out.field("order", kind.order);
        out.fieldUnless("shared", kind.shared);
        writeDetails(out, kind.details);
        out.fieldUnless("image", QByteArray::fromStdString(*kind.image).toBase64().toStdString());
        writeForeign(out, kind.details.foreign);
    });
}

Stamp toStamp(const JsonNode& node) {
    return {node["name"].toText(), std::make_shared<Level>(readLevel(node["level"]).level)};
}

void write(JsonWriter& out, const Stamp& stamp) {
    out.object([&] {
        out.field("name", stamp.name);
        out.key("level");
        out.onOneLine([&] { out.object([&] { writeLevelFields(out, *stamp.level); }); });
    });
}

Rule toRule(const JsonNode& node) {
    JsonFields fields(node);
    Rule rule;
    const auto kinds = fields.take("kinds");
    rule.kinds = toKindTable(kinds ? *kinds : fields.need("kind"));
    if (const auto density = fields.take("density")) {
        const double percent = density->toDouble();
        if (percent < 0 || percent > 100)
            density->fail(JsonNode::tr("expected a percentage from 0 to 100"));
        rule.amount = Amount::Density;
        rule.count.least = rule.count.most = static_cast<int>(std::lround(percent * 100));
    } else if (const auto perRoom = fields.take("per_room")) {
        rule.amount = Amount::PerRoom;
        rule.count = toRange(*perRoom, 0, limits::ruleCount);
    } else if (const auto count = fields.take("count")) {
        rule.count = toRange(*count, 0, limits::ruleCount);
    }
    // Kept as unknown fields, those that were passed over would be written twice after an edit.
    for (const char* name : {"kind", "per_room", "count"})
        fields.take(name);
    rule.where = fields.choice("where", whereNames, rule.where);
    rule.minDistance = fields.number("min_distance", 0, limits::coordinate).value_or(0);
    rule.skipStartRoom = fields.flag("skip_start_room");
    rule.spacing = fields.number("spacing", 0, limits::spacing).value_or(0);
    if (const auto depths = fields.take("depth"))
        rule.depths = toRange(*depths, 1, deepest);
    if (const auto holds = fields.take("holds"))
        rule.holds = toKindTable(*holds);
    rule.foreign = fields.rest();
    return rule;
}

void write(JsonWriter& out, const Rule& rule) {
    out.object([&] {
        writeKindTable(out, rule.kinds.size() == 1 ? "kind" : "kinds", rule.kinds);
        if (rule.amount == Amount::Density)
            out.field("density", rule.count.least / 100.0);
        else
            writeRange(out, rule.amount == Amount::Count ? "count" : "per_room", rule.count);
        out.fieldUnless("where", whereNames[static_cast<int>(rule.where)], whereNames.front());
        out.fieldUnless("min_distance", rule.minDistance);
        out.fieldUnless("skip_start_room", rule.skipStartRoom);
        out.fieldUnless("spacing", rule.spacing);
        if (rule.depths != Rule().depths)
            writeRange(out, "depth", rule.depths);
        if (!rule.holds.empty())
            writeKindTable(out, "holds", rule.holds);
        writeForeign(out, rule.foreign);
    });
}

ExportSettings toExportSettings(const JsonNode& node) {
    JsonFields fields(node);
    ExportSettings settings;
    if (const auto frame = fields.take("frame"))
        settings.frame = frame->toBox();
    settings.audience = fields.choice("audience", audienceNames, settings.audience);
    settings.theme = fields.choice("theme", themeNames, settings.theme);
    settings.pixelsPerCell =
        fields.number("pixels_per_cell", pixelsPerCellRange.least, pixelsPerCellRange.most)
            .value_or(settings.pixelsPerCell);
    settings.feetPerCell = fields.number("feet_per_cell", feetPerCellRange.least, feetPerCellRange.most)
                               .value_or(settings.feetPerCell);
    settings.paper = fields.choice("paper", paperNames, settings.paper);
    settings.tiled = fields.flag("tiled");
    settings.saveInk = fields.flag("save_ink");
    settings.target = fields.text("target");
    settings.onSave = fields.flag("on_save");
    settings.foreign = fields.rest();
    return settings;
}

void write(JsonWriter& out, const ExportSettings& settings) {
    out.object([&] {
        if (settings.frame)
            out.field("frame", *settings.frame);
        out.field("audience", audienceNames[static_cast<int>(settings.audience)]);
        out.field("theme", themeNames[static_cast<int>(settings.theme)]);
        out.field("pixels_per_cell", settings.pixelsPerCell);
        out.field("feet_per_cell", settings.feetPerCell);
        out.field("paper", paperNames[static_cast<int>(settings.paper)]);
        out.fieldUnless("tiled", settings.tiled);
        out.fieldUnless("save_ink", settings.saveInk);
        out.fieldUnless("target", settings.target);
        out.fieldUnless("on_save", settings.onSave);
        writeForeign(out, settings.foreign);
    });
}

} // namespace undercroft
