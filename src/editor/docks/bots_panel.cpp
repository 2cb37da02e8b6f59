#include "editor/docks/bots_panel.h"

#include "text/messages.h"
#include "text/names.h"
#include "ui_bots_panel.h"

#include <cmath>

namespace undercroft {
namespace {

constexpr std::array<QRgb, temperNames.size()> temperColours{0xd9742b, 0x2f78d8, 0x2fa04c};

} // namespace

BotsPanel::BotsPanel(Workspace& workspace, SketchOverlay& heat)
    : workspace_(workspace),
      heat_(heat),
      ui_(std::make_unique<Ui::BotsPanel>()),
      job_([this](BotResults results) { showResults(std::move(results)); }) {
    ui_->setupUi(this);
    workspace.actions().add({"play.bots", tr("Let the B&ots Play"), "F6"}, [this] {
        workspace_.actions()["panel.bots"]->trigger();
        start();
    });
    ticker_.callOnTimeout(this, [this] { ui_->progress->setValue(*progress_); });
    connect(ui_->run, &QPushButton::clicked, this,
            [this] { ticker_.isActive() ? showResults({}) : start(); });
    connect(ui_->heat, &QComboBox::currentIndexChanged, this, &BotsPanel::showHeat);
    connect(ui_->runs, &QListWidget::itemActivated, this, &BotsPanel::replay);
    connect(ui_->replay, &QPushButton::clicked, this, &BotsPanel::replay);
    connect(&workspace.document(), &Document::settledChanged, this, [this] {
        if (std::exchange(asked_, false))
            showResults({});
    });
    showResults({});
}

BotsPanel::~BotsPanel() = default;

void BotsPanel::start() {
    const Level level = workspace_.document().settled().level;
    showResults({});
    asked_ = true;
    if (!beginWalk(Board(level))) {
        ui_->totals->setPlainText(Messages::noStart());
        return;
    }
    progress_ = std::make_shared<std::atomic<int>>();
    job_.start([level, games = ui_->games->value(), progress = progress_](Cancel cancel) {
        return runBots(level, games, level.recipe().seed, cancel, progress.get());
    });
    ui_->progress->setRange(0, ui_->games->value());
    ui_->progress->show();
    ui_->run->setText(tr("Cancel"));
    ticker_.start(50);
}

void BotsPanel::showResults(std::optional<BotResults> results) {
    job_.cancel();
    ticker_.stop();
    results_ = std::move(results);
    ui_->progress->hide();
    ui_->run->setText(tr("Play"));
    ui_->replay->setEnabled(results_.has_value());
    ui_->runs->clear();
    ui_->chart->setPixmap(results_ ? healthChart() : QPixmap());
    showHeat();
    if (!results_) {
        ui_->totals->setPlainText(tr(
            "A rusher, an explorer and a cautious player take turns. They know only what they have seen."));
        return;
    }
    ui_->totals->setPlainText(Messages::of(*results_));
    const QStringList endings{tr("%1. %2 won on turn %3"), tr("%1. %2 died on turn %3"),
                              tr("%1. %2 gave up on turn %3")};
    QStringList rows;
    for (const BotRun& run : results_->runs)
        rows << endings[static_cast<int>(run.ending)]
                    .arg(rows.size() + 1)
                    .arg(Names::of(run.temper))
                    .arg(run.turns);
    ui_->runs->addItems(rows);
    ui_->runs->setCurrentRow(0);
}

QPixmap BotsPanel::healthChart() const {
    const QSizeF size(190, 4.5 * fontMetrics().lineSpacing());
    QPixmap chart((size * devicePixelRatio()).toSize());
    chart.setDevicePixelRatio(devicePixelRatio());
    chart.fill(palette().base().color());
    QPainter painter(&chart);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    painter.setFont(small);
    painter.setPen(palette().placeholderText().color());
    painter.drawText(QRectF({}, size).adjusted(3, 0, -3, 0), Qt::AlignRight | Qt::AlignBottom,
                     tr("Health over a game"));
    for (std::size_t i = 0; i < temperNames.size(); ++i) {
        const BotTotals& totals = results_->byTemper[i];
        QPolygonF line;
        for (const std::int64_t health : totals.health)
            line << QPointF(size.width() * static_cast<double>(line.size()) / (BotTotals::samples - 1),
                            2 + (size.height() - 4) *
                                    (1 - totals.mean(health) / results_->stage->player().health));
        painter.setPen(QPen(QColor(temperColours[i]), 1.5));
        painter.drawPolyline(line);
        painter.drawText(
            QPointF(3, size.height() - 3 - static_cast<double>(2 - i) * painter.fontMetrics().ascent()),
            Names::of(static_cast<Temper>(i)));
    }
    return chart;
}

void BotsPanel::showHeat() {
    Sketch sketch;
    if (results_ && ui_->heat->currentIndex() < 2) {
        const std::vector<int>& counts = ui_->heat->currentIndex() == 0 ? results_->visits : results_->deaths;
        const double most = std::ranges::max(counts);
        sketch.board = {results_->stage, &results_->stage->board()};
        for (const int count : counts)
            sketch.wash.push_back(count == 0 ? 0 : heatColour(std::sqrt(count / most)));
    }
    heat_.show(std::move(sketch));
}

void BotsPanel::replay() {
    const BotRun& run = results_->runs.at(std::max(0, ui_->runs->currentRow()));
    Q_EMIT workspace_.performanceWanted({actionsOf(run, results_->stage), run.seed});
}

} // namespace undercroft
