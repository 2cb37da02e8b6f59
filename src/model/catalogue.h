// The kinds of item that a level can hold: the built-in ones, and the level's own.
#pragma once

#include "model/level.h"

namespace undercroft {

/// The kinds that the rules know by name. All other behaviour comes from properties.
namespace kinds {
inline constexpr std::string_view start = "start";
inline constexpr std::string_view exit = "exit";
inline constexpr std::string_view entrance = "entrance";
inline constexpr std::string_view key = "key";
inline constexpr std::string_view chest = "chest";
} // namespace kinds

/// The key that is spent on the lock that it opens.
inline constexpr std::string_view smallKey = "small";

/// The key names that have a colour and a shape of their own. Any other name will do as well.
inline constexpr std::array<std::string_view, 6> keyColours{"red",    "blue",   "green",
                                                            "yellow", "purple", "orange"};

/// The first `count` of red, blue, ..., red2, blue2, ... that are not taken.
std::vector<Word> unusedKeyNames(const std::set<Word>& taken, std::size_t count);
/// The names on the level's locks, keys and exits.
std::set<Word> keyNamesIn(const Level& level);

std::span<const Kind> builtInKinds();
const Kind* builtInKind(const Word& id);

/// The level's own kind comes before a built-in one. An unknown kind blocks nothing and has a neutral glyph.
const Kind& kindOf(const Level& level, const Word& id);

/// The built-in kinds in their order, then the level's own.
std::vector<const Kind*> catalogueOf(const Level& level);

/// A chest or something solid, which must not stand where it blocks a way.
bool isBulky(const Level& level, const Word& kind);

/// Whether a chest can hold one.
bool fitsInChest(const Level& level, const Word& kind);

/// The item's own value, or else its kind's. Null if neither has one.
const Property* propertyOf(const Level& level, const Item& item, const std::string& name);
/// Zero if there is no such property or it is not a number.
int numberOf(const Level& level, const Item& item, const std::string& name);

/// The property of an exit that names the next floor's file.
inline constexpr const char* leadsTo = "leads_to";

/// Lowest first, and ties by id.
Found<Item> inDrawingOrder(const Level& level, Found<Item> items);

} // namespace undercroft
