#include "cli/commands.h"
#include "formats/json_writer.h"
#include "text/names.h"
#include "text/problems.h"

namespace undercroft {

using namespace Qt::StringLiterals;

namespace {

QString reportAsJson(const QString& path, const Report& report) {
    const Findings& findings = report.findings;
    const std::optional<Plan>& plan = findings.stuck ? findings.stuck : findings.win;
    JsonWriter out;
    out.object([&] {
        out.field("file", path.toStdString());
        out.field("verdict", verdictNames[static_cast<int>(findings.verdict)]);
        out.field("route", plan ? lettersOf(walkPlan(report.survey->regions, *plan).moves) : "");
        out.key("problems");
        out.list([&] {
            for (const Problem& problem : report.problems)
                out.object([&] {
                    out.field("code", problem.codeName());
                    out.field("severity", problem.severity() == Severity::Error ? "error" : "warning");
                    out.field("message", ProblemText::of(report.survey->level(), problem).toStdString());
                    out.field("at", problem.at ? std::variant<Cell, Foreign>(*problem.at) : Foreign{"null"});
                    out.field("ids", problem.ids | std::views::transform(
                                                       [](const ThingId& id) { return wordOf(id).text(); }));
                    out.fieldUnless("accepted", problem.accepted);
                });
        });
    });
    return toQString(out.take());
}

QString reportAsText(const QString& path, const Report& report) {
    QStringList lines{
        u"%1: %2"_s.arg(path, toQString(verdictNames[static_cast<int>(report.findings.verdict)]))};
    for (const Problem& problem : report.problems) {
        const QString severity =
            problem.severity() == Severity::Error ? Commands::tr("error") : Commands::tr("warning");
        lines << u"  %1: %2"_s.arg(problem.accepted ? Commands::tr("accepted") : severity,
                                   ProblemText::of(report.survey->level(), problem));
    }
    return lines.join(u'\n');
}

} // namespace

ExitStatus Commands::check(Arguments& arguments) {
    arguments.takeFiles();
    arguments.takeOption("json", tr("Print a line of JSON for each file, with a route."));
    arguments.parse();
    ExitStatus status = ExitStatus::Fine;
    for (const QString& path : arguments.files()) {
        try {
            const Report report = undercroft::check(Arguments::open(path), Files::existsBeside(path));
            printOut(arguments.has("json") ? reportAsJson(path, report) : reportAsText(path, report));
            if (report.count(Severity::Error) > 0)
                status = std::max(status, ExitStatus::LevelHasErrors);
        } catch (const FileError& error) {
            printError(error.message());
            status = ExitStatus::Failed;
        }
    }
    return status;
}

} // namespace undercroft
