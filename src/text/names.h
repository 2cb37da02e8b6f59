// What things are called, in the designer's language.
#pragma once

#include "model/level.h"

#include <QCoreApplication>

namespace undercroft {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString toQString(const Word& word) {
    return toQString(word.text());
}

/// All results are plain text, and may hold whatever the designer typed.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
public:
    static QString of(const Room& room);
    static QString ofKind(const Word& kind);
    static QString ofDoorKind(DoorKind kind);
    /// Such as "red key".
    static QString ofKey(const Word& key);
    static QString ofStyle(std::string_view style);
    static QString ofNumber(const RecipeNumber& number);
    /// What the number does, in a sentence.
    static QString helpFor(const RecipeNumber& number);
};

} // namespace undercroft
