#include "support/testing.h"
#include "text/language.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

namespace undercroft {
namespace {

std::map<QString, QObject* (*)()>& testFiles() {
    static std::map<QString, QObject* (*)()> files;
    return files;
}

} // namespace

bool registerTest(const char* file, QObject* (*make)()) noexcept {
    return testFiles().emplace(QString(file).section("/tests/", -1).remove("_test.cpp"), make).second;
}

} // namespace undercroft

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    for (const char* variable : {"XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Undercroft tests");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    undercroft::installLanguage(QLocale(QLocale::English));

    QStringList arguments = QApplication::arguments();
    const auto found = undercroft::testFiles().find(arguments.value(1));
    if (found == undercroft::testFiles().end()) {
        qWarning("Usage: undercroft-tests FOLDER/NAME [Qt Test options]");
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), arguments);
}
