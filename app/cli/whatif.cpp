#include "app/cli/design_commands.h"
#include "core/design/what_if.h"
#include "core/file/level_file.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

void printOutcome(const InputLevel& input, const EditOutcome& outcome, const Arguments& arguments,
                  Console& console) {
    if (!arguments.has("json")) {
        console.print(
            QStringLiteral("  %1: %2").arg(worded(outcome.edit.description), verdictText(outcome.verdict)));
        return;
    }
    json::Object line = input.jsonLine().add("edit", editJson(outcome.edit));
    addVerdict(line, outcome.verdict);
    if (arguments.has("levels"))
        line.add("edited", levelJson(*outcome.edit.appliedTo(*input.level)));
    console.print(line);
}

void runWhatIf(const Arguments& arguments, Console& console) {
    if (arguments.has("levels") && !arguments.has("json"))
        throw UsageError{Cli::tr("--levels needs --json.")};
    studyEachLevel(arguments, console, [&](const InputLevel& input, const Study& study) {
        if (!arguments.has("json"))
            console.print(input.heading() + QStringLiteral(": ") +
                          verdictText(solve(*input.level, study.search(0.25))));
        const std::optional<Cell> unlisted = whatIf(*input.level, study, [&](const EditOutcome& outcome) {
            if (outcome.verdict.status == Status::Limit)
                console.raise(Outcome::Limit);
            printOutcome(input, outcome, arguments, console);
        });
        if (unlisted && !console.isBroken()) {
            console.raise(Outcome::Limit);
            console.tell(Cli::tr("%1: %2; the edits from %3 on are not listed")
                             .arg(input.heading(), limitText(study.stopCause()),
                                  QString::fromStdString(json::cell(*unlisted))));
        }
    });
}

} // namespace

Command whatIfCommand() {
    const Options own{jsonOption(), {"levels", {}, Cli::tr("With --json, add each edited level in full.")}};
    return {"whatif", Cli::tr("Tell what each single edit would do to the solution."), Files::One,
            own + inputOptions() + searchLimitOptions(), runWhatIf};
}

} // namespace bw::cli
