// A library: kinds, stamps and presets that many levels share.
#pragma once

#include "model/level.h"

#include <QCoreApplication>

namespace undercroft {

struct Library {
    Kinds kinds;
    std::map<std::string, Stamp> stamps;
    std::map<std::string, Recipe> presets;
    std::vector<ForeignField> foreign;
};

/// These throw FileError.
class LibraryFile {
    Q_DECLARE_TR_FUNCTIONS(LibraryFile)
public:
    /// A file that is not there yet is an empty library.
    static Library read(const QString& path);
    static void write(const Library& library, const QString& path);

    /// Reads it afresh, so that what others have put there meanwhile stays, then changes it and writes it.
    static void change(const QString& path, const std::function<void(Library&)>& edit);
};

/// Brings the level's copies of shared kinds up to date. Its own kinds come before the library's.
void adoptKinds(Level& level, const Library& library);

/// The name, with a number after it if it is taken, so that saving never replaces anything.
template <class Value>
std::string unusedName(const std::map<std::string, Value>& taken, const std::string& name) {
    std::string unused = name;
    for (int i = 2; taken.contains(unused); ++i)
        unused = name + ' ' + std::to_string(i);
    return unused;
}

} // namespace undercroft
