#include "render/hatching.h"

#include "base/random.h"
#include "render/brushwork.h"

#include <numbers>

namespace undercroft {
namespace {

constexpr int patchesPerRepeat = 24;
constexpr double patchSize = 2.0 / 3;

struct HatchPatch {
    QPointF centre;   ///< From its lattice point.
    double reach = 0; ///< It is drawn if the floor is this near, which makes the edge ragged.
    std::vector<QLineF> strokes;
};

using HatchPattern = std::array<HatchPatch, std::size_t{patchesPerRepeat} * patchesPerRepeat>;

int patchIndex(Cell lattice) {
    const auto wrapped = [](int value) {
        return (value % patchesPerRepeat + patchesPerRepeat) % patchesPerRepeat;
    };
    return wrapped(lattice.y) * patchesPerRepeat + wrapped(lattice.x);
}

/// The part of a line that is nearer to this patch's centre than to any other's.
std::optional<QLineF> strokeWithin(const HatchPattern& pattern, Cell lattice, QPointF through,
                                   QPointF along) {
    const QPointF centre = pattern[patchIndex(lattice)].centre;
    double from = -patchSize;
    double to = patchSize;
    Box(lattice).grown(1).forEachCell([&](Cell other) {
        const QPointF apart = QPointF(other.x - lattice.x, other.y - lattice.y) * patchSize +
                              pattern[patchIndex(other)].centre - centre;
        const double room =
            QPointF::dotProduct(apart, apart) / 2 - QPointF::dotProduct(through - centre, apart);
        const double pace = QPointF::dotProduct(along, apart);
        if (pace > 0)
            to = std::min(to, room / pace);
        else if (pace < 0)
            from = std::max(from, room / pace);
    });
    return to - from > 0.12 ? std::optional(QLineF(through + along * from, through + along * to))
                            : std::nullopt;
}

HatchPattern makePattern() {
    Random random{"hatching"};
    const auto between = [&](double low, double high) {
        return low + (high - low) * random.between(0, 1000) / 1000;
    };
    HatchPattern pattern;
    for (HatchPatch& patch : pattern)
        patch = {QPointF{between(-0.3, 0.3), between(-0.3, 0.3)} * patchSize, between(0.7, 1), {}};
    Box(0, 0, patchesPerRepeat, patchesPerRepeat).forEachCell([&](Cell lattice) {
        HatchPatch& patch = pattern[patchIndex(lattice)];
        // Neighbours start well apart in angle, so that patches stay distinct.
        const double angle = std::numbers::pi * (lattice.x / 2.0 + lattice.y / 3.0 + between(0, 0.3));
        const QPointF along(std::cos(angle), std::sin(angle));
        for (const double aside : {-0.34, -0.17, 0.0, 0.17, 0.34})
            if (const auto stroke = strokeWithin(
                    pattern, lattice, patch.centre + QPointF(-along.y(), along.x()) * aside, along))
                patch.strokes.push_back(*stroke);
    });
    return pattern;
}

/// Also false deep inside the floor, where the strokes would be painted over.
bool isBesideFloor(const Grid<char>& floor, QPointF point, double reach) {
    const Cell cell{qFloor(point.x()), qFloor(point.y())};
    bool near = false;
    Box(cell).grown(1).forEachCell([&](Cell other) {
        if (floor[other] == floor[cell])
            return;
        const double dx = std::max({other.x - point.x(), point.x() - other.x - 1, 0.0});
        const double dy = std::max({other.y - point.y(), point.y() - other.y - 1, 0.0});
        near = near || dx * dx + dy * dy < (floor[cell] ? 0.04 : reach * reach);
    });
    return near;
}

} // namespace

void paintHatching(QPainter& painter, const Grid<char>& floor, const Box& window, const Theme& theme) {
    static const HatchPattern pattern = makePattern();
    const QRect lattice =
        QTransform::fromScale(1 / patchSize, 1 / patchSize).mapRect(toRect(window)).toAlignedRect();
    std::vector<QLineF> strokes;
    Box(lattice.x(), lattice.y(), lattice.width(), lattice.height()).grown(1).forEachCell([&](Cell point) {
        const HatchPatch& patch = pattern[patchIndex(point)];
        const QPointF origin = QPointF(point.x, point.y) * patchSize;
        if (isBesideFloor(floor, origin + patch.centre, patch.reach))
            for (const QLineF& stroke : patch.strokes)
                strokes.push_back(stroke.translated(origin));
    });

    // Strokes thinner than a pixel and a half are drawn one pixel wide, which is many times faster.
    constexpr double width = 0.04;
    const double pixels = width * pixelsPerCell(painter);
    const QColor faded = mixed(theme.rockFace, theme.hatching, std::min(1.0, pixels));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(faded, pixels < 1.5 && isRaster(painter) ? 0 : width, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(strokes.data(), static_cast<int>(strokes.size()));
}

} // namespace undercroft
