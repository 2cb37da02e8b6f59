#include "bench/timing.h"
#include "editor/main_window.h"
#include "editor/play/play_view.h"
#include "editor/scene/map_view.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "layout/islands.h"
#include "model/floor.h"

#include <QApplication>
#include <QTest>

namespace undercroft {
namespace {

/// Each figure runs from an input event to the end of the paint that it causes.
class WindowBench {
public:
    explicit WindowBench(int rooms) : rooms_(rooms), map_(*window_.findChild<MapView*>()) {
        window_.resize(1920, 1080);
        window_.show();
        if (!QTest::qWaitForWindowExposed(&window_))
            qFatal("The window did not appear");
        document().reset({generate({.seed = randomSeed(), .rooms = rooms})});
        settle();
    }

    void drags(const char* name, double zoom) {
        constexpr int stepsPerDrag = 20;
        Timings steps;
        Timings drops;
        Timings undos;
        const RoomList rooms(document().level());
        for (int drag = 0; drag < 30; ++drag) {
            const Room& room = rooms[random_.between(0, rooms.size() - 1)];
            Cell at = nearestFreeCell(document().level(), room.area, room.area.centre())
                          .value_or(room.area.centre());
            map_.zoomTo(zoom);
            map_.centerOn(middleOf(at));
            settle();
            mouse(QEvent::MouseButtonPress, map_.toPixel(at), Qt::LeftButton);
            const Direction heading = directions.at(drag % 4);
            for (int step = 0; step < stepsPerDrag; ++step) {
                at = at + (random_.chance(65) ? heading : clockwise(heading));
                steps.time([&] { mouse(QEvent::MouseMove, map_.toPixel(at), Qt::LeftButton); });
            }
            drops.time([&] { mouse(QEvent::MouseButtonRelease, map_.toPixel(at), Qt::LeftButton); });
            settle();
            undos.time([&] { trigger("edit.undo"); });
        }
        steps.print(QByteArray("drag step, ").append(name).constData(), rooms_);
        drops.print(QByteArray("drop, ").append(name).constData(), rooms_);
        undos.print(QByteArray("undo, ").append(name).constData(), rooms_);
    }

    void panAndZoom() {
        Timings pans;
        Timings zooms;
        map_.fitLevel();
        settle();
        const QPoint middle = map_.viewport()->rect().center();
        const int steps = qRound(3 * std::log2(128 / map_.zoom()));
        for (int step = 0; step < 2 * steps; ++step) {
            zooms.time([&] { wheel(middle, {0, step < steps ? 120 : -120}, Qt::ControlModifier); });
            settle();
            for (int pan = 0; pan < 16; ++pan)
                pans.time([&] { wheel(middle, QPoint(60, 60) * (pan < 8 ? 1 : -1), {}); });
        }
        pans.print("pan step, any zoom", rooms_);
        zooms.print("zoom step, any zoom", rooms_);
    }

    void editEverything() {
        Timings selections;
        Timings deletions;
        Timings undos;
        map_.fitLevel();
        for (int run = 0; run < 3; ++run) {
            trigger("edit.selectNone");
            settle();
            selections.time([&] { trigger("edit.selectAll"); });
            deletions.time([&] { trigger("edit.delete"); });
            undos.time([&] { trigger("edit.undo"); });
        }
        selections.print("select all", rooms_);
        deletions.print("delete all", rooms_);
        undos.print("undo delete all", rooms_);
    }

    void play() {
        Timings turns;
        trigger("play.damage");
        trigger("play.toggle");
        QTest::qWait(500);
        PlayView& view = *window_.findChild<PlayView*>();
        for (int turn = 0; turn < 400; ++turn) {
            const auto key = static_cast<Qt::Key>(Qt::Key_Left + (turn / 4 + turn / 40) % 4);
            const int before = view.game().turns();
            const double milliseconds = millisecondsOf([&] {
                QTest::keyClick(&view, key);
                view.viewport()->repaint();
            });
            if (view.game().turns() > before) // A step into a wall is no turn.
                turns.add(milliseconds);
        }
        turns.print("turn of play", rooms_);
    }

private:
    Document& document() { return window_.workspace().document(); }

    void settle() {
        QTest::qWait(20);
        while (!map_.isSharp())
            QApplication::processEvents();
    }

    void paint() {
        QApplication::sendPostedEvents();
        QApplication::sendPostedEvents();
    }

    void trigger(std::string_view action) {
        window_.workspace().actions()[action]->trigger();
        paint();
    }

    void mouse(QEvent::Type type, QPoint pixel, Qt::MouseButton button) {
        QMouseEvent event(type, pixel, map_.viewport()->mapToGlobal(pixel),
                          type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(map_.viewport(), &event);
        paint();
    }

    void wheel(QPoint pixel, QPoint angle, Qt::KeyboardModifiers modifiers) {
        QWheelEvent event(pixel, map_.viewport()->mapToGlobal(pixel), {}, angle, Qt::NoButton, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(map_.viewport(), &event);
        paint();
    }

    int rooms_;
    MainWindow window_;
    MapView& map_;
    Random random_ = Random::unseeded();
};

} // namespace

void benchWindow(int rooms) {
    WindowBench bench(rooms);
    bench.drags("100%", Canvas::actualSize);
    bench.drags("30%", 10);
    bench.panAndZoom();
    bench.editEverything();
    bench.play();
}

} // namespace undercroft
