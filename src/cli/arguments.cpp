#include "cli/arguments.h"

#include <QTextStream>

namespace undercroft {

using namespace Qt::StringLiterals;

Arguments::Arguments(QString command, const QString& description, QStringList words)
    : command_(std::move(command)), words_(std::move(words)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});
}

void Arguments::takeFile() {
    parser_.addPositionalArgument(u"FILE"_s, tr("A level, or any file that can be imported."));
    files_ = 1;
}

void Arguments::takeOutput() {
    QStringList formats;
    for (const Format& format : Files::formats())
        formats << u".%1 (%2)"_s.arg(format.extension, format.name);
    parser_.addOption({{u"o"_s, u"output"_s},
                       tr("The file to write. Its extension picks the format: %1.").arg(formats.join(u", ")),
                       u"OUT"_s});
    needsOutput_ = true;
}

void Arguments::takeOption(const QString& name, const QString& help, const QString& valueName) {
    parser_.addOption({name, help, valueName});
}

void Arguments::parse() {
    if (!parser_.parse(QStringList(command_) + words_))
        throw UsageError(parser_.errorText());
    if (has(u"help"_s)) {
        printOut(parser_.helpText()
                     .replace(QCoreApplication::arguments().first(), u"undercroft-cli "_s + command_)
                     .trimmed());
        throw HelpShown();
    }
    const QStringList files = parser_.positionalArguments();
    if (files.size() < files_)
        throw UsageError(tr("Name the file to read."));
    if (files.size() > files_)
        throw UsageError(tr("Unexpected argument “%1”.").arg(files[files_]));
    if (needsOutput_ && !has(u"output"_s))
        throw UsageError(tr("Name the file to write, with -o."));
    if (needsOutput_)
        Files::formatOf(outputPath());
}

std::optional<int> Arguments::number(const QString& option, int least, int most) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(option)
                             .arg(least)
                             .arg(most)
                             .arg(text(option)));
    return value;
}

Level Arguments::level() const {
    const QString path = parser_.positionalArguments().first();
    const Opened opened = Files::open(path);
    for (const QString& notice : opened.notices)
        printError(u"%1: %2"_s.arg(path, notice));
    return opened.level;
}

void Arguments::writeOutput(const Level& level) const {
    Files::write(level, outputPath(), Files::formatOf(outputPath()));
}

void printOut(const QString& line) {
    QTextStream(stdout) << line << '\n';
}

void printError(const QString& line) {
    QTextStream(stderr) << line << '\n';
}

} // namespace undercroft
