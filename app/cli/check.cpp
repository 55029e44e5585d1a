#include "app/cli/design_commands.h"
#include "core/analysis/claims.h"
#include "core/io/level_file.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

json::Object claimLine(const InputLevel& input, const Claim& claim) {
    json::Object line = input.jsonLine().addText("claim", claim.key);
    if (claim.intent)
        line.add("intent", intentJson(*claim.intent));
    line.addText("metric", keyOf(claim.metric)).add("holds", claim.holds ? json::flag(*claim.holds) : "null");
    if (claim.finding)
        addReason(line, error(*claim.finding));
    if (claim.counterExample)
        line.add("moves", movesJson(*input.level, *claim.counterExample));
    return line;
}

QStringList claimText(const InputLevel& input, const Claim& claim) {
    const QString pattern = !claim.holds   ? Cli::tr("%1: %2: not known within the limits")
                            : *claim.holds ? Cli::tr("%1: %2: holds")
                                           : Cli::tr("%1: %2: FAILS");
    QStringList lines{pattern.arg(input.heading(), worded(claim.statement))};
    if (claim.finding)
        lines << QStringLiteral("  ") + worded(*claim.finding);
    QStringList moves;
    for (const Move& move : claim.counterExample.value_or(Moves()))
        moves << moveText(*input.level, move);
    if (!moves.isEmpty())
        lines << QStringLiteral("  ") + moves.join(", ");
    return lines;
}

void runCheck(const Arguments& arguments, Console& console) {
    studyEachLevel(arguments, console, [&](const InputLevel& input, const Study& study) {
        const std::vector<Claim> claims = ClaimChecker(*input.level, study).checkAll();
        if (claims.empty() && !arguments.has("json"))
            console.print(Cli::tr("%1: valid, and claims nothing").arg(input.heading()));
        for (const Claim& claim : claims) {
            if (claim.holds != true)
                console.raise(claim.holds ? Outcome::ClaimFails : Outcome::Limit);
            if (arguments.has("json"))
                console.print(claimLine(input, claim));
            else
                console.print(claimText(input, claim));
        }
    });
}

} // namespace

Command checkCommand() {
    return {"check", Cli::tr("Validate each level, and test its par, solution and intents."), Files::Many,
            Options{jsonOption()} + inputOptions() + searchLimitOptions(), runCheck};
}

} // namespace bw::cli
