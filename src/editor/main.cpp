#include "editor/commands/help_commands.h"
#include "editor/dialogs/welcome.h"
#include "editor/main_window.h"
#include "text/language.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace Qt::StringLiterals;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"Undercroft"_s);
    QApplication::setApplicationName(u"Undercroft"_s);
    QApplication::setApplicationDisplayName(u"Undercroft"_s);
    QApplication::setDesktopFileName(u"undercroft"_s);
    QApplication::setApplicationVersion(QStringLiteral(UNDERCROFT_VERSION));
    undercroft::installLanguage(undercroft::HelpCommands::chosenLocale());

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "A level editor for dungeons."));
    parser.addPositionalArgument(u"FILE"_s, QApplication::translate("main", "A level to open or import."),
                                 u"[FILE]"_s);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    undercroft::MainWindow window;
    window.show();
    const bool recovered = window.offerRecovery();
    if (!parser.positionalArguments().isEmpty())
        (recovered ? undercroft::MainWindow::openAnother() : window)
            .open(parser.positionalArguments().first());
    else if (!recovered && undercroft::Welcome::isWantedAtStart())
        window.workspace().actions()["help.welcome"]->trigger();
    return QApplication::exec();
}
