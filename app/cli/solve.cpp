#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "app/cli/solve_queue.h"
#include "core/api/answers.h"
#include "core/api/requests.h"
#include "core/file/level_file.h"
#include "core/io/attempt.h"
#include "core/io/family_formats.h"
#include "core/io/judge_cases.h"
#include "core/io/wording.h"
#include "core/platform/memory_limit.h"

namespace bw::cli {
namespace {

constexpr std::size_t largeBoardCells = 1U << 16U;

void printPosition(const QString& caption, const Level& level, const Position& position, Console& console) {
    constexpr std::size_t bytesForACell = 6;
    if (level.size().area() > largeBoardCells)
        platform::requireRoom(level.size().area() * bytesForACell);
    QStringList lines{QString(), QStringLiteral("  ") + caption};
    for (const std::string& row : formatsFor(level.kind()).picture(level, position))
        lines << QStringLiteral("    ") + QString::fromStdString(row);
    console.print(lines);
}

void printPositions(const Level& level, Position position, const Moves& moves, Console& console) {
    printPosition(Cli::tr("Start"), level, position, console);
    for (std::size_t i = 0; i < moves.size() && !console.isBroken(); ++i) {
        position = level.play(position, moves[i]).to;
        printPosition(QString::number(i + 1) + ". " + moveText(level, moves[i]), level, position, console);
    }
}

void printStages(const Level& level, const Verdict& verdict, Console& console) {
    auto next = verdict.moves.begin();
    for (const Stage& stage : *verdict.stages) {
        console.print(
            QStringList{{}, QStringLiteral("  %1: %2").arg(worded(stage.name), worded(stage.advice))});
        const auto first = std::exchange(next, next + std::ptrdiff_t(stage.moves));
        printWrappedMoves(level, {first, next}, console);
    }
}

/// The verdict is of the position after the moves that were `played`.
void printSolveAnswer(const InputLevel& input, const Moves& played, const Verdict& verdict,
                      const Arguments& arguments, Console& console) {
    const bool valid = admit(input, console) && verdict.status != Status::Invalid;
    if (!input.blocker() && !valid)
        console.fail(*verdict.reason, input.heading());
    if (verdict.status == Status::Limit)
        console.raise(Outcome::Limit);

    if (arguments.has("judge")) {
        console.write(judgeLine(verdict));
    } else if (arguments.has("json")) {
        writeSolveLine([&](std::string_view text) { console.write(text); }, input.jsonLine(),
                       input.level.get(), verdict, spoken);
    } else {
        console.print(input.heading() + QStringLiteral(": ") + verdictText(verdict));
        if (valid && arguments.has("positions"))
            printPositions(*input.level, replayAttempt(*input.level, played).position, verdict.moves,
                           console);
        else if (verdict.stages)
            printStages(*input.level, verdict, console);
        else if (valid)
            printWrappedMoves(*input.level, verdict.moves, console);
    }
}

/// With --after or --method, which take no turns with other levels.
void solveAsTold(InputLevel input, const Arguments& arguments, const SearchOptions& options,
                 Console& console) {
    const Result<Moves> played =
        input.blocker() ? Moves() : readAttempt(*input.level, arguments.value("after"));
    if (!played)
        input.problems.push_back(played.failure());
    const Verdict verdict = input.blocker()
                                ? Verdict{.status = Status::Invalid, .reason = *input.blocker()}
                                : solveAfter(*input.level, *played, asksForRows(arguments), options);
    printSolveAnswer(input, played ? *played : Moves(), verdict, arguments, console);
}

void runSolve(const Arguments& arguments, Console& console) {
    arguments.forbidTogether("json", "judge");
    arguments.forbidTogether("positions", "json");
    arguments.forbidTogether("positions", "judge");
    const auto optionsNow = [&] {
        SearchOptions options = searchOptionsFrom(arguments, console);
        options.wantMoves = !arguments.has("judge");
        return options;
    };
    const auto answer = [&](const InputLevel& input, const Verdict& verdict) {
        withinLimits(input, console, [&] { printSolveAnswer(input, {}, verdict, arguments, console); });
    };

    const bool isTold = asksForRows(arguments) || arguments.has("after");
    std::optional<SolveQueue> queue;
    QString budgetedFile;
    searchEachLevel(arguments, console, [&](InputLevel input) {
        if (isTold)
            return solveAsTold(std::move(input), arguments, optionsNow(), console);
        // A file's text and a large board take from what --memory leaves for the searches, so the budget is
        // made anew for them, and nothing more is read while such a board is solved.
        const bool counted = arguments.has("memory");
        const bool large = counted && input.level && input.level->size().area() > largeBoardCells;
        if (!queue || large || (counted && input.file != budgetedFile)) {
            queue.reset();
            queue.emplace(optionsNow(), answer);
            budgetedFile = input.file;
        }
        queue->add(std::move(input));
        if (large)
            queue.reset();
    });
}

} // namespace

Command solveCommand() {
    const Options own{
        jsonOption(),
        {"judge", {}, Cli::tr("Print only the length or Impossible, as POJ 3322 expects.")},
        {"positions", {}, Cli::tr("Show the board after each move.")},
        {"after", "MOVES",
         Cli::tr("Play these moves first, typed as for check --moves, and solve from there.")},
        {"method", "METHOD", Cli::tr("shortest, or rows to solve number tiles in stages as a person does.")},
        {"any",
         {},
         Cli::tr("At a limit, answer with the best solution found, marked as not proven shortest.")}};
    return {"solve", Cli::tr("Find a shortest solution of each level, or prove that it has none."),
            Files::Many, own + inputOptions() + searchLimitOptions(), runSolve};
}

} // namespace bw::cli
