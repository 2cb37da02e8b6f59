// The gestures that have to fit in a frame, each from its input event to the end of its paint.
#include "bench/desk.h"
#include "bench/timing.h"
#include "editor/play/play_view.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "layout/islands.h"
#include "model/floor.h"

#include <QFile>
#include <QTest>

namespace undercroft {
namespace {

/// In MiB. Linux only.
double residentMemory() {
    constexpr double pagesInMebibyte = 256;
    QFile file(QStringLiteral("/proc/self/statm"));
    return file.open(QFile::ReadOnly) ? file.readAll().split(' ').value(1).toDouble() / pagesInMebibyte : 0;
}

class WindowBench {
public:
    explicit WindowBench(int rooms)
        : rooms_(rooms), desk_(generate({.seed = randomSeed(), .rooms = rooms})) {}

    void drags(const QString& name, double zoom) {
        Timings steps;
        Timings drops;
        Timings undos;
        const RoomList rooms(desk_.document().level());
        for (int drag = 0; drag < 50; ++drag) {
            Cell at = grabAny(rooms, zoom);
            const Direction heading = directions.at(drag % 4);
            for (int step = 0; step < 20; ++step) {
                at = at + (random_.chance(65) ? heading : clockwise(heading));
                steps.time([&] {
                    desk_.mouse(QEvent::MouseMove, at);
                    while (desk_.window().workspace().dragStep().isBusy())
                        QApplication::processEvents();
                });
            }
            drops.time([&] { desk_.mouse(QEvent::MouseButtonRelease, at); });
            desk_.settle();
            undos.time([&] { desk_.trigger("edit.undo"); });
        }
        steps.print(QStringLiteral("drag step, ") + name, rooms_);
        drops.print(QStringLiteral("drop, ") + name, rooms_);
        undos.print(QStringLiteral("undo, ") + name, rooms_);
    }

    void panAndZoom() {
        Timings pans;
        Timings zooms;
        desk_.map().fitLevel();
        desk_.settle();
        const int steps = qRound(3 * std::log2(128 / desk_.map().zoom()));
        for (int step = 0; step < 2 * steps; ++step) {
            zooms.time([&] { desk_.wheel({0, step < steps ? 120 : -120}, Qt::ControlModifier); });
            desk_.settle();
            for (int pan = 0; pan < 16; ++pan)
                pans.time([&] { desk_.wheel(QPoint(60, 60) * (pan < 8 ? 1 : -1), {}); });
        }
        pans.print(QStringLiteral("pan step, any zoom"), rooms_);
        zooms.print(QStringLiteral("zoom step, any zoom"), rooms_);
    }

    void editEverything() {
        std::map<std::string, Timings> timings;
        desk_.map().fitLevel();
        for (int run = 0; run < 5; ++run) {
            const auto time = [&](const char* name, auto work) {
                desk_.settle();
                timings[name].time(work);
            };
            desk_.trigger("edit.selectNone");
            time("repaint the whole map", [&] { desk_.map().viewport()->repaint(); });
            time("redraw it, in another theme", [&] { desk_.trigger("view.night"); });
            desk_.trigger("view.night");
            time("select all", [&] { desk_.trigger("edit.selectAll"); });
            time("move all", [&] { desk_.key(Qt::Key_Right); });
            time("move all, undo", [&] { desk_.trigger("edit.undo"); });
            time("delete all", [&] { desk_.trigger("edit.delete"); });
            time("delete all, undo", [&] { desk_.trigger("edit.undo"); });
        }
        desk_.trigger("edit.selectNone");
        for (auto& [name, timing] : timings)
            timing.print(QString::fromStdString(name), rooms_);
    }

    /// It comes first, before other work has left memory to reuse. The first hundred drags only fill the
    /// caches.
    void history() {
        constexpr int warming = 100;
        constexpr double zoom = 10;
        double before = 0;
        desk_.lookAt({}, zoom);
        for (int drag = 0; drag < warming + 1'000; ++drag) {
            before = drag == warming ? residentMemory() : before;
            const Level level = desk_.document().level();
            const RoomList inView(level, cellsUnder(desk_.map().visibleCells()).grown(-8));
            const Cell at = inView.size() > 0 ? grabAny(inView, 0) : grabAny(RoomList(level), zoom);
            const Cell to = at + Offset{random_.between(-4, 4), random_.between(2, 4) * (drag % 2 * 2 - 1)};
            desk_.mouse(QEvent::MouseMove, to);
            desk_.mouse(QEvent::MouseButtonRelease, to);
        }
        desk_.settle();
        Timings growth;
        growth.add(residentMemory() - before);
        growth.print(QStringLiteral("MiB added by 1,000 drags"), rooms_);
        desk_.document().history().setIndex(0);
        desk_.trigger("edit.selectNone");
    }

    void play() {
        Timings turns;
        desk_.trigger("play.damage");
        desk_.trigger("play.toggle");
        QTest::qWait(500);
        PlayView& view = *desk_.window().findChild<PlayView*>();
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
        turns.print(QStringLiteral("turn of play"), rooms_);
        desk_.trigger("play.toggle");
    }

private:
    /// Presses on a room. A zoom of 0 leaves the view where it is.
    Cell grabAny(const RoomList& rooms, double zoom) {
        const Room& room = rooms[random_.between(0, rooms.size() - 1)];
        const Cell at = nearestFreeCell(desk_.document().level(), room.area, room.area.centre())
                            .value_or(room.area.centre());
        if (zoom > 0)
            desk_.lookAt(at, zoom);
        desk_.mouse(QEvent::MouseButtonPress, at);
        return at;
    }

    int rooms_;
    Desk desk_;
    Random random_ = Random::unseeded();
};

} // namespace

void benchWindow(int rooms) {
    WindowBench bench(rooms);
    if (isWanted(u"history"))
        bench.history();
    if (isWanted(u"drags")) {
        bench.drags(QStringLiteral("100%"), Canvas::actualSize);
        bench.drags(QStringLiteral("30%"), 10);
    }
    if (isWanted(u"view"))
        bench.panAndZoom();
    if (isWanted(u"play"))
        bench.play();
    if (isWanted(u"all"))
        bench.editEverything();
}

} // namespace undercroft
