#include "app/cli/design_commands.h"
#include "core/analysis/insight.h"
#include "core/design/quick_figures.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

json::Object insightLine(const InputLevel& input, const Insight& insight, const QuickFigures& figures) {
    const auto count = [](std::optional<std::size_t> value) {
        return value ? std::to_string(*value) : "null";
    };
    const bool complete = insight.stoppedBy == StopCause::None;
    json::Object line = input.jsonLine();
    line.addText("status", keyOf(complete ? insight.verdict.status : Status::Limit));
    line.addText("metric", keyOf(insight.verdict.metric)).add("length", json::number(insight.verdict.length));
    if (insight.verdict.status == Status::Limit)
        line.add("lowerBound", json::number(insight.verdict.lowerBound));
    line.add("states", count(insight.states));
    if (!insight.states)
        line.add("statesAtLeast", count(insight.statesSeen));
    line.add("deadStates", count(insight.deadStates));
    line.add("shortestSolutions",
             insight.shortestSolutions ? json::text(*insight.shortestSolutions) : "null");
    line.add("routes", count(insight.routes));
    line.add("farthest", json::number(insight.farthest));
    if (figures.detours)
        line.add("detours", json::number(figures.detours));
    if (figures.fill) {
        line.add("freePieces", count(figures.freePieces)).add("fill", json::decimal(*figures.fill, 3));
        json::Object blockers;
        for (const QuickFigures::Blockage& blockage : figures.blockages)
            blockers.add(blockage.piece, json::list(json::each(blockage.blockers, json::text)));
        line.add("blockers", blockers.line());
    }
    return line.add("statesByDepth", json::list(json::each(insight.statesByDepth, count)));
}

QStringList insightText(const InputLevel& input, const Insight& insight, const QuickFigures& figures) {
    const QString unknown = Cli::tr("not known (%1)").arg(limitText(insight.stoppedBy));
    const bool unsolvable = insight.verdict.status == Status::Unsolvable;
    QStringList lines{
        insight.states ? Cli::tr("Positions: %1").arg(*insight.states)
                       : Cli::tr("Positions: at least %1").arg(insight.statesSeen),
        Cli::tr("Dead positions: %1")
            .arg(insight.deadStates ? QString::number(*insight.deadStates) : unknown),
        Cli::tr("Shortest solutions: %1")
            .arg(insight.shortestSolutions ? QString::fromStdString(*insight.shortestSolutions) : unknown)};
    lines << (insight.routes == mostRoutesCounted ? Cli::tr("Routes: at least %1") : Cli::tr("Routes: %1"))
                 .arg(insight.routes ? QString::number(*insight.routes) : unknown);
    if (!unsolvable)
        lines << Cli::tr("Farthest position: %1")
                     .arg(insight.farthest ? lengthText(*insight.farthest, insight.verdict.metric) : unknown);
    if (figures.detours)
        lines << Cli::tr("Detours: %1").arg(*figures.detours);
    if (figures.fill)
        lines << Cli::tr("Pieces free at the start: %1").arg(*figures.freePieces)
              << Cli::tr("Fill: %1%").arg(qRound(100 * *figures.fill));
    for (QString& line : lines)
        line.prepend("  ");
    lines.prepend(input.heading() + QStringLiteral(": ") + verdictText(insight.verdict));
    return lines;
}

void runAnalyze(const Arguments& arguments, Console& console) {
    studyEachLevel(arguments, console, [&](const InputLevel& input, const Study& study) {
        const Insight insight = analyze(*input.level, study);
        const QuickFigures figures = quickFiguresOf(*input.level, insight.verdict);
        if (insight.stoppedBy != StopCause::None)
            console.raise(Outcome::Limit);
        if (arguments.has("json"))
            console.print(insightLine(input, insight, figures));
        else
            console.print(insightText(input, insight, figures));
    });
}

} // namespace

Command analyzeCommand() {
    return {"analyze", Cli::tr("Count each level's positions, dead ends and shortest solutions."), Files::One,
            Options{jsonOption()} + inputOptions() + searchLimitOptions(), runAnalyze};
}

} // namespace bw::cli
