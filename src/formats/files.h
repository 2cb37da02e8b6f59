// Opens any file that can be read, and writes any format by its extension.
#pragma once

#include "base/cancel.h"
#include "formats/file_error.h"
#include "formats/opened.h"

#include <QCoreApplication>

namespace undercroft {

struct Exported {
    std::string bytes;
    QStringList notices; ///< What the format cannot hold.
    /// Files that belong beside it, by name. One that is there already may have been repainted, and is kept.
    std::map<QString, std::string> companions;
};

struct Format {
    QString extension; ///< Without the dot.
    QString name;
    Exported (*write)(const Level&);
    bool paints = false; ///< It needs a QGuiApplication.
};

/// Everything here throws FileError, with the file's name and the cause.
class Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
public:
    /// The format is recognised by content.
    static Opened open(const QString& path);

    /// The level file comes first.
    static std::vector<Format> formats();
    static Format formatOf(const QString& path);

    /// Atomic: a failure leaves what was there before. Returns what the format left out.
    static QStringList write(const Level& level, const QString& path, const Format& format,
                             Cancel cancel = {});

    /// Tells whether a file that the level at this path names is there.
    static std::function<bool(const std::string&)> existsBeside(const QString& path);
};

} // namespace undercroft
