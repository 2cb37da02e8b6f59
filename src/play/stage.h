// A level made ready for play. It never changes, so any number of games can share it.
#pragma once

#include "rules/board.h"

namespace undercroft {

/// What an item does, from its properties and its kind's. docs/playing.md lists them.
struct Attributes {
    int health = 0;
    Range damage;
    Range heal;
    Range gold;
    int sight = 0;
    int poison = 0;
    int period = 0;
    int light = 0;

    bool isMonster() const { return health > 0; }
    bool isTrap() const { return !isMonster() && damage.most > 0; }
    bool isLoot() const { return !isMonster() && (heal.most > 0 || gold.most > 0); }
};

/// A monster's health and damage grow with the level's depth. The start does nothing.
Attributes attributesOf(const Level& level, const Item& item);

struct Piece {
    const Item* item;
    Spot spot;
    Attributes attributes;
};

class Stage {
public:
    explicit Stage(const Level& level);

    const Board& board() const { return board_; }
    const Level& level() const { return board_.level(); }

    /// From the start's properties.
    const Attributes& player() const { return player_; }
    int restTurns() const { return restTurns_; }

    const std::vector<Piece>& monsters() const { return monsters_; }
    /// The trap or the loot on the spot, or null.
    const Piece* propAt(Spot spot) const {
        return propIndexes_[spot] < 0 ? nullptr : &props_[propIndexes_[spot]];
    }
    bool isLit(Spot spot) const { return lit_[spot]; }
    /// For each spot, whether it blocks sight before any door has been opened.
    const std::vector<std::uint8_t>& opaque() const { return opaque_; }

private:
    void addLight(Spot from, int radius);

    Board board_;
    Attributes player_;
    int restTurns_ = 0;
    std::vector<Piece> monsters_;
    std::vector<Piece> props_;
    std::vector<int> propIndexes_;
    std::vector<bool> lit_;
    std::vector<std::uint8_t> opaque_;
};

} // namespace undercroft
