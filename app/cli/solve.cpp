#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "app/cli/solve_queue.h"
#include "core/io/codec.h"
#include "core/io/level_file.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

std::string judgeLine(const Verdict& verdict) {
    if (verdict.status == Status::Solved)
        return std::to_string(*verdict.length) + '\n';
    if (verdict.status == Status::Unsolvable)
        return "Impossible\n";
    return verdict.status == Status::Limit ? "Limit\n" : "Invalid\n";
}

json::Object solveLine(const InputLevel& input, const Verdict& verdict) {
    const bool solved = verdict.status == Status::Solved;
    json::Object line = input.jsonLine();
    line.addText("status", keyOf(verdict.status)).addText("metric", keyOf(verdict.metric));
    line.add("length", json::number(verdict.length)).add("optimal", json::flag(verdict.optimal));
    if (verdict.status == Status::Limit || (solved && !verdict.optimal))
        line.add("lowerBound", json::number(verdict.lowerBound));
    if (verdict.reason)
        addReason(line, *verdict.reason);
    line.add("moves", solved ? movesJson(*input.level, verdict.moves) : "[]");
    line.add("states", std::to_string(verdict.states));
    line.add("seconds", QByteArray::number(verdict.elapsed.count(), 'f', 6).toStdString());
    return line;
}

void printWrappedMoves(const Level& level, const Moves& moves, Console& console) {
    constexpr qsizetype width = 78;
    QStringList lines;
    for (const Move& move : moves) {
        const QString text = moveText(level, move) + (&move == &moves.back() ? "" : ",");
        if (lines.isEmpty() || lines.back().size() + text.size() >= width)
            lines << QStringLiteral(" ");
        lines.back() += u' ' + text;
    }
    console.print(lines);
}

void printPosition(const QString& caption, const Level& level, const Position& position, Console& console) {
    QStringList lines{QString(), QStringLiteral("  ") + caption};
    for (const std::string& row : codecFor(level.kind()).picture(level, position))
        lines << QStringLiteral("    ") + QString::fromStdString(row);
    console.print(lines);
}

void printPositions(const Level& level, const Moves& moves, Console& console) {
    Position position = level.startPosition();
    printPosition(Cli::tr("Start"), level, position, console);
    for (std::size_t i = 0; i < moves.size() && !console.isBroken(); ++i) {
        position = *level.play(position, moves[i]);
        printPosition(QString::number(i + 1) + ". " + moveText(level, moves[i]), level, position, console);
    }
}

void printSolveAnswer(const InputLevel& input, const Verdict& verdict, const Arguments& arguments,
                      Console& console) {
    const bool valid = admit(input, console);
    if (verdict.status == Status::Limit)
        console.raise(Outcome::Limit);

    if (arguments.has("judge")) {
        console.write(judgeLine(verdict));
    } else if (arguments.has("json")) {
        console.print(solveLine(input, verdict));
    } else {
        console.print(input.heading() + QStringLiteral(": ") + verdictText(verdict));
        if (valid && arguments.has("positions"))
            printPositions(*input.level, verdict.moves, console);
        else if (valid)
            printWrappedMoves(*input.level, verdict.moves, console);
    }
}

void runSolve(const Arguments& arguments, Console& console) {
    arguments.forbidTogether("json", "judge");
    arguments.forbidTogether("positions", "json");
    arguments.forbidTogether("positions", "judge");
    const auto optionsNow = [&] {
        SearchOptions options = searchOptionsFrom(arguments, console);
        options.acceptAny = arguments.has("any");
        options.wantMoves = !arguments.has("judge");
        return options;
    };
    optionsNow(); // A bad option is refused before any input is waited for.

    std::optional<SolveQueue> queue;
    QString budgetedFile;
    forEachLevel(arguments, console, [&](InputLevel input) {
        // Each file's own text takes from what --memory leaves for its searches.
        if (!queue || (arguments.has("memory") && input.file != budgetedFile)) {
            queue.reset();
            queue.emplace(optionsNow(), [&](const InputLevel& level, const Verdict& verdict) {
                printSolveAnswer(level, verdict, arguments, console);
            });
            budgetedFile = input.file;
        }
        queue->add(std::move(input));
    });
}

} // namespace

Command solveCommand() {
    const Options own{
        jsonOption(),
        {"judge", {}, Cli::tr("Print only the length or Impossible, as POJ 3322 expects.")},
        {"positions", {}, Cli::tr("Show the board after each move.")},
        {"any",
         {},
         Cli::tr("At a limit, answer with the best solution found, marked as not proven shortest.")}};
    return {"solve", Cli::tr("Find a shortest solution of each level, or prove that it has none."),
            Files::Many, own + inputOptions() + searchLimitOptions(), runSolve};
}

} // namespace bw::cli
