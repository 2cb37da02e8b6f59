#include "cli/commands.h"
#include "text/language.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QStringLiteral(UNDERCROFT_VERSION));
    undercroft::installLanguage(QLocale());
    return static_cast<int>(undercroft::Commands::run(QCoreApplication::arguments().mid(1)));
}
