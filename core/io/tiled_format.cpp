#include "core/file/json_reader.h"
#include "core/file/json_writer.h"
#include "core/file/level_file.h"
#include "core/io/tiled_legend.h"
#include "core/io/tiled_reader.h"
#include "core/search/solver.h"

#include <QCryptographicHash>

#include <algorithm>

namespace bw::tiled {
namespace {

/// A value without the keys that have no bearing on play.
std::string playOf(const json::Value& value, const MapLegend& legend) {
    if (value.isList()) {
        std::vector<std::string> items =
            value.each([&](const json::Value& item) { return playOf(item, legend); });
        // To raise or lower an object changes nothing.
        if (legend.findLayer(value.name()) && !value.isCell() && !items.empty() && items[0].starts_with('{'))
            std::ranges::sort(items);
        return json::list(items);
    }
    if (!value.isObject())
        return value.compact();
    json::Object object;
    value.forEachMember([&](const std::string& key, const json::Value& member) {
        if (!key.starts_with("x-") && std::ranges::count(legend.lookKeys, key) == 0)
            object.add(key, playOf(member, legend));
    });
    return object.line();
}

std::string textOfProperty(const Element& map, std::string_view name) {
    const Element* property = map.property(name);
    return property ? property->text("value") : std::string();
}

/// Empty if a brief search cannot tell.
std::optional<bool> parHolds(const Level& level) {
    std::optional<bool> holds = true;
    for (const auto& [metric, length] : level.annotations.par.lengths) {
        SearchOptions options;
        options.metric = metric;
        options.timeout = Seconds(1);
        options.wantMoves = false;
        const Verdict verdict = solve(level, options);
        if (verdict.status == Status::Limit ? length && *length < verdict.lowerBound
                                            : verdict.length != length)
            return false;
        if (verdict.status == Status::Limit)
            holds.reset();
    }
    return holds;
}

/// After an edit, a par or a solution stays only if it is seen to hold. A map without a checksum may or may
/// not have been edited, if Tiled has saved it, and loses only what is seen to fail.
void dropStaleResults(const Element& map, Entry& entry) {
    const Annotations& given = entry.level->annotations;
    const std::string checksum = textOfProperty(map, checksumProperty);
    if ((given.par.lengths.empty() && !given.solution) ||
        (checksum.empty() ? !map.find("tiledversion") : checksum == identityOf(*entry.level).checksum))
        return;
    const bool isPlayable = !firstBlocker(entry.level->validate());
    const std::shared_ptr<Level> level = entry.level->clone();
    const auto drop = [&](auto& result, std::string_view key) {
        result = {};
        entry.diagnostics.push_back(warningAt(
            0, phrase("map-stale-result", "The level was changed, so its \"%1\" is left out.").with(key)));
    };
    if (!given.par.lengths.empty() && !(isPlayable && parHolds(*level).value_or(checksum.empty())))
        drop(level->annotations.par, "par");
    if (given.solution &&
        (!isPlayable || faultInSolution(*level, given.solution->moves, given.solution->metric)))
        drop(level->annotations.solution, "solution");
    entry.level = level;
}

class TiledMap final : public Format {
public:
    std::string_view key() const override { return formatKey; }
    Message name() const override { return phrase("format-tiled", "Tiled map"); }

    Resemblance resemblance(std::string_view text) const override {
        return formOf(text) ? Resemblance::Certain : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& file, const EntrySink& sink) const override {
        const Element map = parseMap(input.all());
        Entry entry{readLevelJson(levelJsonOf(map, file.diagnostics))};
        // The text is none that the user has seen.
        entry.line = 0;
        for (Diagnostic& diagnostic : entry.diagnostics)
            diagnostic.place.line = 0;
        if (entry.level)
            dropStaleResults(map, entry);
        sink(std::move(entry));
    }

    std::string write(const Level& level) const override { return mapOf(level); }

    std::string join(std::span<const std::string> levels) const override {
        if (levels.size() > 1)
            refuse(phrase("map-holds-one-level",
                          "A Tiled map holds one level. Choose it with --level, or name a folder with -o."));
        return levels[0];
    }
};

} // namespace

const Format& format() {
    static const TiledMap instance;
    return instance;
}

Identity identityOf(const Level& level) {
    constexpr qsizetype checksumDigits = 16;
    const std::shared_ptr<Level> bare = level.clone();
    bare->annotations = {};
    const std::string play = playOf(json::Source(levelJson(*bare)).root(), legendFor(level.kind()));
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(play), QCryptographicHash::Sha256);
    return {level.annotations.id, level.annotations.description.title,
            hash.toHex().left(checksumDigits).toStdString()};
}

Identity identityOf(std::string_view map) {
    try {
        const Element parsed = parseMap(map);
        return {textOfProperty(parsed, "id"), textOfProperty(parsed, "title"),
                textOfProperty(parsed, checksumProperty)};
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace bw::tiled
