#include "app/library/calls.h"

#include "core/api/answers.h"
#include "core/api/requests.h"
#include "core/design/generator.h"
#include "core/file/codec.h"
#include "core/file/json_reader.h"
#include "core/file/level_file.h"
#include "core/file/spelling.h"
#include "core/file/text.h"

namespace bw::library {
namespace {

using Names = std::vector<std::string_view>;

/// A game needs its memory for itself.
constexpr std::size_t usualMemory = 1024 * mebibyte;

/// Left out, it stands for `usual`.
std::string_view checked(std::string_view text, std::string_view usual) {
    if (text.size() > maxFileBytes)
        refuse(phrase("text-too-long", "The text is longer than the limit of %1 MiB.")
                   .with(maxFileBytes / mebibyte));
    return trimmed(text).empty() || trimmed(text) == "null" ? usual : text;
}

/// An unfinished level is refused too, unless it is only a model for others.
LevelPtr levelOf(std::string_view text, bool isModel = false) {
    json::Source source(checked(text, "null"));
    if (!source.root().isObject() || source.root().find("levels"))
        refuse(
            phrase("not-one-level", "The level must be one object out of the \"levels\" of a level file."));
    const LevelReading reading = readLevelJson(text);
    const Diagnostics problems = reading.level ? reading.level->validate() : reading.diagnostics;
    if (const Diagnostic* blocker = firstBlocker(problems);
        blocker && (!isModel || blocker->severity == Severity::Error))
        throw Refusal{*blocker};
    return reading.level;
}

Moves movesOf(const json::Value& list, const Level& level) {
    return list.each([&](const json::Value& move) { return codecFor(level.kind()).readMove(move); });
}

/// Each becomes the text that a command line would have for it.
OptionValues valuesOf(const json::Value& object, Names known, const Names& flags) {
    known.insert(known.end(), {"metric", "timeout", "memory", "threads"});
    known.insert(known.end(), flags.begin(), flags.end());
    OptionValues values;
    object.forEachMember([&](const std::string& name, const json::Value& value) {
        if (value.isNull() || name.starts_with("x-"))
            return;
        if (const std::optional<std::string_view> meant = closestWord(name, known); meant != name)
            refuse(meant ? phrase("unknown-option", "There is no option \"%1\". Did you mean \"%2\"?")
                               .with(excerpt(name), *meant)
                         : phrase("unknown-option", "There is no option \"%1\".").with(excerpt(name)));
        if (std::ranges::count(flags, name) != 0 && !value.flag())
            return;
        values.set(name, value.isText()                     ? value.text()
                         : value.isList() && name == "with" ? joined(value.each(&json::Value::text), ",")
                                                            : value.compact());
    });
    return values;
}

SearchOptions limitsOf(const OptionValues& values, const CancelToken& cancel) {
    SearchOptions options = searchOptionsOf(values, 1);
    const std::optional<std::size_t> bytes = memoryBytesOf(values);
    options.memory = bytes ? std::make_shared<MemoryBudget>(*bytes)
                           : std::make_shared<MemoryBudget>(usualMemory, options.memory);
    options.cancel = cancel;
    return options;
}

} // namespace

std::string invalid(const Diagnostic& reason) {
    json::Object line;
    addReason(line.addText("status", keyOf(Status::Invalid)).add("length", "null"), reason,
              &Message::english);
    if (reason.place.line > 0)
        line.add("line", std::to_string(reason.place.line));
    if (reason.place.column > 0)
        line.add("column", std::to_string(reason.place.column));
    return line.line();
}

std::string solveCall(std::string_view levelJson, std::string_view optionsJson, const CancelToken& cancel) {
    const LevelPtr level = levelOf(levelJson);
    json::Source source(checked(optionsJson, "{}"));
    const json::Value object = source.root("options");
    const OptionValues values = valuesOf(object, {"after", "method"}, {"any"});
    const Moves after = values.has("after") ? movesOf(*object.find("after"), *level) : Moves();
    const Verdict verdict = solveAfter(*level, after, asksForRows(values), limitsOf(values, cancel));
    std::string answer;
    writeSolveLine([&](std::string_view text) { answer += text; },
                   json::Object().add("title", json::text(level->annotations.description.title)), level.get(),
                   verdict, &Message::english);
    answer.pop_back();
    return answer;
}

std::string playCall(std::string_view levelJson, std::string_view movesJson) {
    const LevelPtr level = levelOf(levelJson);
    json::Source source(checked(movesJson, "[]"));
    const Moves moves = movesOf(source.root("moves"), *level);
    const Replay replay = replayAttempt(*level, moves);
    const bool isIllegal = replay.legalMoves < moves.size();
    json::Object line;
    line.addText("status", isIllegal ? "illegal" : replay.fault ? "playing" : "won");
    if (isIllegal)
        addReason(line.add("move", std::to_string(replay.legalMoves + 1)), *replay.fault, &Message::english);
    json::Object position;
    codecFor(level->kind()).writePosition(*level, replay.position, position);
    return line.add("position", position.line()).line();
}

std::string generateCall(std::string_view optionsJson, const CancelToken& cancel) {
    json::Source source(checked(optionsJson, "{}"));
    const OptionValues values =
        valuesOf(source.root("options"),
                 {"kind", "size", "max-size", "min-length", "max-length", "min-detours", "max-detours",
                  "count", "with", "teams", "fill", "like", "seed"},
                 {"tidy", "symmetric", "gradual"});
    const Order order = orderOf(values, values.has("like") ? levelOf(values.value("like"), true) : nullptr);
    const Harvest harvest = generate(order, Study(limitsOf(values, cancel)));
    Pack pack;
    std::ranges::transform(harvest.levels, std::back_inserter(pack.levels), &GeneratedLevel::level);
    if (harvest.stoppedBy != StopCause::None)
        pack.extras.push_back({"x-status", json::text(keyOf(Status::Limit))});
    return writePack(pack);
}

} // namespace bw::library
