#include "core/io/playtest_file.h"

#include "core/file/codec.h"
#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/json_writer.h"
#include "core/file/level_file.h"
#include "core/file/refusal.h"
#include "core/io/pack_file.h"

namespace bw {
namespace {

std::chrono::milliseconds recordedTime(const json::Fields& fields, std::chrono::milliseconds least) {
    constexpr std::chrono::milliseconds most = std::chrono::years(1);
    return std::chrono::milliseconds(fields.required("ms").integer(least.count(), most.count()));
}

json::Value listWithin(const json::Fields& fields, std::string_view key, std::size_t most) {
    const json::Value list = fields.required(key);
    if (list.itemCount() > most)
        refuse(phrase("record-too-long", "There are %1 \"%2\", and the limit is %3.")
                   .with(list.itemCount(), key, most),
               list.line());
    return list;
}

/// Plays the events as it reads them, and refuses one that the rules do not bear out.
RecordedAttempt readRecordedAttempt(const json::Value& value, const Level& level, std::size_t number) {
    constexpr auto ends = std::to_array<std::string_view>({"won", "restarted", "gave-up"});
    const json::Fields fields(value, {"began", "ms", "end", "sawSolution", "hints", "events"});
    RecordedAttempt attempt{.began = fields.required("began").text(),
                            .end = RecordedAttempt::End(fields.required("end").choice(ends)),
                            .sawSolution = fields.flag("sawSolution")};
    if (const std::optional<json::Value> hints = fields.find("hints"))
        attempt.hints = int(hints->integer(0, maxEventsInAttempt));
    std::vector<Position> trail{level.startPosition()};
    listWithin(fields, "events", maxEventsInAttempt).forItemsWhile([&](const json::Value& item) {
        const json::Fields event(item, {"ms", "move", "fall", "undo"});
        RecordedEvent& read = attempt.events.emplace_back();
        read.time = attempt.duration = recordedTime(event, attempt.duration);
        const std::optional<json::Value> fall = event.find("fall");
        bool isPossible = false;
        if (const std::optional<json::Value> undo = event.find("undo")) {
            read.undone = std::size_t(undo->integer(1, maxEventsInAttempt));
            isPossible = read.undone < trail.size();
            trail.resize(trail.size() - (isPossible ? read.undone : 0));
        } else {
            read.move = codecFor(level.kind()).readMove(fall ? *fall : event.required("move"));
            Transition played = level.play(trail.back(), *read.move);
            isPossible =
                !read.move->path.empty() && !played.route.empty() && bool(played) != fall.has_value();
            if (played)
                trail.push_back(std::move(played.to));
        }
        if (!isPossible)
            refuse(phrase("record-event", "Event %1 of attempt %2 cannot have happened on this level.")
                       .with(attempt.events.size(), number),
                   item.line());
        return true;
    });
    attempt.duration = recordedTime(fields, attempt.duration);
    if (attempt.end == RecordedAttempt::End::Won && !level.isWon(trail.back()))
        refuse(phrase("record-not-won", "Attempt %1 is said to be won, but ends short of the goal.")
                   .with(number),
               value.line());
    return attempt;
}

LevelPtr playedLevel(const json::Value& value) {
    // Version 1 is read most leniently, and a page may hold keys that have since been given a meaning.
    json::Object file;
    file.addText("format", "blockwright").add("version", "1").add("levels", '[' + value.compact() + ']');
    const Result<LoadedPack> loaded = readPack(file.line(), levelFileFormat);
    const auto refuseBlocker = [&](const Diagnostics& problems) {
        if (const Diagnostic* blocker = firstBlocker(problems))
            refuse(blocker->message, value.line());
    };
    refuseBlocker(loaded ? loaded->diagnostics : Diagnostics{loaded.failure()});
    // Earlier pages held unknown keys, misspelt ones among them, and played without them.
    const Level& recorded = *loaded->pack.levels.front();
    const std::shared_ptr<Level> level = recorded.forPlayers();
    level->annotations = recorded.annotations;
    level->annotations.extras.clear();
    refuseBlocker(level->validate());
    return level;
}

Playtest readPlaytest(const json::Value& value, const std::string& player, const std::string& name) {
    const json::Fields fields(value, {"level", "rating", "comment", "attempts"});
    Playtest playtest{playedLevel(fields.required("level"))};
    const std::optional<json::Value> rating = fields.find("rating");
    const std::optional<json::Value> comment = fields.find("comment");
    playtest.opinions[player] = {name, rating ? int(rating->integer(1, 5)) : 0,
                                 comment ? comment->text() : ""};
    listWithin(fields, "attempts", maxAttemptsOnLevel).forItemsWhile([&](const json::Value& item) {
        playtest.attempts.push_back(readRecordedAttempt(item, *playtest.level, playtest.attempts.size() + 1));
        playtest.attempts.back().player = player;
        return true;
    });
    return playtest;
}

} // namespace

Result<std::vector<Playtest>> readPlaytests(ByteSource source) {
    int levelNumber = 0;
    try {
        TextInput input(std::move(source));
        const std::string_view text = json::withoutFence(input.all());
        if (text.find("\"blockwright-playtest\"") == std::string_view::npos)
            refuse(
                phrase("not-a-record",
                       "This is not a playtest record. A playable page saves one from its list of levels."));
        json::Source json(text);
        const json::Fields fields(json.root(), {"format", "version", "player", "name", "levels"});
        fields.required("format").choice(std::to_array<std::string_view>({"blockwright-playtest"}));
        if (const std::int64_t version = fields.required("version").integer(1, INT64_MAX);
            version > playtestVersion)
            refuse(phrase("newer-version",
                          "The file has version %1, and this Blockwright reads only up to version %2. "
                          "Open it with a newer one.")
                       .with(version, playtestVersion));
        const std::string player = fields.required("player").text();
        const std::optional<json::Value> name = fields.find("name");
        return fields.required("levels").each([&](const json::Value& level) {
            ++levelNumber;
            return readPlaytest(level, player, name ? name->text() : "");
        });
    } catch (Refusal& refusal) {
        refusal.diagnostic.place.level = levelNumber;
        return std::move(refusal.diagnostic);
    }
}

} // namespace bw
