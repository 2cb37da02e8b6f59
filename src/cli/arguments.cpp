#include "cli/arguments.h"

#include "formats/level_parts.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "text/names.h"

#include <QTextStream>

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

QByteArray optionOf(const RecipeNumber& number) {
    return toQString(number.name).replace(u'_', u'-').toLatin1();
}

} // namespace

Arguments::Arguments(QString command, const QString& description, QStringList words)
    : command_(std::move(command)), words_(std::move(words)) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});
}

void Arguments::takeFile() {
    parser_.addPositionalArgument(u"FILE"_s, tr("A level, or any file that can be imported."));
    files_ = {1, 1};
}

void Arguments::takeFiles() {
    parser_.addPositionalArgument(u"FILE"_s, tr("A level, or any file that can be imported."), u"FILE..."_s);
    files_ = {1, std::numeric_limits<int>::max()};
}

void Arguments::takeOutput() {
    QStringList formats;
    for (const Format& format : Files::formats())
        formats << u".%1 (%2)"_s.arg(format.extension, format.name);
    parser_.addOption({{u"o"_s, u"output"_s},
                       tr("The file to write. Its extension picks the format: %1.").arg(formats.join(u", ")),
                       u"OUT"_s});
    takeOption("frame", tr("Export these cells, so that the origin stays put between exports."), "X,Y,W,H");
    takeOption("audience", tr("Whom a picture is for: %1.").arg(listOf(audienceNames)), "WHO");
    takeOption("theme", tr("The theme of a picture: %1.").arg(listOf(themeNames)), "NAME");
    takeOption("pixels", tr("Pixels a cell."), "N");
    takeOption("feet", tr("Feet a cell."), "N");
    takeOption("paper", tr("The paper of a PDF: %1.").arg(listOf(paperNames)), "NAME");
    takeOption("tiled", tr("Spread a PDF over pages, at one inch a cell."));
    takeOption("save-ink", tr("Leave out the paper colour and the hatching."));
    needsOutput_ = true;
}

void Arguments::takeRecipe(const QString& seedHelp) {
    const Recipe usual;
    takeOption("from", tr("Take the recipe from this level, and keep what is pinned in it."), "FILE");
    takeOption("seed", seedHelp, "S");
    takeOption("style", tr("The style of layout: %1.").arg(listOf(styles)), "NAME");
    for (const RecipeNumber& number : recipeNumbers) {
        const QString fallback =
            usual.*number.member == Recipe::automatic ? tr("up to 2") : QString::number(usual.*number.member);
        takeOption(optionOf(number).constData(),
                   tr("%1 From %2 to %3. Default: %4.")
                       .arg(Names::helpFor(number))
                       .arg(number.least)
                       .arg(number.most)
                       .arg(fallback),
                   "N");
    }
}

void Arguments::takeOption(const char* name, const QString& help, const char* valueName) {
    parser_.addOption({QString::fromLatin1(name), help, QString::fromLatin1(valueName)});
}

void Arguments::parse() {
    if (!parser_.parse(QStringList(command_) + words_))
        throw UsageError(parser_.errorText());
    if (has("help")) {
        QString help = parser_.helpText();
        const QString program = QCoreApplication::arguments().first();
        printOut(
            help.replace(help.indexOf(program), program.size(), u"undercroft-cli "_s + command_).trimmed());
        throw HelpShown();
    }
    if (files().size() < files_.least)
        throw UsageError(tr("Name the file to read."));
    if (files().size() > files_.most)
        throw UsageError(tr("Unexpected argument “%1”.").arg(files().at(files_.most)));
    if (needsOutput_ && !has("output"))
        throw UsageError(tr("Name the file to write, with -o."));
    if (needsOutput_)
        Files::formatOf(outputPath());
}

std::optional<int> Arguments::number(const char* option, int least, int most) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const int value = text(option).toInt(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(toQString(option))
                             .arg(least)
                             .arg(most)
                             .arg(text(option)));
    return value;
}

template <typename Enum>
void Arguments::choose(Enum& value, const char* option, std::span<const std::string_view> names) const {
    if (!has(option))
        return;
    const auto found = std::ranges::find(names, text(option).toLower().toStdString());
    if (found == names.end())
        throw UsageError(
            tr("--%1 takes one of %2, not “%3”.").arg(toQString(option), listOf(names), text(option)));
    value = static_cast<Enum>(found - names.begin());
}

Level Arguments::open(const QString& path) {
    const Opened opened = Files::open(path);
    for (const QString& notice : opened.notices)
        printError(u"%1: %2"_s.arg(path, notice));
    return opened.level;
}

Level Arguments::levelToGenerate() const {
    Level level = has("from") ? open(text("from")) : Level();
    Recipe& recipe = level.editHeader().recipe;
    if (has("seed") || !has("from"))
        recipe.seed = has("seed") ? text("seed").toStdString() : randomSeed();
    if (has("style"))
        recipe.style = text("style").toLower().toStdString();
    for (const RecipeNumber& each : recipeNumbers)
        recipe.*each.member =
            number(optionOf(each).constData(), each.least, each.most).value_or(recipe.*each.member);
    return level;
}

void Arguments::write(Level level, const QString& path) const {
    ExportSettings& settings = level.editHeader().exporting;
    if (has("frame")) {
        try {
            const boost::json::value frame = parseJson('[' + text("frame").toStdString() + ']');
            settings.frame = JsonNode(frame).toBox();
        } catch (const FileError&) {
            throw UsageError(tr("--frame takes x, y, width and height, such as -20,-10,64,48, not “%1”.")
                                 .arg(text("frame")));
        }
    }
    choose(settings.audience, "audience", audienceNames);
    choose(settings.theme, "theme", themeNames);
    choose(settings.paper, "paper", paperNames);
    settings.pixelsPerCell =
        number("pixels", pixelsPerCellRange.least, pixelsPerCellRange.most).value_or(settings.pixelsPerCell);
    settings.feetPerCell =
        number("feet", feetPerCellRange.least, feetPerCellRange.most).value_or(settings.feetPerCell);
    settings.tiled = settings.tiled || has("tiled");
    settings.saveInk = settings.saveInk || has("save-ink");
    for (const QString& notice : Files::write(level, path, Files::formatOf(path)))
        printError(u"%1: %2"_s.arg(path, notice));
}

void printOut(const QString& line) {
    QTextStream(stdout) << line << '\n';
}

void printError(const QString& line) {
    QTextStream(stderr) << line << '\n';
}

} // namespace undercroft
