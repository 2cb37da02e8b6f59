#include "editor/docks/problems_panel.h"

#include "editor/icons.h"
#include "text/problems.h"

#include <QHBoxLayout>

namespace undercroft {
namespace {

constexpr int mostListed = 500;

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : Panel(workspace),
      list_(new QListWidget),
      fix_(new QPushButton),
      accept_(new QPushButton),
      watch_(new QPushButton(tr("Show Me"))) {
    list_->setObjectName("problemList");
    list_->setAccessibleName(tr("Problems"));
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setWordWrap(true);
    fix_->setObjectName("fix");
    accept_->setObjectName("accept");
    accept_->setToolTip(
        tr("An accepted problem is intended. It is saved with the level, and no longer fails a check."));
    auto* buttons = new QVBoxLayout;
    buttons->setSpacing(2);
    for (QPushButton* button : {fix_, accept_, watch_})
        buttons->addWidget(button);
    buttons->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->addWidget(list_);
    layout->addLayout(buttons);

    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::showButtons);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::goToChosen);
    connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::goToChosen);
    connect(fix_, &QPushButton::clicked, this, &ProblemsPanel::fixChosen);
    connect(accept_, &QPushButton::clicked, this, &ProblemsPanel::acceptChosen);
    connect(watch_, &QPushButton::clicked, workspace.actions()["play.showMe"], &QAction::trigger);
    refreshOn(&workspace.proof(), &Proof::finished);
    showButtons();
}

void ProblemsPanel::refresh() {
    const Report& report = workspace().proof().report();
    if (!report.survey)
        return;
    const int row = list_->currentRow();
    list_->clear();
    if (report.survey->level().rooms().empty()) {
        new QListWidgetItem(glyphIcon("room"),
                            tr("Drag on the map with the Room tool to draw your first room."), list_);
        showButtons();
        return;
    }
    for (const Problem& problem : report.problems | std::views::take(mostListed)) {
        const QString text = ProblemText::of(report.survey->level(), problem);
        const char* glyph = problem.severity() == Severity::Error ? "error" : "warning";
        auto* entry = new QListWidgetItem(glyphIcon(problem.accepted ? "sound" : glyph),
                                          problem.accepted ? tr("Accepted: %1").arg(text) : text, list_);
        if (problem.accepted)
            entry->setForeground(palette().placeholderText());
    }
    if (report.problems.size() > mostListed)
        new QListWidgetItem(
            tr("And %n more.", nullptr, static_cast<int>(report.problems.size()) - mostListed), list_);
    if (report.problems.empty())
        new QListWidgetItem(glyphIcon("sound"),
                            tr("No problems. Whatever the player does, the level can still be won."), list_);
    for (const QString& notice : workspace().document().notices())
        new QListWidgetItem(glyphIcon("warning"), tr("On opening: %1").arg(notice), list_);
    if (!report.problems.empty())
        list_->setCurrentRow(std::clamp(row, 0, list_->count() - 1));
    showButtons();
}

const Problem* ProblemsPanel::chosen() const {
    const Problems& problems = workspace().proof().report().problems;
    const int row = list_->currentRow();
    return workspace().proof().isCurrent() && row >= 0 && row < mostListed && row < std::ssize(problems)
               ? &problems[row]
               : nullptr;
}

void ProblemsPanel::showButtons() {
    const Problem* problem = chosen();
    const std::optional<Fix> fix = problem ? fixFor(settled().level, *problem) : std::nullopt;
    fix_->setText(fix ? ProblemText::of(*fix) : tr("Fix"));
    fix_->setEnabled(fix.has_value());
    accept_->setText(problem && problem->accepted ? tr("Stop Accepting") : tr("Accept"));
    accept_->setEnabled(problem != nullptr);
    watch_->setEnabled(workspace().proof().report().findings.win.has_value());
}

void ProblemsPanel::goToChosen() {
    const Problem* problem = chosen();
    if (!problem)
        return;
    Selection things;
    for (const ThingId& id : problem->ids)
        things.add(Selection(id));
    if (!things.of<Zone>().empty())
        workspace().actions()["panel.zones"]->trigger();
    workspace().goTo(things, problem->at ? Box(*problem->at) : Box());
}

void ProblemsPanel::fixChosen() {
    const Problem* problem = chosen();
    if (const std::optional<Fix> fix = problem ? fixFor(settled().level, *problem) : std::nullopt)
        workspace().editAtLength(ProblemText::of(*fix),
                                 [&, found = *problem](Draft& draft, Cancel /*cancel*/) {
                                     applyFix(draft.level, found, *fix, workspace().ids());
                                 });
}

void ProblemsPanel::acceptChosen() {
    if (const Problem* problem = chosen())
        workspace().edit(problem->accepted ? tr("Stop Accepting Problem") : tr("Accept Problem"),
                         [&](Draft& draft) {
                             if (std::set<std::string>& accepted = draft.level.editHeader().accepted;
                                 accepted.erase(problem->signature()) == 0)
                                 accepted.insert(problem->signature());
                         });
}

} // namespace undercroft
