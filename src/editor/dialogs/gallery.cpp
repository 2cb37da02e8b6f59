#include "editor/dialogs/gallery.h"

#include "base/parallel.h"
#include "editor/icons.h"
#include "editor/widgets/screen_fit.h"
#include "generate/seeds.h"
#include "text/messages.h"
#include "text/names.h"
#include "ui_gallery.h"

#include <QScopedValueRollback>

namespace undercroft {

Gallery::Gallery(Workspace& workspace, LevelCommands& commands)
    : QDialog(&workspace.window()),
      workspace_(workspace),
      ui_(std::make_unique<Ui::Gallery>()),
      firstSeed_(randomSeed()),
      job_([this](Page page) { showPage(std::move(page)); }) {
    ui_->setupUi(this);
    fitOnScreen(*this);
    ui_->seeds->setGridSize(ui_->seeds->iconSize() + QSize(20, 4 * fontMetrics().lineSpacing()));
    for (int i = 0; i < std::ssize(measureNames); ++i) {
        const QString name = Names::of(static_cast<Measure>(i));
        const auto addBox = [&](const char* end, const QString& label, int row) {
            auto* box = new QSpinBox;
            box->setObjectName(std::string(measureNames[i]) + end);
            box->setAccessibleName(label.arg(name));
            box->setRange(-1, 9'999'999);
            box->setValue(-1);
            box->setSpecialValueText(tr("Any"));
            box->setKeyboardTracking(false);
            connect(box, &QSpinBox::valueChanged, this, &Gallery::search);
            ui_->wishes->addWidget(box, row, i + 1);
            return box;
        };
        ui_->wishes->addWidget(new QLabel(name), 0, i + 1);
        QSpinBox* least = addBox("Least", tr("%1, at least"), 1);
        ranges_.emplace_back(least, addBox("Most", tr("%1, at most"), 2));
    }
    connect(ui_->others, &QPushButton::clicked, this, [this] {
        firstSeed_ = randomSeed();
        search();
    });
    const auto adopt = [this, &commands](const QListWidgetItem* entry) {
        const QScopedValueRollback guard(adopting_, true);
        commands.regenerateWith(withSeed(candidate(), page_.seeds.at(ui_->seeds->row(entry)).seed).recipe());
    };
    connect(ui_->seeds, &QListWidget::itemClicked, this, adopt);
    connect(ui_->seeds, &QListWidget::itemActivated, this, adopt);
    connect(&workspace.document(), &Document::settledChanged, this, [this] {
        if (!adopting_ && isVisible())
            search();
    });
}

Gallery::~Gallery() = default;

void Gallery::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    search();
}

void Gallery::hideEvent(QHideEvent* event) {
    QDialog::hideEvent(event);
    job_.cancel();
}

Wishes Gallery::wishes() const {
    Wishes all;
    for (std::size_t i = 0; i < ranges_.size(); ++i)
        if (const auto [least, most] = ranges_[i]; least->value() >= 0 || most->value() >= 0)
            all[static_cast<Measure>(i)] = {std::max(0, least->value()), most->value() < 0
                                                                             ? std::numeric_limits<int>::max()
                                                                             : most->value()};
    return all;
}

/// The recipe sets how many loops there can be, so a wish for more raises it.
Level Gallery::candidate() const {
    Level level = workspace_.document().settled().level;
    Recipe& recipe = level.editHeader().recipe;
    const int unpinned = std::max(
        1, recipe.rooms - static_cast<int>(std::ranges::count(level.rooms().all(), true, &Room::pinned)));
    const int wished = ranges_[static_cast<int>(Measure::Loops)].first->value();
    recipe.loops =
        std::clamp((std::min(wished, unpinned) * 100 + unpinned - 1) / unpinned, recipe.loops, 100);
    return level;
}

void Gallery::search() {
    constexpr int shown = 12;
    constexpr int roomsWorthTrying = 62'500;
    const Level level = candidate();
    SeedSearch request{.firstSeed = firstSeed_, .wishes = wishes(), .best = shown};
    request.count =
        request.wishes.empty() ? shown : std::clamp(roomsWorthTrying / level.recipe().rooms, shown, 5'000);
    const Look look{
        .theme = &workspace_.theme(), .grid = false, .numbers = false, .items = false, .pins = true};
    ui_->summary->setText(tr("Searching…"));
    job_.start([level, request, look, size = ui_->seeds->iconSize() * devicePixelRatio()](Cancel cancel) {
        Page page;
        try {
            page.seeds = searchSeeds(level, request, cancel);
        } catch (const Impossible& error) {
            return Page{.summary = Messages::of(error, level.recipe())};
        }
        page.pictures.resize(page.seeds.size());
        parallelFor(static_cast<int>(page.seeds.size()), 0, [&](int i) {
            page.pictures[i] =
                thumbnailOf(regenerate(withSeed(level, page.seeds[i].seed), cancel).level, size, look);
        });
        const auto met = static_cast<int>(std::ranges::count(page.seeds, 0, &RankedSeed::miss));
        page.summary = met == std::ssize(page.seeds)
                           ? tr("Click a level to take it. Undo brings yours back.")
                           : tr("Of %L1 seeds, %n met every wish. The rest come nearest.", nullptr, met)
                                 .arg(request.count);
        return page;
    });
}

void Gallery::showPage(Page page) {
    page_ = std::move(page);
    ui_->summary->setText(page_.summary);
    ui_->seeds->clear();
    for (std::size_t i = 0; i < page_.seeds.size(); ++i) {
        using enum Measure;
        const Measures& measures = page_.seeds[i].measures;
        const QString text = tr("Solution %1, backtracking %2\nLoops %3, dead ends %4\nSize %5")
                                 .arg(measures[Solution])
                                 .arg(measures[Backtracking])
                                 .arg(measures[Loops])
                                 .arg(measures[DeadEnds])
                                 .arg(measures[Size]);
        const QPixmap card =
            cardOf(page_.pictures[i], ui_->seeds->iconSize() * devicePixelRatio(), workspace_.theme().rock);
        (new QListWidgetItem(card, text, ui_->seeds))
            ->setToolTip(tr("Seed %1").arg(toQString(page_.seeds[i].seed)));
    }
}

} // namespace undercroft
