#include "cli/commands.h"
#include "edit/pins.h"
#include "formats/json_writer.h"
#include "generate/seed_search.h"
#include "generate/seeds.h"
#include "text/messages.h"
#include "text/names.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

/// A level file that cannot be read may hold anything.
bool holdsHandWork(const QString& path) {
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0)
        return false;
    try {
        return hasHandWork(Files::open(path).level);
    } catch (const FileError&) {
        return Files::formatOf(path).extension == Files::formats().front().extension;
    }
}

std::pair<Measure, Range> toWish(const QString& text) {
    static const QRegularExpression form(uR"(^\s*([\w-]+)\s*=\s*(?:(\d{1,9})|(\d{0,9})\.\.(\d{0,9}))\s*$)"_s);
    const QRegularExpressionMatch match = form.match(text);
    const auto* const name =
        std::ranges::find(measureNames, match.captured(1).toLower().replace(u'-', u'_').toStdString());
    if (name == measureNames.end())
        throw UsageError(
            Commands::tr("A wish is like solution=150..200 or loops=3.., not “%1”. The measures are: %2.")
                .arg(text, listOf(measureNames)));
    const QString most = match.captured(2) + match.captured(4);
    return {static_cast<Measure>(name - measureNames.begin()),
            {(match.captured(2) + match.captured(3)).toInt(),
             most.isEmpty() ? std::numeric_limits<int>::max() : most.toInt()}};
}

} // namespace

ExitStatus Commands::generate(Arguments& arguments) {
    arguments.takeOutput();
    arguments.takeRecipe(tr("A number or a word. The same seed gives the same level. Random if not given."));
    arguments.takeOption("count", tr("Make C levels, from seeds S, S+1 and so on. OUT must contain {seed}."),
                         "C");
    arguments.takeOption("force", tr("Replace OUT even if it holds hand work."));
    arguments.parse();

    const Level source = arguments.levelToGenerate();
    const int count = arguments.number("count", 1, 10'000'000).value_or(1);
    if (count > 1 && !arguments.outputPath().contains(u"{seed}"))
        throw UsageError(tr("With --count, the name of the output must contain {seed}."));
    std::string seed = source.recipe().seed;
    for (int i = 0; i < count; ++i, seed = nextSeed(seed)) {
        const QString path = arguments.outputPath().replace(u"{seed}"_s, toQString(seed));
        // Regenerating a level in place keeps its hand work.
        const bool inPlace = arguments.has("from") && QFileInfo(path) == QFileInfo(arguments.text("from"));
        const QString extension = Files::formatOf(path).extension;
        if (!arguments.has("force") && !inPlace && (extension == u"undercroft" || extension == u"json") &&
            holdsHandWork(path))
            throw FileError(
                tr("%1 holds hand work. Use --from to keep it, or --force to replace it.").arg(path));
        try {
            const Generated result = regenerate(withSeed(source, seed));
            arguments.write(result.level, path);
            if (result.keptRooms > 0)
                printError(u"%1: %2"_s.arg(path, Messages::of(result)));
        } catch (const Impossible& error) {
            throw FileError(Messages::of(error, source.recipe()));
        }
    }
    return ExitStatus::Fine;
}

ExitStatus Commands::search(Arguments& arguments) {
    arguments.takeRecipe(tr("The first seed to try. Default: 1."));
    arguments.takeOption("count", tr("Try seeds S to S+C-1. Default: 1000."), "C");
    arguments.takeOption(
        "wish",
        tr("Such as solution=150..200, loops=3.. or size=..900. It may be repeated. The measures are: %1.")
            .arg(listOf(measureNames)),
        "WISH");
    arguments.takeOption("best", tr("How many seeds to list. Default: 10."), "N");
    arguments.takeOption("threads", tr("Default: one for each core. The output does not depend on it."), "N");
    arguments.takeOption("json", tr("Print a line of JSON for each seed."));
    arguments.parse();

    const Level level = arguments.levelToGenerate();
    SeedSearch request{.firstSeed = arguments.has("seed") ? level.recipe().seed : "1",
                       .count = arguments.number("count", 1, 1'000'000'000).value_or(1'000),
                       .best = arguments.number("best", 1, 1'000'000).value_or(10),
                       .threads = arguments.number("threads", 1, 256).value_or(0)};
    for (const QString& wish : arguments.texts("wish"))
        request.wishes.insert(toWish(wish));
    std::vector<RankedSeed> ranking;
    try {
        ranking = searchSeeds(level, request);
    } catch (const Impossible& error) {
        throw FileError(Messages::of(error, level.recipe()));
    }
    if (!arguments.has("json"))
        printError(u"miss\tseed\t"_s + listOf(measureNames).replace(u", "_s, u"\t"_s));
    for (const RankedSeed& ranked : ranking) {
        QStringList columns{QString::number(ranked.miss), toQString(ranked.seed)};
        JsonWriter out;
        out.object([&] {
            out.field("miss", ranked.miss);
            out.field("seed", ranked.seed);
            for (std::size_t i = 0; i < measureNames.size(); ++i) {
                out.field(measureNames[i], ranked.measures.values[i]);
                columns << QString::number(ranked.measures.values[i]);
            }
        });
        printOut(arguments.has("json") ? toQString(out.take()) : columns.join(u'\t'));
    }
    return ExitStatus::Fine;
}

} // namespace undercroft
