// Times things, and prints a line of figures for each.
#pragma once

#include <QElapsedTimer>
#include <QString>
#include <QTextStream>

#include <algorithm>
#include <vector>

namespace undercroft {

template <class Work>
double millisecondsOf(const Work& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class Timings {
public:
    template <class Work>
    void time(const Work& work) {
        add(millisecondsOf(work));
    }
    void add(double milliseconds) { milliseconds_.push_back(milliseconds); }

    /// Tab-separated: name, rooms, runs, then the median, 99th percentile and worst in milliseconds.
    void print(const QString& name, int rooms) {
        std::ranges::sort(milliseconds_);
        const std::size_t runs = milliseconds_.size();
        QTextStream(stdout) << QString::asprintf("%-28s\t%d\t%zu\t%.3f\t%.3f\t%.3f\n", qPrintable(name),
                                                 rooms, runs, milliseconds_[runs / 2],
                                                 milliseconds_[runs * 99 / 100], milliseconds_.back());
    }

private:
    std::vector<double> milliseconds_;
};

/// UNDERCROFT_ONLY=text keeps a benchmark to the parts and commands whose name has that text.
inline bool isWanted(QStringView name) {
    return name.contains(qEnvironmentVariable("UNDERCROFT_ONLY"));
}

void benchCore(int rooms);
void benchWindow(int rooms);
/// Prints the command, the level, and the milliseconds that it took and that it held the UI thread.
void benchCommands(const QString& level);

} // namespace undercroft
