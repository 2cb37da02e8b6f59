// What things are called, in the designer's language.
#pragma once

#include "generate/seed_search.h"
#include "model/level.h"
#include "play/bots.h"

#include <QCoreApplication>

namespace undercroft {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString toQString(const Word& word) {
    return toQString(word.text());
}

QString capitalised(QString text);

/// Parted by commas.
QString listOf(std::span<const std::string_view> names);

/// All results are plain text, and may hold whatever the designer typed.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
public:
    static QString of(const Room& room);
    static QString of(const Level& level, const ThingId& id);
    static QString of(const Level& level, const Zone& zone);
    /// Such as "Rat, Bat: 2–4 a room, against a wall".
    static QString of(const Level& level, const Rule& rule);
    static QString of(const Level& level, const KindTable& kinds);
    static QString amountOf(const Rule& rule);
    static QString of(Where where);
    static QString of(Measure measure);
    static QString of(Temper temper);
    /// The room or hallway that has the cell, or else its coordinates.
    static QString ofPlace(const Level& level, Cell cell);
    static QString ofKind(const Level& level, const Word& kind);
    static QString ofDoorKind(DoorKind kind);
    /// Such as "red key".
    static QString ofKey(const Word& key);
    static QString ofPreset(std::string_view preset);
    static QString ofStyle(std::string_view style);
    static QString ofNumber(const RecipeNumber& number);
    /// What the number does, in a sentence.
    static QString helpFor(const RecipeNumber& number);
};

} // namespace undercroft
