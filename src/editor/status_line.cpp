#include "editor/status_line.h"

#include "model/floor.h"

namespace undercroft {

StatusLine::StatusLine(Workspace& workspace, MapView& view) : hint_(new QLabel) {
    constexpr int messageMilliseconds = 8'000;
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setTextFormat(Qt::PlainText);
    hint_->setIndent(4);
    addWidget(hint_, 1);
    connect(&workspace, &Workspace::said, this,
            [this](const QString& message) { showMessage(message, messageMilliseconds); });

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
