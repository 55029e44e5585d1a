#include "core/file/codec.h"

#include "core/file/annotations_json.h"
#include "core/rolling/level.h"

namespace bw::rolling {
namespace {

constexpr std::array<std::string_view, 3> actionKeys{"toggle", "extend", "retract"};
constexpr std::array<std::string_view, 2> switchKeys{"soft", "heavy"};
constexpr std::array<std::string_view, 4> rollKeys{"U", "D", "L", "R"};

std::vector<Cell> cellsUnder(const json::Fields& fields, std::string_view key) {
    const std::optional<json::Value> list = fields.find(key);
    return list ? list->cells() : std::vector<Cell>();
}

Edges readEdges(const json::Value& value) {
    if (!value.isList() || value.itemCount() != 3)
        value.reject(phrase("expected-edges", "\"%1\" needs three edges, such as [1, 1, 2], not %2."));
    const std::vector<int> edges =
        value.each([](const json::Value& edge) { return int(edge.integer(1, maxEdge)); });
    return {edges[0], edges[1], edges[2]};
}

Teleporter readTeleporter(const json::Value& value) {
    const json::Fields fields(value, {"at", "to"});
    const std::optional<json::Value> to = fields.find("to");
    return {fields.required("at").cell(), to ? std::optional(to->cell()) : std::nullopt, fields.extras()};
}

std::string teleporterJson(const Teleporter& teleporter) {
    json::Object object;
    object.add("at", json::cell(teleporter.at));
    if (teleporter.to)
        object.add("to", json::cell(*teleporter.to));
    return object.addExtras(teleporter.extras).line();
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
        return {"board", "start", "goal", "bridges", "switches", "splitters", "block", "gems", "teleporters"};
    }

    std::shared_ptr<bw::Level> readLevel(const json::Fields& fields) const override {
        const auto level = std::make_shared<Level>();
        const std::vector<std::string> rows = fields.required("board").rows(".E#WIC", maxSide);
        level->tiles = TileMap({int(rows.size()), int(rows.front().size())});
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (const int column : level->tiles.setRow(int(row), rows[row]))
                level->tiles.set({int(row), column}, Tile(rows[row][std::size_t(column)]));
        level->start = cellsUnder(fields, "start");
        if (const std::optional<json::Value> goal = fields.find("goal"))
            level->goal = goal->isList() && !goal->isCell() ? goal->cells() : std::vector{goal->cell()};
        fields.readOrKeep("block", newMechanic,
                          [&](const json::Value& block) { level->edges = readEdges(block); });
        if (const std::optional<json::Value> gems = fields.find("gems");
            gems && gems->isList() && gems->itemCount() > maxGems)
            refuse(phrase("too-many-gems", "The level has %1 gems, and the limit is %2.")
                       .with(gems->itemCount(), maxGems));
        fields.readOrKeep("gems", newMechanic, [&](const json::Value& gems) { level->gems = gems.cells(); });
        fields.readOrKeep("teleporters", newMechanic,
                          [&](const json::Value& list) { level->teleporters = list.each(readTeleporter); });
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
        object.add("board", json::board(level.tiles.rows()));
        if (!level.hasUsualBlock())
            object.add("block", json::list(json::each(
                                    level.edges, [](int edge) { return json::number(std::int64_t(edge)); })));
        if (!level.start.empty())
            object.add("start", cellsJson(level.start));
        if (!level.goal.empty())
            object.add("goal", level.goal.size() > 1 ? cellsJson(level.goal) : json::cell(level.goal[0]));
        object.addList("bridges", json::each(level.bridges, bridgeJson));
        object.addList("switches", json::each(level.switches, switchJson));
        object.addList("splitters", json::each(level.splitters, splitterJson));
        if (!level.gems.empty())
            object.add("gems", cellsJson(level.gems));
        object.addList("teleporters", json::each(level.teleporters, teleporterJson));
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

    void writePosition(const bw::Level& any, const Position& position, json::Object& object) const override {
        const auto& before = static_cast<const Level&>(any);
        const LevelPtr later = before.startingAt(position);
        const auto& now = static_cast<const Level&>(*later);
        std::vector<std::string> extended;
        for (const Bridge& bridge : now.bridges)
            if (bridge.extended)
                extended.push_back(json::text(bridge.id));
        std::vector<Cell> crumbled = before.tiles.crumblingCells();
        std::erase_if(crumbled, [&](Cell cell) { return now.tiles.at(cell) != Tile::Void; });
        object.add("cells", cellsJson(now.start)).add("extended", json::list(extended));
        object.add("gems", cellsJson(now.gems)).add("crumbled", cellsJson(crumbled));
    }

    std::shared_ptr<bw::Level> blankLevel() const override {
        const auto level = std::make_shared<Level>();
        level->tiles = TileMap({5, 5});
        return level;
    }
};

} // namespace

const Codec& codec() {
    static const RollingCodec instance;
    return instance;
}

} // namespace bw::rolling
