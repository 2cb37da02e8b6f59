#include "bench/desk.h"

#include <QApplication>
#include <QTest>

namespace undercroft {
namespace {

void paint() {
    QApplication::sendPostedEvents();
    QApplication::sendPostedEvents();
}

} // namespace

Desk::Desk(const Level& level) : map_(*window_.findChild<MapView*>()) {
    window_.resize(1920, 1080);
    window_.show();
    if (!QTest::qWaitForWindowExposed(&window_))
        qFatal("The window did not appear");
    document().reset({level});
    settle();
}

void Desk::settle() {
    QTest::qWait(20);
    while (map_.isVisible() && !map_.isSharp())
        QApplication::processEvents();
}

void Desk::lookAt(Cell cell, double zoom) {
    map_.zoomTo(zoom);
    map_.centerOn(middleOf(cell));
    settle();
}

void Desk::trigger(std::string_view action) {
    window_.workspace().actions()[action]->trigger();
    paint();
}

void Desk::mouse(QEvent::Type type, Cell cell) {
    const QPoint pixel = map_.toPixel(cell);
    QMouseEvent event(type, pixel, map_.viewport()->mapToGlobal(pixel),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
    QApplication::sendEvent(map_.viewport(), &event);
    paint();
}

void Desk::wheel(QPoint angle, Qt::KeyboardModifiers modifiers) {
    const QPoint pixel = map_.viewport()->rect().center();
    QWheelEvent event(pixel, map_.viewport()->mapToGlobal(pixel), {}, angle, Qt::NoButton, modifiers,
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(map_.viewport(), &event);
    paint();
}

void Desk::key(Qt::Key key) {
    QTest::keyClick(&map_, key);
    paint();
}

} // namespace undercroft
