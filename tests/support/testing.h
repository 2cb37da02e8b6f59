// What every test file includes.
#pragma once

#include "model/level.h"

#include <QTest>

#include <functional>

namespace undercroft {

using namespace Qt::StringLiterals;

bool registerTest(const char* file, QObject* (*make)()) noexcept;

/// A level drawn as text, with the top left character at (0, 0).
///
///     a-z  room of that id      .  hallway; each connected run is one, h1, h2, ... in reading order
///     @    start                +  door       R  red lock      M  small lock    ?  secret door
///     >    exit                 }  one-way east                {  one-way west
///     K    red key              S  small key  $  chest         O  pillar        *  gold
///
/// An item belongs to a room that it is beside, or else to a hallway. Doors are d1, d2, ... and items i1, i2,
/// ...
Level drawn(std::initializer_list<std::string_view> rows);

/// Bare rooms, with the ids a, b, c and so on.
Level roomsAt(std::initializer_list<Box> boxes);

/// The first thing found wrong that no edit may cause, or nothing.
QString faultIn(const Level& level);

/// Also that every hallway fits and keeps its walls, and that the floor is in one piece.
QString faultInLayout(const Level& level);

/// The first problem that the proof finds, or the first thing that stands where a generated one may not.
QString faultInPlay(const Level& level);

/// The cells that can be walked to from `from`, with every door shut that `shut` picks.
std::set<Cell> floodFrom(const Level& level, Cell from, const std::function<bool(const Door&)>& shut = {});

QString saved(const Level& level);
QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

char* toString(const Box& box);
char* toString(const Cell& cell);
char* toString(const Area& area);

} // namespace undercroft

#define VERIFY_NO_FAULT(fault) QCOMPARE(fault, QString())
/// Makes the class the one that runs for this file.
#define UNDERCROFT_TEST(Class)                                                                               \
    const bool Class##IsRegistered =                                                                         \
        registerTest(__FILE__, []() -> QObject* { return std::make_unique<Class>().release(); })
