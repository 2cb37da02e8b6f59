// What belongs to the level as a whole.
#pragma once

#include "model/kind.h"
#include "model/recipe.h"

namespace undercroft {

/// Two rooms, in no order.
struct RoomPair {
    RoomPair(const RoomId& a, const RoomId& b) : first(std::min(a, b)), second(std::max(a, b)) {}
    RoomId first;
    RoomId second;
    friend auto operator<=>(const RoomPair&, const RoomPair&) = default;
};

enum class Audience : std::uint8_t { GameMaster, Players };
enum class ThemeName : std::uint8_t { Ink, Night };
enum class Paper : std::uint8_t { A4, A3, Letter };

struct ExportSettings {
    std::optional<Box> frame; ///< The cells to export. The floor and its walls, if unset.
    Audience audience = Audience::GameMaster;
    ThemeName theme = ThemeName::Ink;
    int pixelsPerCell = 48;
    int feetPerCell = 5;
    Paper paper = Paper::A4;
    bool tiled = false; ///< The PDF has pages at one inch a cell.
    bool saveInk = false;
    std::string target; ///< The file last exported to.
    bool onSave = false;
    std::vector<ForeignField> foreign;

    friend bool operator==(const ExportSettings&, const ExportSettings&) = default;
};

/// Paths are absolute here, and relative to the level's folder in its file.
struct Header {
    Details details;
    std::string message; ///< What the player reads on arriving.
    Recipe recipe;
    Kinds kinds;
    std::string library;
    std::vector<Word> arrivesWith; ///< The keys that the player holds at the start.
    std::set<std::string>
        accepted; ///< The problems that are intended, each as its code and the ids that it names.
    /// The designer deleted the hallway between these, so nothing automatic joins them again.
    std::set<RoomPair> keptApart;
    ExportSettings exporting;

    friend bool operator==(const Header&, const Header&) = default;
};

} // namespace undercroft
