#include "core/io/codec.h"

#include "core/io/json_reader.h"
#include "core/io/json_writer.h"
#include "core/rolling/io/formats.h"

namespace bw::rolling {
namespace {

constexpr std::array<std::string_view, 3> actionKeys{"toggle", "extend", "retract"};
constexpr std::array<std::string_view, 2> switchKeys{"soft", "heavy"};
constexpr std::array<std::string_view, 4> rollKeys{"U", "D", "L", "R"};

std::vector<Cell> cellsUnder(const json::Fields& fields, std::string_view key) {
    const std::optional<json::Value> list = fields.find(key);
    return list ? list->cells() : std::vector<Cell>();
}

Bridge readBridge(const json::Value& value) {
    const json::Fields fields(value, {"id", "cells", "extended"});
    return {fields.required("id").text(), cellsUnder(fields, "cells"), fields.flag("extended"),
            fields.extras()};
}

Effect readEffect(const json::Value& value) {
    const json::Fields fields(value, {"bridge", "action"});
    return {fields.required("bridge").text(), Action(fields.required("action").choice(actionKeys)),
            fields.extras()};
}

Switch readSwitch(const json::Value& value) {
    const json::Fields fields(value, {"at", "kind", "effects"});
    return {fields.required("at").cell(), SwitchKind(fields.required("kind").choice(switchKeys)),
            fields.each("effects", readEffect), fields.extras()};
}

Splitter readSplitter(const json::Value& value) {
    const json::Fields fields(value, {"at", "to"});
    return {fields.required("at").cell(), cellsUnder(fields, "to"), fields.extras()};
}

std::string cellsJson(const std::vector<Cell>& cells) {
    return json::list(json::each(cells, json::cell));
}

std::string bridgeJson(const Bridge& bridge) {
    json::Object object;
    object.add("id", json::text(bridge.id)).add("cells", cellsJson(bridge.cells));
    return object.add("extended", json::flag(bridge.extended)).addExtras(bridge.extras).line();
}

std::string effectJson(const Effect& effect) {
    json::Object object;
    object.add("bridge", json::text(effect.bridge)).addText("action", actionKeys[std::size_t(effect.action)]);
    return object.addExtras(effect.extras).line();
}

std::string switchJson(const Switch& trigger) {
    json::Object object;
    object.add("at", json::cell(trigger.at)).addText("kind", switchKeys[std::size_t(trigger.kind)]);
    return object.add("effects", json::list(json::each(trigger.effects, effectJson)))
        .addExtras(trigger.extras)
        .line();
}

std::string splitterJson(const Splitter& splitter) {
    json::Object object;
    return object.add("at", json::cell(splitter.at))
        .add("to", cellsJson(splitter.to))
        .addExtras(splitter.extras)
        .line();
}

class RollingCodec final : public Codec {
public:
    std::vector<std::string_view> levelKeys() const override {
        return {"board", "start", "goal", "bridges", "switches", "splitters"};
    }

    std::shared_ptr<bw::Level> readLevel(const json::Fields& fields) const override {
        const auto level = std::make_shared<Level>();
        const std::vector<std::string> rows = fields.required("board").rows(".E#", maxSide);
        level->tiles = TileMap({int(rows.size()), int(rows.front().size())});
        for (std::size_t row = 0; row < rows.size(); ++row)
            level->tiles.setRow(int(row), rows[row]);
        level->start = cellsUnder(fields, "start");
        if (const std::optional<json::Value> goal = fields.find("goal"))
            level->goal = goal->cell();
        if (const std::size_t count = fields.itemCount("bridges"); count > maxBridges)
            refuse(phrase("too-many-bridges", "The level has %1 bridges, and the limit is %2.")
                       .with(count, maxBridges));
        level->bridges = fields.each("bridges", readBridge);
        level->switches = fields.each("switches", readSwitch);
        level->splitters = fields.each("splitters", readSplitter);
        return level;
    }

    void writeLevel(const bw::Level& any, json::Object& object) const override {
        const auto& level = static_cast<const Level&>(any);
        object.add("board", json::board(tileRows(level)));
        if (!level.start.empty())
            object.add("start", cellsJson(level.start));
        if (level.goal)
            object.add("goal", json::cell(*level.goal));
        object.addList("bridges", json::each(level.bridges, bridgeJson));
        object.addList("switches", json::each(level.switches, switchJson));
        object.addList("splitters", json::each(level.splitters, splitterJson));
    }

    Move readMove(const json::Value& value) const override {
        const json::Fields fields(value, {"roll", "cube"});
        const std::optional<json::Value> cube = fields.find("cube");
        return {{},
                cube ? std::optional(cube->cell()) : std::nullopt,
                {allDirections[fields.required("roll").choice(rollKeys)]},
                fields.extras()};
    }

    std::string moveJson(const Move& move) const override {
        json::Object object;
        object.add("roll", json::text(spell(move.path)));
        if (move.from)
            object.add("cube", json::cell(*move.from));
        return object.addExtras(move.extras).line();
    }

    std::string moveText(const bw::Level& /*level*/, const Move& move) const override {
        return move.from ? toString(*move.from) + ' ' + spell(move.path) : spell(move.path);
    }

    std::vector<std::string> picture(const bw::Level& any, const Position& position) const override {
        const auto& level = static_cast<const Level&>(any);
        std::vector<std::string> rows = tileRows(level);
        for (std::size_t i = 0; i < level.bridges.size(); ++i)
            for (const Cell cell : level.bridges[i].cells)
                markAt(rows, cell) = ((position.flags >> i) & 1U) != 0 ? '=' : '_';
        for (const Switch& trigger : level.switches)
            markAt(rows, trigger.at) = trigger.kind == SwitchKind::Soft ? 's' : 'h';
        for (const Splitter& splitter : level.splitters)
            markAt(rows, splitter.at) = '%';
        markAt(rows, *level.goal) = 'O';
        for (const Cell cell : position.cells)
            markAt(rows, cell) = 'X';
        return rows;
    }

    std::shared_ptr<bw::Level> blankLevel() const override {
        const auto level = std::make_shared<Level>();
        level->tiles = TileMap({5, 5});
        return level;
    }

    std::vector<const Format*> foreignFormats() const override {
        return {&pojFormat(), &courseraFormat(), &codewarsFormat()};
    }
};

} // namespace

const Codec& codec() {
    static const RollingCodec instance;
    return instance;
}

} // namespace bw::rolling
