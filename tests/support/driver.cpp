#include "support/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QProgressDialog>
#include <QSettings>
#include <QStatusBar>

namespace undercroft {
namespace {

bool clearSettings() {
    QSettings().clear();
    return true;
}

} // namespace

Driver::Driver() : settingsCleared_(clearSettings()) {
    window_.resize(1340, 720);
    window_.show();
    QVERIFY(settingsCleared_ && QTest::qWaitForWindowActive(&window_));
    dialogWatch_.callOnTimeout([this] { answerDialog(); });
    dialogWatch_.start(1);
}

Driver::Driver(const Level& level) : Driver() {
    document().reset({level});
    if (level.rooms().size() < 10) {
        map().zoomTo(14);
        map().centerOn(15, 10);
    }
}

QString Driver::status() const {
    return window_.statusBar()->currentMessage();
}

void Driver::send(QEvent::Type type, QPointF cells, Qt::KeyboardModifiers modifiers) {
    if (type != QEvent::MouseMove)
        buttons_.setFlag(Qt::LeftButton, type == QEvent::MouseButtonPress);
    const QPointF pixel = map().mapFromScene(cells);
    map().setFocus();
    QMouseEvent event(type, pixel, map().viewport()->mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, buttons_, modifiers);
    QApplication::sendEvent(map().viewport(), &event);
    while (patient_ && window_.workspace().dragStep().isBusy())
        QTest::qWait(1);
    QApplication::processEvents();
}

void Driver::press(Cell cell, Qt::KeyboardModifiers modifiers) {
    moveTo(cell, modifiers);
    send(QEvent::MouseButtonPress, middleOf(cell), modifiers);
}

void Driver::moveTo(Cell cell, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseMove, middleOf(cell), modifiers);
}

void Driver::release(Cell cell, Qt::KeyboardModifiers modifiers) {
    send(QEvent::MouseButtonRelease, middleOf(cell), modifiers);
}

void Driver::click(Cell cell, Qt::KeyboardModifiers modifiers) {
    press(cell, modifiers);
    release(cell, modifiers);
}

void Driver::drag(Cell from, Cell to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    moveTo(Box::spanning(from, to).centre(), modifiers);
    moveTo(to, modifiers);
    release(to, modifiers);
}

void Driver::dragExactly(QPointF from, QPointF to) {
    send(QEvent::MouseButtonPress, from, {});
    send(QEvent::MouseMove, to, {});
    send(QEvent::MouseButtonRelease, to, {});
}

void Driver::key(const QString& sequence) {
    if (!window_.isActiveWindow()) {
        window_.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window_));
    }
    QTest::keySequence(window_.windowHandle(), QKeySequence(sequence));
    QApplication::processEvents();
    QApplication::processEvents(); // A panel that has just come to the front fills itself after its first
                                   // paint.
}

void Driver::type(const char* field, const QString& text) {
    auto& widget = child<QWidget>(field);
    widget.setFocus();
    QTest::keySequence(&widget, QKeySequence::SelectAll);
    QTest::keyClicks(&widget, text);
    QTest::keyClick(&widget, Qt::Key_Return);
    QApplication::processEvents();
}

void Driver::walk(const std::string& moves) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const char move : moves)
        QTest::keyClick(window_.windowHandle(), keys.at(std::string_view("nesw").find(move)));
}

QString Driver::awaitProof() {
    if (!QTest::qWaitFor([&] { return window_.workspace().proof().isCurrent(); }, 20'000))
        return {};
    QTest::qWait(5);
    return child<QAbstractButton>("verdict").text();
}

void Driver::pick(const char* box, const QString& text) {
    auto& choices = child<QComboBox>(box);
    const int row = choices.findText(text);
    QVERIFY2(row >= 0, qPrintable(text));
    choices.setCurrentIndex(row);
    Q_EMIT choices.activated(row);
    QApplication::processEvents();
}

void Driver::push(const char* button) {
    auto& widget = child<QAbstractButton>(button);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, QPoint(8, widget.height() / 2));
    QApplication::processEvents();
}

void Driver::willType(const QString& text) {
    onDialog([text](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>();
        field->selectAll();
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    });
}

void Driver::willPickFile(const QString& file) {
    onDialog([file](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(file);
        QTimer::singleShot(0, &dialog, &QDialog::accept);
    });
}

void Driver::willPress(QMessageBox::StandardButton button) {
    onDialog([this, button](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->button(button));
        lastMessage_ = box->text();
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    });
}

void Driver::answerDialog() {
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("answered").toBool())
        return;
    const QObject* owner = dialog;
    while (owner->parent())
        owner = owner->parent();
    if (owner != &window_)
        return;
    dialog->setProperty("answered", true);
    if (answers_.empty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        const QString text = box ? box->text() : dialog->windowTitle();
        dialog->reject();
        QVERIFY2(dismissing_, qPrintable("Unexpected dialog: " + text));
        return;
    }
    const auto answer = std::move(answers_.front());
    answers_.erase(answers_.begin());
    QTimer::singleShot(0, dialog, [answer, dialog] {
        answer(*dialog);
        if (QTest::currentTestFailed())
            dialog->reject();
    });
}

} // namespace undercroft
