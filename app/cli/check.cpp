#include "app/cli/design_commands.h"
#include "core/analysis/claims.h"
#include "core/file/level_file.h"
#include "core/io/attempt.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

void printClaimLine(const InputLevel& input, const Claim& claim, Console& console) {
    json::Object line = input.jsonLine().addText("claim", claim.key);
    if (claim.intent)
        line.add("intent", intentJson(*claim.intent));
    line.addText("metric", keyOf(claim.metric)).add("holds", claim.holds ? json::flag(*claim.holds) : "null");
    if (claim.finding)
        addReason(line, error(*claim.finding));
    if (claim.counterExample)
        printWithMoves(console, line, *input.level, *claim.counterExample);
    else
        console.print(line);
}

void printClaim(const InputLevel& input, const Claim& claim, Console& console) {
    const QString pattern = !claim.holds   ? Cli::tr("%1: %2: not known within the limits")
                            : *claim.holds ? Cli::tr("%1: %2: holds")
                                           : Cli::tr("%1: %2: FAILS");
    QStringList lines{pattern.arg(input.heading(), worded(claim.statement))};
    if (claim.finding)
        lines << QStringLiteral("  ") + worded(*claim.finding);
    console.print(lines);
    if (claim.counterExample)
        printWrappedMoves(*input.level, *claim.counterExample, console);
}

void checkAttempt(const InputLevel& input, const Arguments& arguments, Console& console) {
    const Result<Moves> moves = readAttempt(*input.level, arguments.text("moves").toStdString());
    if (!moves) {
        console.fail(moves.failure(), QStringLiteral("--moves"));
        return;
    }
    const Replay replay = replayAttempt(*input.level, *moves);
    const std::optional<std::int64_t> illegal =
        replay.legalMoves < moves->size() ? std::optional(std::int64_t(replay.legalMoves) + 1) : std::nullopt;
    json::Object line = input.jsonLine().addText("claim", "moves").add("holds", json::flag(!replay.fault));
    QStringList text{(replay.fault ? Cli::tr("%1: The moves reach the goal: FAILS")
                                   : Cli::tr("%1: The moves reach the goal: holds"))
                         .arg(input.heading())};
    if (replay.fault) {
        console.raise(Outcome::ClaimFails);
        addReason(line, *replay.fault);
        line.add("move", json::number(illegal));
        const QString reason = worded(replay.fault->message);
        text << QStringLiteral("  ") +
                    (illegal ? Cli::tr("Move %1 (%2): %3")
                                   .arg(QString::number(*illegal),
                                        moveText(*input.level, (*moves)[replay.legalMoves]), reason)
                             : reason);
    }
    if (arguments.has("json"))
        console.print(line);
    else
        console.print(text);
}

void runCheck(const Arguments& arguments, Console& console) {
    studyEachLevel(arguments, console, [&](const InputLevel& input, const Study& study) {
        if (arguments.has("moves")) {
            checkAttempt(input, arguments, console);
            return;
        }
        const std::vector<Claim> claims = ClaimChecker(*input.level, study).checkAll();
        if (claims.empty() && !arguments.has("json"))
            console.print(Cli::tr("%1: valid, and claims nothing").arg(input.heading()));
        for (const Claim& claim : claims) {
            if (claim.holds != true)
                console.raise(claim.holds ? Outcome::ClaimFails : Outcome::Limit);
            if (arguments.has("json"))
                printClaimLine(input, claim, console);
            else
                printClaim(input, claim, console);
        }
    });
}

} // namespace

Command checkCommand() {
    const Options own{
        jsonOption(),
        {"moves", "TEXT",
         Cli::tr("Test only this attempt, typed as solve prints it or as bare letters such as LDDRU.")}};
    return {"check", Cli::tr("Validate each level, and test that it can be solved and that its claims hold."),
            Files::Many, own + inputOptions() + searchLimitOptions(), runCheck};
}

} // namespace bw::cli
