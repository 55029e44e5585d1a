#include "app/cli/design_commands.h"
#include "core/io/comparison.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

void printFailure(const ProgramFailure& failure, const Arguments& arguments, json::Object& line,
                  Console& console) {
    constexpr std::size_t mostBytesShown = 2000;
    const std::string input = judgeText(failure.maps);
    const std::string expected = joined(failure.expected, " ");
    const bool isSaved = !writesToStandardOutput(arguments) && writeOutput(arguments, console, input);
    if (arguments.has("json")) {
        addReason(line, error(failure.cause()));
        console.print(line.add("input", json::text(input))
                          .addText("expected", expected)
                          .add("answer", json::text(failure.answer()))
                          .add("stderr", json::text(failure.complaint().join(u'\n').toStdString())));
        return;
    }
    QStringList lines = QStringList{worded(failure.cause())} + failure.complaint();
    if (!isSaved || input.size() <= mostBytesShown)
        lines << QString() << QString::fromStdString(input).split(u'\n');
    lines << Cli::tr("Right answer: %1").arg(QString::fromStdString(expected))
          << Cli::tr("Its answer: %1")
                 .arg(failure.answer().empty() ? Cli::tr("none") : QString::fromStdString(failure.answer()));
    if (isSaved)
        lines << Cli::tr("The case is in %1.").arg(arguments.text("output"));
    console.print(lines);
}

void runCompare(const Arguments& arguments, Console& console) {
    if (arguments.operands().isEmpty())
        throw UsageError{Cli::tr("Name the program to test after --, as in: compare -o case.txt -- ./main")};
    ComparisonRequest request{arguments.operands(), caseOrderFrom(arguments)};
    request.timeLimit = Seconds(arguments.positiveNumber("timeout").value_or(request.timeLimit.count()));
    request.cancel = Console::stopRequest();
    request.onProgress = [&](std::size_t passed, bool isShrinking) {
        console.showProgress(isShrinking ? Cli::tr("Shrinking the case that fails")
                                         : Cli::tr("Cases passed: %1").arg(passed));
    };
    const Result<Comparison> result = compareProgram(request);
    if (!result)
        return console.fail(result.failure(), {});
    json::Object line;
    line.addText("status", result->failure        ? result->failure->key()
                           : result->wasCancelled ? "limit"
                                                  : "passed");
    line.add("passed", std::to_string(result->passed)).add("seed", std::to_string(request.cases.seed));
    console.raise(result->failure        ? Outcome::ClaimFails
                  : result->wasCancelled ? Outcome::Limit
                                         : Outcome::Done);
    if (result->failure)
        printFailure(*result->failure, arguments, line, console);
    else if (arguments.has("json"))
        console.print(line);
    else
        console.print((result->wasCancelled ? Cli::tr("Interrupted. Cases passed: %1")
                                            : Cli::tr("The program answers all %1 cases rightly."))
                          .arg(result->passed));
}

} // namespace

Command compareCommand() {
    return {"compare",
            Cli::tr("Test your own program for POJ 3322, and shrink the first case that it fails."),
            Files::Program,
            {outputOption(Cli::tr("Write the case that fails to this file, as the judge's input.")),
             {"count", "N", Cli::tr("Try this many cases. By default, 200.")},
             {"size", "ROWSxCOLUMNS", Cli::tr("The largest map. By default, the judge's 500x500.")},
             {"timeout", "SECONDS", Cli::tr("The time for one run of the program. By default, 5.")},
             seedOption(),
             jsonOption()},
            runCompare};
}

} // namespace bw::cli
