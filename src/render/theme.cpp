#include "render/theme.h"

#include "model/limits.h"

namespace undercroft {

const Theme& Theme::inkTheme() {
    static const Theme theme{.rock = 0xefe5cf,
                             .rockFace = 0xe3d7bc,
                             .hatching = 0x4d4238,
                             .wall = 0x26201c,
                             .floor = 0xfdfaf1,
                             .hallwayFloor = 0xf9f4e6,
                             .grid = 0xe0d8c5,
                             .shadow = QColor(0x5a, 0x46, 0x2d, 20),
                             .ink = 0x26201c,
                             .paper = 0xfffdf7,
                             .door = 0xfffdf7,
                             .label = 0x6b5d4f,
                             .highlight = 0x1f74d0,
                             .warning = 0xcf3a2b};
    return theme;
}

const Theme& Theme::nightTheme() {
    static const Theme theme{.rock = 0x12151c,
                             .rockFace = 0x1f2532,
                             .hatching = 0x44506a,
                             .wall = 0xaebbd4,
                             .floor = 0x8b806d,
                             .hallwayFloor = 0x7b7160,
                             .grid = 0x6f6656,
                             .shadow = QColor(0x08, 0x0a, 0x14, 42),
                             .ink = 0x14161d,
                             .paper = 0xf4efe2,
                             .door = 0xd39a55,
                             .label = 0xf1e7d0,
                             .highlight = 0x5cc0ff,
                             .warning = 0xff6552,
                             .vivid = true};
    return theme;
}

const Theme& Theme::thriftyTheme() {
    static const Theme theme = [] {
        Theme plain = inkTheme();
        plain.rock = plain.rockFace = plain.hatching = plain.floor = plain.hallwayFloor = plain.paper =
            plain.door = Qt::white;
        plain.grid = 0xcccccc;
        plain.shadow = Qt::transparent;
        return plain;
    }();
    return theme;
}

QColor Theme::tint(QColor colour) const {
    if (!vivid)
        return mixed(colour, paper, 0.15);
    return QColor::fromHsv(colour.hsvHue(), std::min(255, colour.hsvSaturation() * 9 / 8),
                           std::min(255, colour.value() * 5 / 4));
}

QColor mixed(QColor from, QColor to, double share) {
    const auto channel = [&](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

Box cellsUnder(const QRectF& rect) {
    const QRect cells = (rect & toRect(limits::world().grown(4))).toAlignedRect();
    return {cells.x(), cells.y(), cells.width(), cells.height()};
}

} // namespace undercroft
