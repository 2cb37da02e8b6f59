#include "editor/scene/findings_overlay.h"

#include "check/sweep.h"
#include "render/brushwork.h"
#include "render/symbols.h"

namespace undercroft {
namespace {

template <class ColourOf>
Sketch washOf(const std::shared_ptr<const Survey>& survey, ColourOf colourOf) {
    Sketch sketch{.board = {survey, &survey->board}, .wash = std::vector<QRgb>(survey->board.size())};
    for (Spot spot = 0; spot < survey->board.size(); ++spot)
        if (survey->board.isOpen(spot))
            sketch.wash[spot] = colourOf(spot);
    return sketch;
}

Sketch routeOf(const Report& report, const std::optional<Plan>& plan, const QColor& colour, Cancel cancel) {
    const Trail trail = plan ? walkPlan(report.survey->regions, *plan, cancel) : Trail();
    Sketch sketch{.path = trail.cells, .pathColour = colour};
    for (const Cell key : trail.keys) {
        const Node& node = report.survey->regions[report.survey->regions.nodeAt(key)];
        sketch.badges.push_back({key, QString::number(sketch.badges.size() + 1), colourOfKey(node.key->key)});
    }
    return sketch;
}

/// Each part takes the colour of the lock that it lies behind.
Sketch keysNeededOf(const std::shared_ptr<const Survey>& survey) {
    const Regions& regions = survey->regions;
    Sweep sweep(regions);
    sweep.openAllSmallLocks();
    std::vector<QRgb> colours(regions.size());
    for (const NodeIndex node : sweep.nodes())
        colours[node] = regions[node].is(DoorKind::Locked)
                            ? withAlpha(colourOfKey(regions[node].gate->key), 110).rgba()
                            : colours[sweep.cameFrom(node)];
    return washOf(survey, [&](Spot spot) { return colours[regions.nodeOf(spot)]; });
}

Sketch sketchOf(const Report& report, ProofOverlay::View view, const Theme& theme, Cancel cancel) {
    using enum ProofOverlay::View;
    const Regions& regions = report.survey->regions;
    if (regions.start() == noNode)
        return {};
    switch (view) {
    case WinningRoute: return routeOf(report, report.findings.win, theme.highlight, cancel);
    case StuckRoute: return routeOf(report, report.findings.stuck, theme.warning, cancel);
    case KeysNeeded: return keysNeededOf(report.survey);
    case Distance: {
        const std::vector<int> steps = regions.board().distancesFrom(beginWalk(regions.board())->spot);
        const double most = std::max(1, std::ranges::max(steps));
        return washOf(report.survey,
                      [&](Spot spot) { return steps[spot] < 0 ? 0 : heatColour(steps[spot] / most); });
    }
    case Unreachable: break;
    }
    Sweep sweep(regions);
    sweep.openAllSmallLocks();
    if (std::ssize(sweep.nodes()) == regions.size())
        return {};
    return washOf(report.survey, [&](Spot spot) {
        return sweep.reached(regions.nodeOf(spot)) ? 0 : withAlpha(theme.warning, 55).rgba();
    });
}

} // namespace

QRgb heatColour(double share) {
    return QColor::fromHsv(qRound(220 * (1 - std::clamp(share, 0.0, 1.0))), 220, 240, 130).rgba();
}

void SketchOverlay::show(Sketch sketch) {
    const auto isBlank = [](const Sketch& each) {
        return each.wash.empty() && each.path.empty() && each.badges.empty();
    };
    const bool wasBlank = isBlank(std::exchange(sketch_, std::move(sketch)));
    if (!wasBlank || !isBlank(sketch_))
        Q_EMIT changed();
}

/// One pixel for each cell, or for each few where cells are smaller than pixels.
void SketchOverlay::paintWash(QPainter& painter, const Box& window) const {
    const int stride = std::max(1, qFloor(1 / pixelsPerCell(painter)));
    QImage image(window.width() / stride + 1, window.height() / stride + 1, QImage::Format_ARGB32);
    Box(0, 0, image.width(), image.height()).forEachCell([&](Cell pixel) {
        image.setPixel(pixel.x, pixel.y,
                       sketch_.wash[sketch_.board->spotAt(window.origin() + (pixel - Cell{}) * stride)]);
    });
    painter.drawImage(QRectF(toRect(window).topLeft(), image.size() * stride), image);
}

void SketchOverlay::paint(QPainter& painter, const QRectF& exposed) const {
    const QRectF near = inflated(exposed, 2 + 40 / pixelsPerCell(painter));
    if (!sketch_.wash.empty())
        paintWash(painter, cellsUnder(exposed));
    std::vector<QLineF> steps;
    for (std::size_t i = 1; i < sketch_.path.size(); ++i) {
        // Each step keeps to its right, so that the way there and the way back can be told apart.
        const auto point = [&](std::size_t at) {
            const Offset in = sketch_.path[at] - sketch_.path[at == 0 ? 0 : at - 1];
            const Offset out = sketch_.path[std::min(at + 1, sketch_.path.size() - 1)] - sketch_.path[at];
            const Offset both = in == out ? in : in + out;
            return middleOf(sketch_.path[at]) + QPointF(-both.dy, both.dx) * 0.16;
        };
        if (near.contains(middleOf(sketch_.path[i])) &&
            stepsBetween(sketch_.path[i - 1], sketch_.path[i]) == 1)
            steps.emplace_back(point(i - 1), point(i));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(screenPen(painter, sketch_.pathColour, std::clamp(pixelsPerCell(painter) / 7, 1.0, 4.0)));
    painter.drawLines(steps.data(), static_cast<int>(steps.size()));
    for (const Sketch::Badge& badge : sketch_.badges)
        if (near.contains(middleOf(badge.at)))
            paintBadge(painter, middleOf(badge.at) + QPointF(0.7, -0.7), badge.text, badge.colour);
}

ProofOverlay::ProofOverlay(Workspace& workspace, QObject* parent)
    : SketchOverlay(parent), workspace_(workspace), job_([this](Sketch sketch) { show(std::move(sketch)); }) {
    connect(&workspace.proof(), &Proof::finished, this, &ProofOverlay::redraw);
    connect(&workspace.document(), &Document::changed, this, [this] {
        job_.cancel();
        show({});
    });
    connect(&workspace.document(), &Document::previewDropped, this, &ProofOverlay::redraw);
}

void ProofOverlay::setView(View view) {
    view_ = view;
    const Findings& findings = workspace_.proof().report().findings;
    const QStringList legends{{},
                              findings.win ? tr("The keys are numbered in the order that they are taken.")
                                           : tr("There is no winning route."),
                              findings.stuck ? tr("At the end of this route the level can no longer be won.")
                                             : tr("No route gets stuck."),
                              tr("Each part has the colour of the last lock on the way to it."),
                              tr("Blue is near the start, and red is far.")};
    Q_EMIT workspace_.said(legends.at(static_cast<int>(view)));
    redraw();
}

void ProofOverlay::redraw() {
    if (workspace_.proof().isCurrent())
        job_.start([report = workspace_.proof().report(), view = view_, theme = &workspace_.theme()](
                       Cancel cancel) { return sketchOf(report, view, *theme, cancel); });
}

} // namespace undercroft
