#include "cli/commands.h"

#include "layout/connect.h"
#include "layout/islands.h"
#include "text/problems.h"
#include "zones/populate.h"

namespace undercroft {

using namespace Qt::StringLiterals;

ExitStatus Commands::run(const QStringList& words) {
    struct Command {
        QString name;
        QString summary;
        ExitStatus (*run)(Arguments&);
    };
    const std::vector<Command> commands{
        {u"generate"_s, tr("Make a complete level from a seed."), generate},
        {u"connect"_s, tr("Reroute the hallways that no longer fit, and join the islands."), connect},
        {u"populate"_s, tr("Run the zones again."), populate},
        {u"check"_s, tr("Prove that levels can be finished, and list their problems."), check},
        {u"play"_s, tr("Play some moves, or let the bots play."), play},
        {u"search"_s, tr("Rank a range of seeds against wishes."), search},
        {u"export"_s, tr("Convert a level to another format, changing nothing."), convert},
    };

    QString help = tr("Usage: undercroft-cli COMMAND [options]\n\nCommands:\n");
    for (const Command& command : commands)
        help += u"  %1%2\n"_s.arg(command.name.leftJustified(10), command.summary);
    help += tr("\n“undercroft-cli COMMAND --help” lists a command's options.\n"
               "Exit status: 0 if all is well, 1 if check finds errors, 2 for bad usage, settings\nthat no "
               "level can meet, or a file that cannot be read or written.");

    const QString name = words.value(0);
    if (name == u"--help" || name == u"-h" || name == u"help" || name == u"--version") {
        printOut(name == u"--version" ? u"undercroft-cli "_s + QCoreApplication::applicationVersion() : help);
        return ExitStatus::Fine;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        printError(words.isEmpty() ? help : tr("There is no command “%1”.").arg(name) + u"\n\n"_s + help);
        return ExitStatus::Failed;
    }
    try {
        Arguments arguments(name, command->summary, words.mid(1));
        return command->run(arguments);
    } catch (const HelpShown&) {
        return ExitStatus::Fine;
    } catch (const UsageError& error) {
        printError(error.message() + u'\n' + tr("See “undercroft-cli %1 --help”.").arg(name));
    } catch (const FileError& error) {
        printError(error.message());
    }
    return ExitStatus::Failed;
}

ExitStatus Commands::connect(Arguments& arguments) {
    arguments.takeFile();
    arguments.takeOutput();
    arguments.parse();
    Level level = arguments.level();
    recompute(level);
    arguments.writeOutput(level);
    if (const auto broken = static_cast<int>(level.brokenHallways().size()); broken > 0)
        printError(tr("%n hallway(s) could not be routed.", nullptr, broken));
    if (const int islands = findIslands(level, RoomList(level), IslandsBy::Hallways).count; islands > 1)
        printError(tr("%n island(s) remain.", nullptr, islands));
    return ExitStatus::Fine;
}

ExitStatus Commands::populate(Arguments& arguments) {
    arguments.takeFile();
    arguments.takeOutput();
    arguments.takeOption("seed", tr("Reroll every zone with this seed. Without it, each keeps its own."),
                         "S");
    arguments.parse();
    Level level = arguments.level();
    undercroft::populate(level, Populating::SpareOnceFurnished,
                         arguments.has("seed") ? std::optional(arguments.text("seed").toStdString())
                                               : std::nullopt);
    arguments.writeOutput(level);
    for (const Zone& zone : level.zones().all())
        for (const Shortfall& shortfall : zone.shortfalls)
            printError(ProblemText::of(
                level, {.code = Problem::Code::ZoneFellShort, .ids = {zone.id}, .shortfall = shortfall}));
    return ExitStatus::Fine;
}

ExitStatus Commands::convert(Arguments& arguments) {
    arguments.takeFile();
    arguments.takeOutput();
    arguments.parse();
    arguments.writeOutput(arguments.level());
    return ExitStatus::Fine;
}

} // namespace undercroft
