#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/text.h"
#include "core/sliding/io/formats.h"

// JSON with the keys W, H, walls, pieces, start and goals, whose pairs are [column, row].
namespace bw::sliding {
namespace {

Cell columnFirst(const json::Value& value) {
    const Cell pair = value.cell();
    return {pair.column, pair.row};
}

std::shared_ptr<Level> levelOfPolyominoes(const json::Value& value) {
    const json::Fields fields(value, {"W", "H", "walls", "pieces", "start", "goals"});
    std::shared_ptr<Level> level = emptyLevel(
        {int(fields.required("H").integer(1, maxSide)), int(fields.required("W").integer(1, maxSide))});
    level->metric = Metric::Step;
    const auto onBoard = [&](const json::Value& pair) {
        if (!level->size().contains(columnFirst(pair)))
            pair.reject(phrase("expected-cell-on-board", "\"%1\" needs a cell on the board, not %2."));
        return columnFirst(pair);
    };
    for (const Cell cell : fields.each("walls", onBoard))
        level->board[cell] = Tile::Wall;

    checkPieceCount(fields.itemCount("pieces"));
    const std::vector<Cell> starts = fields.each("start", columnFirst);
    if (starts.size() != fields.itemCount("pieces"))
        fields.required("start").reject(
            phrase("expected-starts", "\"%1\" needs a cell for each piece, not %2."));
    level->pieces = fields.each("pieces", [&, index = std::size_t(0)](const json::Value& cells) mutable {
        Piece piece = pieceOn(std::to_string(index), cells.each(onBoard));
        piece.at = piece.at + starts[index++];
        return piece;
    });
    level->goals = fields.each("goals", [&](const json::Value& goal) {
        const json::Fields keys(goal, {"i", "pos"});
        const auto index = std::size_t(keys.required("i").integer(0, std::int64_t(starts.size()) - 1));
        const Piece& piece = level->pieces[index];
        return Goal{piece.id, columnFirst(keys.required("pos")) + (piece.at - starts[index])};
    });
    return level;
}

class Polyomino final : public Format {
public:
    std::string_view key() const override { return "polyomino"; }
    Message name() const override { return phrase("format-polyomino", "Polyomino JSON"); }
    bool isWritten() const override { return false; }

    Resemblance resemblance(std::string_view text) const override {
        const bool hasKeys = holds(text, "\"W\"") && holds(text, "\"pieces\"") && holds(text, "\"start\"");
        return hasKeys && holds("{/`~", trimmed(text).front()) ? Resemblance::Certain : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        json::Source source(json::withoutFence(input.all()));
        sink({source.levelFrom(source.root(), levelOfPolyominoes)});
    }
};

} // namespace

const Format& polyominoFormat() {
    static const Polyomino format;
    return format;
}

} // namespace bw::sliding
