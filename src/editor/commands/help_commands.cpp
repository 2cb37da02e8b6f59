#include "editor/commands/help_commands.h"

#include "editor/dialogs/command_palette.h"
#include "editor/dialogs/welcome.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QSettings>

namespace undercroft {

QLocale HelpCommands::chosenLocale() {
    const QString language = QSettings().value("language").toString();
    return language.isEmpty() ? QLocale() : QLocale(language);
}

HelpCommands::HelpCommands(Workspace& workspace, FileCommands& files) : QObject(&workspace) {
    Actions& actions = workspace.actions();
    actions.add({"help.welcome", tr("&Welcome")}, [&] { (new Welcome(workspace, files))->open(); });
    actions.add({"help.commands", tr("&Find a Command…"), "Ctrl+Shift+P; F1"},
                [&] { CommandPalette::run(workspace.window(), workspace.actions()); });
    actions.add({"help.about", tr("&About Undercroft")}, [&] {
        QMessageBox::about(&workspace.window(), tr("About Undercroft"),
                           tr("Undercroft %1, a level editor for dungeons.\n\nThe German and Russian texts "
                              "are model-translated.")
                               .arg(QCoreApplication::applicationVersion()));
    });

    auto* group = new QActionGroup(this);
    const auto addLanguage = [&](const ActionSpec& spec, const char* code) {
        QAction* action = group->addAction(actions.add(spec, [&workspace, code] {
            QSettings().setValue("language", QString::fromLatin1(code));
            Q_EMIT workspace.said(tr("The language changes when Undercroft is next started."));
        }));
        action->setCheckable(true);
        action->setChecked(QSettings().value("language").toString() == QLatin1StringView(code));
    };
    addLanguage({"language.system", tr("The System's Language")}, "");
    addLanguage({"language.en", QStringLiteral("English")}, "en");
    addLanguage({"language.de", QStringLiteral("Deutsch")}, "de");
    addLanguage({"language.ru", QStringLiteral("Русский")}, "ru");
}

} // namespace undercroft
