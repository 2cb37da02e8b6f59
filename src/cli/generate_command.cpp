#include "cli/commands.h"
#include "generate/generate.h"
#include "generate/seeds.h"
#include "text/messages.h"
#include "text/names.h"

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

QString optionOf(const RecipeNumber& number) {
    return toQString(number.name).replace(u'_', u'-');
}

} // namespace

ExitStatus Commands::generate(Arguments& arguments) {
    constexpr int mostLevels = 1'000'000;
    Recipe recipe{.seed = randomSeed()};
    arguments.takeOutput();
    arguments.takeOption(u"seed"_s,
                         tr("A number or a word. The same seed gives the same level. Random if not given."),
                         u"S"_s);
    arguments.takeOption(u"style"_s, tr("The style of layout. Default: %1.").arg(toQString(recipe.style)),
                         u"NAME"_s);
    for (const RecipeNumber& number : recipeNumbers)
        arguments.takeOption(optionOf(number),
                             tr("%1 From %2 to %3. Default: %4.")
                                 .arg(Names::helpFor(number))
                                 .arg(number.least)
                                 .arg(number.most)
                                 .arg(recipe.*number.member),
                             u"N"_s);
    arguments.takeOption(u"count"_s,
                         tr("Make C levels, from seeds S, S+1 and so on. OUT must contain {seed}."), u"C"_s);
    arguments.parse();

    if (arguments.has(u"seed"_s))
        recipe.seed = arguments.text(u"seed"_s).toStdString();
    if (arguments.has(u"style"_s))
        recipe.style = arguments.text(u"style"_s).toLower().toStdString();
    for (const RecipeNumber& number : recipeNumbers)
        recipe.*number.member =
            arguments.number(optionOf(number), number.least, number.most).value_or(recipe.*number.member);
    const int count = arguments.number(u"count"_s, 1, mostLevels).value_or(1);
    if (count > 1 && !arguments.outputPath().contains(u"{seed}"))
        throw UsageError(tr("With --count, the name of the output must contain {seed}."));

    for (int i = 0; i < count; ++i, recipe.seed = nextSeed(recipe.seed)) {
        const QString path = arguments.outputPath().replace(u"{seed}"_s, toQString(recipe.seed));
        try {
            Files::write(undercroft::generate(recipe), path, Files::formatOf(path));
        } catch (const Impossible& error) {
            throw UsageError(Messages::of(error, recipe));
        }
    }
    return ExitStatus::Fine;
}

} // namespace undercroft
