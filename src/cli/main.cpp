#include "cli/commands.h"
#include "text/language.h"

#include <QGuiApplication>

namespace {

/// Fonts take a while to load, so they are set up only if some argument names a picture.
bool paints(std::span<char*> arguments) {
    return std::ranges::any_of(undercroft::Files::formats(), [&](const undercroft::Format& format) {
        return format.paints && std::ranges::any_of(arguments, [&](const char* argument) {
                   return QString::fromLocal8Bit(argument).endsWith(u'.' + format.extension,
                                                                    Qt::CaseInsensitive);
               });
    });
}

} // namespace

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "*.warning=false"); // Qt's remarks on the desktop are nothing to a script.
    // Qt sees only the program's name, or it would take --style and --theme for its own.
    const std::span arguments(argv + 1, argv + argc);
    int one = 1;
    const std::unique_ptr<QCoreApplication> application = paints(arguments)
                                                              ? std::make_unique<QGuiApplication>(one, argv)
                                                              : std::make_unique<QCoreApplication>(one, argv);
    QStringList words;
    for (const char* argument : arguments)
        words << QString::fromLocal8Bit(argument);
    QCoreApplication::setApplicationVersion(QStringLiteral(UNDERCROFT_VERSION));
    undercroft::installLanguage(QLocale());
    return static_cast<int>(undercroft::Commands::run(words));
}
