#include "core/api/answers.h"

#include "core/file/level_file.h"

namespace bw {
namespace {

std::string stageJson(const Stage& stage, const Wording& wording) {
    return json::Object()
        .addText("name", wording(stage.name))
        .add("moves", std::to_string(stage.moves))
        .add("placed", json::list(json::each(stage.placed, json::text)))
        .addText("advice", wording(stage.advice))
        .line();
}

} // namespace

void addReason(json::Object& line, const Diagnostic& reason, const Wording& wording) {
    line.addText("reason", wording(reason.message)).addText("code", reason.message.code);
}

void writeWithMoves(const TextSink& sink, const json::Object& before, const Level* level,
                    std::span<const Move> moves, const json::Object& after) {
    constexpr std::size_t movesAtOnce = 4096;
    const auto inner = [](const std::string& bracketed) { return bracketed.substr(1, bracketed.size() - 2); };
    std::string text = '{' + inner(before.line()) + ", \"moves\": [";
    for (; moves.size() > movesAtOnce; moves = moves.subspan(movesAtOnce))
        sink(std::exchange(text, {}) + inner(movesJson(*level, moves.first(movesAtOnce))) + ", ");
    sink(text + (moves.empty() ? "" : inner(movesJson(*level, moves))) + (after.isEmpty() ? "]" : "], ") +
         inner(after.line()) + "}\n");
}

void writeSolveLine(const TextSink& sink, json::Object line, const Level* level, const Verdict& verdict,
                    const Wording& wording) {
    const bool solved = verdict.status == Status::Solved;
    line.addText("status", keyOf(verdict.status)).addText("metric", keyOf(verdict.metric));
    line.add("length", json::number(verdict.length)).add("optimal", json::flag(verdict.optimal));
    if (verdict.status == Status::Limit || (solved && !verdict.optimal))
        line.add("lowerBound", json::number(verdict.lowerBound));
    if (verdict.reason)
        addReason(line, *verdict.reason, wording);
    json::Object rest;
    if (!solved && !verdict.moves.empty())
        rest.add("best", json::Object()
                             .add("length", std::to_string(verdict.moves.size()))
                             .add("moves", movesJson(*level, verdict.moves))
                             .line());
    if (verdict.stages)
        rest.add("stages", json::list(json::each(*verdict.stages, [&](const Stage& stage) {
                     return stageJson(stage, wording);
                 })));
    rest.add("states", std::to_string(verdict.states))
        .add("seconds", json::decimal(verdict.elapsed.count(), 6));
    writeWithMoves(sink, line, level, solved ? std::span(verdict.moves) : std::span<const Move>(), rest);
}

} // namespace bw
