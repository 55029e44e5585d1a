#include "core/file/codec.h"

#include "core/file/annotations_json.h"
#include "core/file/text.h"
#include "core/sliding/file/condition_json.h"
#include "core/sliding/file/new_level.h"
#include "core/sliding/situation.h"

namespace bw::sliding {
namespace {

constexpr std::array<std::string_view, 2> axisKeys{"horizontal", "vertical"};

Shape readShape(const json::Value& value, const std::string& id) {
    const std::vector<std::string> rows = value.rows("X.", maxSide);
    const Size size{int(rows.size()), int(rows.front().size())};
    std::vector<Cell> cells;
    forEachCell(size, [&](Cell cell) {
        if (rows[std::size_t(cell.row)][std::size_t(cell.column)] == 'X')
            cells.push_back(cell);
    });
    Shape shape(std::move(cells));
    if (shape.size() != size)
        refuse(
            phrase("loose-shape", "The shape of the piece \"%1\" has an empty outer row or column.").with(id),
            value.line());
    return shape;
}

constexpr std::array<std::string_view, 4> wayKeys{"U", "D", "L", "R"};

constexpr auto ofVersion3 = json::Fields::NewKey::OfVersion3;

Fence readFence(const json::Value& value) {
    const std::vector<Cell> cells = value.cells();
    if (cells.size() != 2)
        value.reject(phrase("expected-fence", "Each of \"%1\" needs two adjacent cells, not %2."));
    return {cells[0], cells[1]};
}

Door readDoor(const json::Value& value) {
    const json::Fields fields(value, {"cells", "way", "team", "when"});
    const std::optional<json::Value> cells = fields.find("cells");
    const std::optional<json::Value> team = fields.find("team");
    When when = readWhen(fields);
    return {cells ? cells->cells() : std::vector<Cell>(),
            allDirections[fields.required("way").choice(wayKeys)], team ? readName(*team) : std::string(),
            fields.extras(), std::move(when)};
}

Barrier readBarrier(const json::Value& value) {
    const json::Fields fields(value, {"cells", "team", "when"});
    const std::optional<json::Value> cells = fields.find("cells");
    const std::optional<json::Value> team = fields.find("team");
    return {cells ? cells->cells() : std::vector<Cell>(), team ? readName(*team) : std::string(),
            readWhen(fields), fields.extras()};
}

std::string barrierJson(const Barrier& barrier) {
    json::Object object;
    object.add("cells", json::list(json::each(barrier.cells, json::cell))).addText("team", barrier.team);
    writeWhen(barrier.when, object);
    return object.addExtras(barrier.extras).line();
}

std::string fenceJson(const Fence& fence) {
    return json::list(json::each(fence, json::cell));
}

std::string doorJson(const Door& door) {
    json::Object object;
    object.add("cells", json::list(json::each(door.cells, json::cell)))
        .addText("way", wayKeys[std::size_t(door.way)]);
    writeWhen(door.when, object.addText("team", door.team));
    return object.addExtras(door.extras).line();
}

Ways readWays(const json::Value& value) {
    const std::optional<Ways> ways = Ways::spelt(upperCased(value.text()));
    if (!ways)
        value.reject(
            phrase("expected-ways", "\"%1\" needs one or more of the letters U, D, L and R, not %2."));
    return *ways;
}

Piece readPiece(const json::Value& value) {
    const json::Fields fields(value,
                              {"id", "at", "shape", "axis", "passesGates", "label", "color", "team", "glides",
                               "after", "tags", "when", "ways", "layers", "tie", "stopsAtPiece"});
    Piece piece;
    piece.id = fields.required("id").text();
    piece.at = fields.required("at").cell();
    piece.shape = readShape(fields.required("shape"), piece.id);
    if (const std::optional<json::Value> axis = fields.find("axis"))
        piece.axis = axis->choice(axisKeys) == 0 ? Axis::Horizontal : Axis::Vertical;
    piece.passesGates = fields.flag("passesGates");
    fields.readOrKeep("team", newMechanic, [&](const json::Value& team) { piece.team = readName(team); });
    fields.readOrKeep("glides", newMechanic,
                      [&](const json::Value& glides) { piece.glides = glides.flag(); });
    fields.readOrKeep("after", newMechanic,
                      [&](const json::Value& after) { piece.after = int(after.integer(0, INT32_MAX)); });
    fields.readOrKeep("tags", ofVersion3, [&](const json::Value& tags) { piece.tags = tags.each(readName); });
    piece.when = readWhen(fields);
    fields.readOrKeep("ways", ofVersion3, [&](const json::Value& ways) { piece.ways = readWays(ways); });
    fields.readOrKeep("layers", ofVersion3,
                      [&](const json::Value& teams) { piece.layers = teams.each(readName); });
    fields.readOrKeep("tie", ofVersion3, [&](const json::Value& tie) { piece.tie = readName(tie); });
    fields.readOrKeep("stopsAtPiece", ofVersion3,
                      [&](const json::Value& stops) { piece.stopsAtPiece = stops.flag(); });
    piece.label = fields.text("label");
    piece.color = fields.text("color");
    piece.extras = fields.extras();
    return piece;
}

Goal readGoal(const json::Value& value) {
    const json::Fields fields(value, {"piece", "at", "orAlike", "out", "within"});
    bool isOut = false;
    fields.readOrKeep("out", newMechanic, [&](const json::Value& out) {
        if (out.flag() && (fields.find("at") || fields.flag("orAlike")))
            refuse(phrase("out-with-place", "A goal with \"out\" takes no \"at\" and no \"orAlike\"."),
                   value.line());
        isOut = out.flag();
    });
    std::optional<int> within;
    fields.readOrKeep("within", ofVersion3, [&](const json::Value& moves) {
        if (!isOut)
            refuse(phrase("within-without-out", "Only a goal with \"out\" takes \"within\"."), value.line());
        within = int(moves.integer(0, INT32_MAX - 1));
    });
    if (isOut)
        return {fields.required("piece").text(), {}, false, fields.extras(), true, within};
    return {fields.required("piece").text(), fields.required("at").cell(), fields.flag("orAlike"),
            fields.extras()};
}

std::string pieceJson(const Piece& piece) {
    json::Object object;
    object.add("id", json::text(piece.id)).add("at", json::cell(piece.at));
    object.add("shape", json::list(json::each(piece.shape.rows(), json::text)));
    if (piece.axis != Axis::Free)
        object.addText("axis", axisKeys[piece.axis == Axis::Horizontal ? 0 : 1]);
    if (piece.passesGates)
        object.add("passesGates", json::flag(true));
    object.addText("team", piece.team);
    if (piece.glides)
        object.add("glides", json::flag(true));
    if (piece.after != 0)
        object.add("after", json::number(std::int64_t(piece.after)));
    if (!piece.tags.empty())
        object.add("tags", json::list(json::each(piece.tags, json::text)));
    writeWhen(piece.when, object);
    object.addText("ways", piece.ways == Ways() ? "" : spell(piece.ways.list()));
    if (!piece.layers.empty())
        object.add("layers", json::list(json::each(piece.layers, json::text)));
    object.addText("tie", piece.tie);
    if (piece.stopsAtPiece)
        object.add("stopsAtPiece", json::flag(true));
    return object.addText("label", piece.label).addText("color", piece.color).addExtras(piece.extras).line();
}

std::string goalJson(const Goal& goal) {
    json::Object object;
    object.add("piece", json::text(goal.piece));
    object.add(goal.out ? "out" : "at", goal.out ? json::flag(true) : json::cell(goal.at));
    if (goal.out && goal.within)
        object.add("within", std::to_string(*goal.within));
    if (!goal.out && goal.orAlike)
        object.add("orAlike", json::flag(true));
    return object.addExtras(goal.extras).line();
}

class SlidingCodec final : public Codec {
public:
    std::vector<std::string_view> levelKeys() const override {
        return {"board", "pieces", "goals", "metric", "fences", "doors", "barriers"};
    }

    std::shared_ptr<bw::Level> readLevel(const json::Fields& fields) const override {
        const std::vector<std::string> rows = fields.required("board").rows(".#-", maxSide);
        const auto level = emptyLevel({int(rows.size()), int(rows.front().size())});
        forEachCell(level->size(), [&](Cell cell) {
            level->board[cell] = Tile(rows[std::size_t(cell.row)][std::size_t(cell.column)]);
        });
        checkPieceCount(fields.itemCount("pieces"));
        level->pieces = fields.each("pieces", readPiece);
        fields.readOrKeep("fences", newMechanic,
                          [&](const json::Value& fences) { level->fences = fences.each(readFence); });
        fields.readOrKeep("doors", newMechanic,
                          [&](const json::Value& doors) { level->doors = doors.each(readDoor); });
        fields.readOrKeep("barriers", ofVersion3,
                          [&](const json::Value& list) { level->barriers = list.each(readBarrier); });
        level->goals = fields.each("goals", readGoal);
        if (const std::optional<json::Value> metric = fields.find("metric"))
            level->metric = readMetric(*metric);
        return level;
    }

    void writeLevel(const bw::Level& any, json::Object& object) const override {
        const auto& level = static_cast<const Level&>(any);
        std::vector<std::string> rows(std::size_t(level.size().rows));
        forEachCell(level.size(), [&](Cell cell) { rows[std::size_t(cell.row)] += char(level.board[cell]); });
        object.add("board", json::board(rows));
        object.addList("pieces", json::each(level.pieces, pieceJson));
        object.addList("fences", json::each(level.fences, fenceJson));
        object.addList("doors", json::each(level.doors, doorJson));
        object.addList("barriers", json::each(level.barriers, barrierJson));
        object.addList("goals", json::each(level.goals, goalJson));
        if (level.metric)
            object.addText("metric", keyOf(*level.metric));
    }

    Move readMove(const json::Value& value) const override {
        const json::Fields fields(value, {"piece", "path"});
        Move move{fields.required("piece").text(), std::nullopt, {}, fields.extras()};
        const json::Value path = fields.required("path");
        for (const char letter : upperCased(path.text())) {
            const std::optional<Direction> direction = directionFromLetter(letter);
            if (!direction)
                path.reject(phrase("expected-path", "\"%1\" needs the letters U, D, L and R, not %2."));
            move.path.push_back(*direction);
        }
        return move;
    }

    std::string moveJson(const Move& move) const override {
        // Long solutions print many of these, so the usual case takes no detour through an Object.
        if (move.extras.empty())
            return "{\"piece\": " + json::text(move.piece) + ", \"path\": \"" + spell(move.path) + "\"}";
        json::Object object;
        object.add("piece", json::text(move.piece)).add("path", json::text(spell(move.path)));
        return object.addExtras(move.extras).line();
    }

    void writePosition(const bw::Level& any, const Position& position, json::Object& object) const override {
        const auto& level = static_cast<const Level&>(any);
        const Situation now(level, position);
        std::vector<std::string> pieces;
        for (std::size_t i = 0; i < level.pieces.size(); ++i)
            if (const std::optional<Cell> at = now.corners()[i])
                pieces.push_back(json::Object()
                                     .add("id", json::text(level.pieces[i].id))
                                     .add("at", json::cell(*at))
                                     .addText("team", now.teamOf(i))
                                     .line());
        object.add("pieces", json::list(pieces)).add("left", std::to_string(now.countLeft()));
    }

    std::shared_ptr<bw::Level> blankLevel() const override { return emptyLevel(classicSize); }
};

} // namespace

const Codec& codec() {
    static const SlidingCodec instance;
    return instance;
}

} // namespace bw::sliding
