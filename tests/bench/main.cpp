// Usage: undercroft-bench core|window|commands|save LEVEL...
// `save` writes LEVEL.undercroft, for the command line to be timed on. See benchLevel for the names.
#include "bench/levels.h"
#include "bench/timing.h"
#include "formats/files.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    const QStringList arguments = QApplication::arguments();
    using namespace undercroft;
    for (const QString& level : arguments.mid(2)) {
        if (arguments[1] == u"core")
            benchCore(level.toInt());
        else if (arguments[1] == u"window")
            benchWindow(level.toInt());
        else if (arguments[1] == u"commands")
            benchCommands(level);
        else
            Files::write(benchLevel(level), level + QStringLiteral(".undercroft"), Files::formats().front());
    }
}
