// Checks a level: its verdict, its problems and the routes that show them. It reads the floor itself, never
// the graph that was intended.
#pragma once

#include "check/trail.h"
#include "check/validators.h"

namespace undercroft {

/// In the order of the enum.
inline constexpr std::array<std::string_view, 4> verdictNames{"sound", "can-get-stuck", "unwinnable",
                                                              "undecided"};

/// A level's board and regions, which cost a pass over its floor. They can be shared between threads.
struct Survey {
    explicit Survey(const Level& level) : board(level), regions(board) {}
    Survey(const Survey&) = delete;
    Survey& operator=(const Survey&) = delete;
    ~Survey() = default;

    const Level& level() const { return board.level(); }

    Board board;
    Regions regions;
};

struct Report {
    std::shared_ptr<const Survey> survey;
    Findings findings;
    Problems problems; ///< Errors first.

    /// Those that have not been accepted.
    int count(Severity severity) const;
};

/// `fileExists` is asked about the file that an exit leads to. Unset, that is not checked.
Report check(const Level& level, const std::function<bool(const std::string&)>& fileExists = {},
             Cancel cancel = {});

/// Whether the proof finds it sound.
bool isSound(const Level& level, Cancel cancel = {});

/// The file that the exit names, relative to the level's folder. Empty if it names none.
std::string destinationOf(const Level& level, const Item& exit);

/// The keys that it takes to get to each node, for nodes that can be reached.
std::vector<std::optional<std::set<Word>>> keysNeeded(const Regions& regions);

} // namespace undercroft
