#include "formats/out/tileset.h"

#include "formats/out/cell_map.h"
#include "model/catalogue.h"
#include "render/symbols.h"

namespace undercroft::tileset {
namespace {

constexpr int firstDoor =
    51; // Arch, door, secret and one-way, each east-west and north-south; then one-way reversed.
constexpr int firstLock = 64; // Each key colour, then small; east-west, and north-south eight tiles on.
constexpr int firstItem = 80;
constexpr int firstKey = 104;

int significant(int mask) {
    for (int corner = 1; corner < 8; corner += 2)
        if ((mask & (1 << (corner - 1) | 1 << (corner + 1) % 8)) != 0)
            mask &= ~(1 << corner);
    return mask;
}

std::vector<Word> keyNames() {
    std::vector<Word> names(keyColours.begin(), keyColours.end());
    names.emplace_back(smallKey);
    return names;
}

/// Any other name looks like a small key.
int keyIndex(const Entity& entity) {
    const auto key = entity.properties.find("key");
    const auto* name = key == entity.properties.end() ? nullptr : std::get_if<std::string>(&key->second);
    return static_cast<int>(std::ranges::find(keyColours, name ? *name : "") - keyColours.begin());
}

int doorTile(DoorKind kind, Direction way) {
    const int northSouth = axisOf(way) == Axis::Y ? 1 : 0;
    if (kind == DoorKind::OneWay)
        return firstDoor + (ascends(way) ? 6 : 8) + northSouth;
    return firstDoor + 2 * static_cast<int>(kind) + northSouth;
}

/// In pixels of the tile.
void paintWall(QPainter& painter, int mask) {
    const QColor stone(0x566178);
    painter.fillRect(0, 0, side, side, stone.darker(165));
    for (int row = 0; row < 4; ++row)
        for (int brick = -1; brick < 2; ++brick)
            painter.fillRect(brick * 16 + row % 2 * 8, row * 8, 15, 7,
                             stone.lighter(92 + (row * 5 + (brick + 2) % 2 * 3) % 4 * 5));
    for (const auto& [reach, colour] :
         {std::pair(6, stone.darker(210)), std::pair(5, stone.lighter(165)), std::pair(1, stone.darker(300))})
        for (int bit = 0; bit < 8; ++bit)
            if ((mask >> bit & 1) != 0)
                painter.fillRect(
                    QRect(maskNeighbours[bit].dx * side, maskNeighbours[bit].dy * side, side, side)
                        .marginsAdded(QMargins() + reach),
                    colour);
}

void paintFlagstone(QPainter& painter, const QColor& colour) {
    painter.fillRect(0, 0, side, side, colour.darker(122));
    painter.fillRect(1, 1, side - 1, side - 1, colour.lighter(106));
    painter.fillRect(2, 2, side - 3, side - 3, colour);
    for (const QPoint speck : {QPoint(7, 21), QPoint(22, 9), QPoint(25, 25)})
        painter.fillRect(QRect(speck, QSize(2, 1)), colour.darker(112));
}

} // namespace

const std::vector<int>& wallMasks() {
    static const std::vector<int> masks = [] {
        std::vector<int> found;
        std::ranges::copy_if(std::views::iota(0, 256), std::back_inserter(found),
                             [](int mask) { return significant(mask) == mask; });
        return found;
    }();
    return masks;
}

int wallFor(int floorMask) {
    return static_cast<int>(std::ranges::lower_bound(wallMasks(), significant(floorMask)) -
                            wallMasks().begin());
}

int tileFor(const Level& level, const Entity& entity) {
    if (entity.type == Entity::Type::Door) {
        const Door& door = level[DoorId(entity.id.text())];
        const Direction along = std::get<std::string>(entity.properties.at("passage")) == "east-west"
                                    ? Direction::East
                                    : Direction::South;
        if (door.kind == DoorKind::Locked)
            return firstLock + keyIndex(entity) + (along == Direction::East ? 0 : 8);
        return doorTile(door.kind, door.kind == DoorKind::OneWay ? door.dir : along);
    }
    if (entity.kind == kinds::key)
        return firstKey + keyIndex(entity);
    return firstItem +
           static_cast<int>(
               std::ranges::find(builtInKinds(), kindOf(level, Word(entity.kind)).glyph, &Kind::glyph) -
               builtInKinds().begin());
}

QImage picture() {
    const Theme& theme = Theme::nightTheme();
    QImage image(columns * side, count / columns * side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const auto enter = [&](int tile, int unit) {
        painter.setTransform(QTransform::fromTranslate(tile % columns * side, int{tile / columns} * side));
        painter.setClipRect(0, 0, side, side);
        painter.scale(unit, unit);
    };
    for (int tile = 0; tile < std::ssize(wallMasks()); ++tile) {
        enter(tile, 1);
        paintWall(painter, wallMasks()[tile]);
    }
    for (const auto& [tile, colour] :
         {std::pair(roomFloor, 0x8a7c68), std::pair(hallwayFloor, 0x776b5a), std::pair(water, 0x47799c)}) {
        enter(tile, 1);
        paintFlagstone(painter, colour);
    }
    const auto addDoor = [&](int tile, const Door& door) {
        enter(tile, side);
        paintDoor(painter, door, axisOf(door.dir), theme);
    };
    const auto addItem = [&](int tile, const Item& item) {
        enter(tile, side);
        paintItem(painter, item, kindOf({}, item.kind), theme);
    };
    for (const Direction way : directions)
        for (const DoorKind kind : {DoorKind::Arch, DoorKind::Door, DoorKind::Secret, DoorKind::OneWay})
            if (ascends(way) || kind == DoorKind::OneWay)
                addDoor(doorTile(kind, way), {.box = Box(Cell{}), .kind = kind, .dir = way});
    for (int i = 0; const Word& key : keyNames()) {
        addDoor(firstLock + i,
                {.box = Box(Cell{}), .kind = DoorKind::Locked, .key = key, .dir = Direction::East});
        addDoor(firstLock + 8 + i,
                {.box = Box(Cell{}), .kind = DoorKind::Locked, .key = key, .dir = Direction::South});
        addItem(firstKey + i++, {.kind = Word(kinds::key), .key = key});
    }
    int tile = firstItem;
    for (const Kind& kind : builtInKinds())
        addItem(tile++, {.kind = kind.id});
    addItem(tile, {});
    return image;
}

} // namespace undercroft::tileset
