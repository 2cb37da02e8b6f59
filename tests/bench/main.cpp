// Usage: undercroft-bench core|window ROOMS...
#include "bench/timing.h"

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
    for (const QString& rooms : arguments.mid(2))
        (arguments[1] == u"core" ? undercroft::benchCore : undercroft::benchWindow)(rooms.toInt());
}
