#include "editor/status_line.h"

#include "editor/icons.h"
#include "model/floor.h"
#include "text/problems.h"

#include <QTimer>
#include <QToolButton>

namespace undercroft {

StatusLine::StatusLine(Workspace& workspace, MapView& view) : hint_(new QLabel) {
    constexpr int messageMilliseconds = 8'000;
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(4);
    addWidget(hint_, 1);
    connect(&workspace, &Workspace::said, this,
            [this](const QString& message) { showMessage(message, messageMilliseconds); });

    auto* verdict = new QToolButton;
    verdict->setObjectName("verdict");
    verdict->setText(tr("Checking…"));
    verdict->setAutoRaise(true);
    verdict->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    verdict->setPopupMode(QToolButton::InstantPopup);
    verdict->setFixedWidth(fontMetrics().averageCharWidth() * 40);
    workspace.actions().fill(*verdict, {"panel.problems", "play.showMe", "", "view.winningRoute",
                                        "view.stuckRoute", "view.keysNeeded", "view.distance"});
    addPermanentWidget(verdict);
    // The last verdict stays for a moment, so that it does not flicker; a check that lasts is owned up to.
    auto* patience = new QTimer(this);
    patience->setSingleShot(true);
    patience->callOnTimeout(verdict, [verdict] {
        verdict->setIcon({});
        verdict->setText(tr("Checking…"));
    });
    connect(&workspace.proof(), &Proof::started, patience, [patience] { patience->start(150); });
    connect(&workspace.proof(), &Proof::finished, verdict, [verdict, patience, &workspace] {
        const Report& report = workspace.proof().report();
        const int errors = report.count(Severity::Error);
        const int problems = errors + report.count(Severity::Warning);
        const QString name = ProblemText::of(report.findings.verdict);
        const char* glyph = problems > 0 ? "warning" : "sound";
        patience->stop();
        if (report.survey->level().rooms().empty()) {
            verdict->setIcon({});
            verdict->setText(tr("Empty"));
            return;
        }
        verdict->setIcon(glyphIcon(errors > 0 ? "error" : glyph));
        verdict->setText(problems == 0 ? name : tr("%1, %n problem(s)", nullptr, problems).arg(name));
    });

    // Fixed widths, so that a moving pointer does not lay the window out again.
    const auto addField = [this](int digits) {
        auto* label = new QLabel;
        label->setAlignment(Qt::AlignCenter);
        label->setFixedSize(fontMetrics().horizontalAdvance(u'0') * digits, fontMetrics().height());
        addPermanentWidget(label);
        return label;
    };
    QLabel* position = addField(13);
    connect(&view, &MapView::pointerMoved, this, [position, &view] {
        const std::optional<Pointer>& pointer = view.pointer();
        position->setText(pointer ? tr("%1, %2").arg(pointer->cell.x).arg(pointer->cell.y) : QString());
    });
    QLabel* size = addField(15);
    connect(&workspace.document(), &Document::settledChanged, this,
            [size, &workspace] { size->setText(tr("%n room(s)", nullptr, roomCount(workspace.level()))); });
    QLabel* zoom = addField(7);
    connect(&view, &Canvas::viewChanged, this, [zoom, &view] {
        const double percent = 100 * view.zoom() / Canvas::actualSize;
        zoom->setText(tr("%L1%").arg(percent, 0, 'f', percent < 10 ? 1 : 0));
    });
}

} // namespace undercroft
