// An LDtk project with one level: an IntGrid of cells under a layer of entities.
#include "formats/json_writer.h"
#include "formats/out/cell_map.h"
#include "formats/out/entities.h"
#include "formats/out/exporters.h"
#include "model/catalogue.h"
#include "text/names.h"

#include <QColor>
#include <QRegularExpression>
#include <QUuid>

#include <boost/json/parse.hpp>

namespace undercroft {
namespace {

using boost::json::array;
using boost::json::object;

constexpr int gridPixels = 16;

/// The keys that LDtk insists on, and that are the same in every export.
namespace usual {
constexpr std::string_view project =
    R"({"jsonVersion": "1.5.3", "appBuildId": 473702, "identifierStyle": "Free", "toc": [], "worlds": [],
    "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256, "defaultLevelHeight": 256,
    "defaultPivotX": 0, "defaultPivotY": 0, "defaultGridSize": 16, "defaultEntityWidth": 16, "defaultEntityHeight": 16,
    "bgColor": "#12151C", "defaultLevelBgColor": "#1F2532", "minifyJson": false, "externalLevels": false, "exportTiled": false,
    "simplifiedExport": false, "imageExportMode": "None", "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false,
    "backupLimit": 10, "backupRelPath": null, "levelNamePattern": "Level_%idx", "tutorialDesc": null, "customCommands": [], "flags": []})";
constexpr std::string_view layerDefinition =
    R"({"gridSize": 16, "displayOpacity": 1, "inactiveOpacity": 1, "guideGridWid": 0,
    "guideGridHei": 0, "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true, "renderInWorldView": true,
    "useAsyncRender": false, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
    "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "intGridValues": [], "intGridValuesGroups": [], "autoRuleGroups": [],
    "tilePivotX": 0, "tilePivotY": 0, "doc": null, "uiColor": null, "autoSourceLayerDefUid": null, "tilesetDefUid": null,
    "autoTilesKilledByOtherLayerUid": null, "biomeFieldUid": null})";
constexpr std::string_view entityDefinition =
    R"({"width": 16, "height": 16, "pivotX": 0, "pivotY": 0, "keepAspectRatio": false,
    "renderMode": "Rectangle", "tileRenderMode": "FitInside", "showName": true, "fillOpacity": 0.6, "lineOpacity": 1, "tileOpacity": 1,
    "nineSliceBorders": [], "tags": [], "exportToToc": false, "allowOutOfBounds": false, "maxCount": 0, "limitScope": "PerLevel",
    "limitBehavior": "MoveLastOne", "doc": null, "tilesetId": null, "tileRect": null, "uiTileRect": null, "minWidth": null,
    "maxWidth": null, "minHeight": null, "maxHeight": null})";
constexpr std::string_view fieldDefinition =
    R"({"isArray": false, "canBeNull": true, "editorDisplayPos": "Above", "editorDisplayScale": 1,
    "editorLinkStyle": "StraightArrow", "editorAlwaysShow": false, "editorShowInWorld": true, "editorCutLongValues": true,
    "useForSmartColor": false, "exportToToc": false, "searchable": false, "symmetricalRef": false, "autoChainRef": false,
    "allowOutOfLevelRef": false, "allowedRefs": "Any", "allowedRefTags": [], "doc": null, "arrayMinLength": null, "arrayMaxLength": null,
    "editorDisplayColor": null, "editorTextPrefix": null, "editorTextSuffix": null, "min": null, "max": null, "regex": null,
    "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null, "allowedRefsEntityUid": null, "tilesetUid": null})";
constexpr std::string_view level =
    R"({"identifier": "Level_0", "worldX": 0, "worldY": 0, "worldDepth": 0, "__bgColor": "#1F2532",
    "bgColor": null, "useAutoIdentifier": false, "bgRelPath": null, "bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5,
    "__smartColor": "#9AA9C4", "__bgPos": null, "externalRelPath": null, "__neighbours": []})";
constexpr std::string_view layer =
    R"({"__gridSize": 16, "__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
    "__tilesetDefUid": null, "__tilesetRelPath": null, "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [], "seed": 1,
    "overrideTilesetUid": null, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [], "entityInstances": []})";
} // namespace usual

object withUsual(std::string_view usualFields, object own) {
    for (const boost::json::value parsed = boost::json::parse(usualFields);
         const auto& field : parsed.as_object())
        own.emplace(field.key(), field.value());
    return own;
}

/// The same thing gets the same iid in every export.
std::string iidOf(std::string_view name) {
    return QUuid::createUuidV5(QUuid(), toQString(name)).toString(QUuid::WithoutBraces).toStdString();
}

/// Adds a number if the identifier is taken.
std::string identifierOf(std::string_view name, std::set<std::string>& taken) {
    static const QRegularExpression forbidden(QStringLiteral("[^A-Za-z0-9_]|^(?=[0-9])|^$"));
    const std::string stem = toQString(name).replace(forbidden, QStringLiteral("_")).toStdString();
    std::string identifier = stem;
    for (int i = 2; !taken.insert(identifier).second; ++i)
        identifier = stem + std::to_string(i);
    return identifier;
}

/// The fields of one kind of entity, or of the level. A field that has values of several types is text.
class FieldSet {
public:
    static constexpr std::size_t text = 3;
    static constexpr std::size_t reference = 4;

    void note(const std::string& name, std::size_t type) {
        if (const auto [entry, isNew] = fields_.try_emplace(name, Field{type}); entry->second.type != type)
            entry->second.type = text;
    }
    void note(const Properties& properties) {
        for (const auto& [name, value] : properties)
            note(name, value.index());
    }

    array define(int& nextUid) {
        array definitions;
        std::set<std::string> taken;
        for (auto& [name, field] : fields_) {
            field = {field.type, identifierOf(name, taken), nextUid++};
            definitions.push_back(withUsual(
                usual::fieldDefinition,
                {{"identifier", field.identifier},
                 {"__type", typeNames.at(field.type)},
                 {"type", std::string("F_") + typeNames.at(field.type)},
                 {"uid", field.uid},
                 {"editorDisplayMode", field.type == reference ? "RefLinkBetweenCenters" : "Hidden"}}));
        }
        return definitions;
    }

    /// The editor reads realEditorValues, and games read __value.
    array instances(const Properties& properties, const Word& keyId) const {
        array all;
        for (const auto& [name, field] : fields_) {
            boost::json::value value;
            boost::json::value edited;
            if (field.type == reference && !keyId.empty()) {
                edited = iidOf(keyId.text());
                value = {{"entityIid", edited},
                         {"layerIid", iidOf("#entities")},
                         {"levelIid", iidOf("#level")},
                         {"worldIid", iidOf("#world")}};
            } else if (const auto found = properties.find(name); found != properties.end()) {
                JsonWriter json;
                json.value(found->second);
                edited = value = field.type == found->second.index() ? boost::json::parse(json.take())
                                                                     : boost::json::value(json.take());
            }
            array editorValues;
            if (!edited.is_null())
                editorValues.push_back({{"id", std::string("V_") + typeNames.at(std::min(field.type, text))},
                                        {"params", array(1, edited)}});
            all.push_back({{"__identifier", field.identifier},
                           {"__type", typeNames.at(field.type)},
                           {"__value", value},
                           {"__tile", nullptr},
                           {"defUid", field.uid},
                           {"realEditorValues", std::move(editorValues)}});
        }
        return all;
    }

private:
    static constexpr std::array typeNames{"Bool", "Int", "Float", "String", "EntityRef"};
    struct Field {
        std::size_t type;
        std::string identifier;
        int uid = 0;
    };
    std::map<std::string, Field> fields_;
};

struct EntityKind {
    FieldSet fields;
    std::string identifier;
    std::string colour;
    int uid = 0;
};

std::pair<Entity::Type, std::string> classOf(const Entity& entity) {
    return {entity.type, entity.type == Entity::Type::Item
                             ? entity.kind
                             : std::string(entityTypeNames[static_cast<int>(entity.type)])};
}

object layerOf(const char* name, const char* type, int uid, const Box& frame, object own) {
    own.insert({{"__identifier", name},
                {"__type", type},
                {"__cWid", frame.width()},
                {"__cHei", frame.height()},
                {"levelId", 3},
                {"layerDefUid", uid}});
    return withUsual(usual::layer, std::move(own));
}

} // namespace

Exported exportLdtk(const Level& level) {
    Exported exported;
    const Grid<char> map = cellMap(level, exportFrame(level, 1, exported.notices), 16'000'000);
    const Box& frame = map.box();
    std::vector<Entity> entities = entitiesOf(level, frame, "ldtk", exported.notices);
    if (std::ranges::any_of(entities, [](const Entity& entity) { return entity.area.boxes().size() > 1; }))
        exported.notices << QCoreApplication::translate(
            "Export",
            "Rooms and terrain are entities the size of their bounds. The grid has the exact floor.");

    std::map<std::pair<Entity::Type, std::string>, EntityKind> kinds;
    for (Entity& entity : entities) {
        entity.properties.insert({{"kind", entity.kind}, {"name", entity.name}});
        FieldSet& fields = kinds[classOf(entity)].fields;
        fields.note(entity.properties);
        if (!entity.keyId.empty())
            fields.note("opened_by", FieldSet::reference);
    }
    int nextUid = 4;
    std::set<std::string> taken;
    array definitions;
    for (auto& [which, kind] : kinds) {
        const bool isItem = which.first == Entity::Type::Item;
        kind.identifier = identifierOf(capitalised(toQString(which.second)).toStdString(), taken);
        kind.colour = QColor(isItem ? kindOf(level, Word(which.second)).colour : 0xd39a55)
                          .name()
                          .toUpper()
                          .toStdString();
        kind.uid = nextUid++;
        definitions.push_back(
            withUsual(usual::entityDefinition, {{"identifier", kind.identifier},
                                                {"uid", kind.uid},
                                                {"color", kind.colour},
                                                {"resizableX", !isItem},
                                                {"resizableY", !isItem},
                                                {"hollow", !isItem && which.first != Entity::Type::Door},
                                                {"fieldDefs", kind.fields.define(nextUid)}}));
    }
    array instances;
    for (const Entity& entity : entities) {
        const EntityKind& kind = kinds.at(classOf(entity));
        const Box box = entity.area.bounds() + (Cell{} - frame.origin());
        instances.push_back({{"__identifier", kind.identifier},
                             {"__grid", {box.left(), box.top()}},
                             {"__pivot", {0, 0}},
                             {"__tags", array()},
                             {"__tile", nullptr},
                             {"__smartColor", kind.colour},
                             {"__worldX", box.left() * gridPixels},
                             {"__worldY", box.top() * gridPixels},
                             {"iid", iidOf(entity.id.text())},
                             {"width", box.width() * gridPixels},
                             {"height", box.height() * gridPixels},
                             {"defUid", kind.uid},
                             {"px", {box.left() * gridPixels, box.top() * gridPixels}},
                             {"fieldInstances", kind.fields.instances(entity.properties, entity.keyId)}});
    }
    array cells;
    frame.forEachCell([&](Cell cell) { cells.emplace_back(std::string_view(" .#+").find(map[cell])); });
    array values;
    for (const auto& [name, colour] :
         {std::pair("floor", "#8A7C68"), std::pair("solid_wall", "#566178"), std::pair("door", "#D39A55")})
        values.push_back({{"value", values.size() + 1},
                          {"identifier", name},
                          {"color", colour},
                          {"tile", nullptr},
                          {"groupUid", 0}});

    FieldSet levelFields;
    levelFields.note(propertiesOf(level, frame));
    object defs{{"entities", std::move(definitions)},
                {"levelFields", levelFields.define(nextUid)},
                {"tilesets", array()},
                {"enums", array()},
                {"externalEnums", array()}};
    defs["layers"] = array{
        withUsual(usual::layerDefinition,
                  {{"__type", "Entities"}, {"type", "Entities"}, {"identifier", "Entities"}, {"uid", 1}}),
        withUsual(usual::layerDefinition, {{"__type", "IntGrid"},
                                           {"type", "IntGrid"},
                                           {"identifier", "Cells"},
                                           {"uid", 2},
                                           {"intGridValues", values}})};
    array layers;
    layers.push_back(layerOf("Entities", "Entities", 1, frame,
                             {{"iid", iidOf("#entities")}, {"entityInstances", std::move(instances)}}));
    layers.push_back(
        layerOf("Cells", "IntGrid", 2, frame, {{"iid", iidOf("#cells")}, {"intGridCsv", std::move(cells)}}));
    array levels;
    levels.push_back(
        withUsual(usual::level, {{"iid", iidOf("#level")},
                                 {"uid", 3},
                                 {"pxWid", frame.width() * gridPixels},
                                 {"pxHei", frame.height() * gridPixels},
                                 {"fieldInstances", levelFields.instances(propertiesOf(level, frame), {})},
                                 {"layerInstances", std::move(layers)}}));
    JsonWriter out;
    out.value(boost::json::value(withUsual(usual::project, {{"iid", iidOf("#project")},
                                                            {"dummyWorldIid", iidOf("#world")},
                                                            {"nextUid", nextUid},
                                                            {"defs", std::move(defs)},
                                                            {"levels", std::move(levels)}})));
    exported.bytes = out.take() + '\n';
    return exported;
}

} // namespace undercroft
