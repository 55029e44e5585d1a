#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/json_writer.h"
#include "core/file/spelling.h"
#include "core/file/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>

// The games of the JavaScript library jeantimex/klotski.
namespace bw::sliding {
namespace {

/// The library numbers its directions down, right, up, left.
constexpr unsigned verticalDirections = 0b0101;
constexpr unsigned horizontalDirections = 0b1010;

/// The object or list that holds the games, out of JSON or JavaScript, with its keys in quotes.
std::string gamesAsJson(std::string_view text) {
    std::string out;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
        const char mark = text[at];
        end = std::max(json::skipBlanks(text, at), at + 1);
        if (depth > 0 && (mark == '"' || mark == '\''))
            end = json::endOfString(text, at);
        while (isLetter(char32_t(mark)) && end < text.size() &&
               (isLetter(char32_t(text[end])) || isDigit(char32_t(text[end]))))
            ++end;
        const std::string_view token = text.substr(at, end - at);
        if ((mark == '[' || mark == '{') && depth++ == 0)
            start = out.size();

        if (depth == 0)
            out.append(std::size_t(std::ranges::count(token, '\n')), '\n');
        else if (mark == '\'' ||
                 (isLetter(char32_t(mark)) && text.substr(json::skipBlanks(text, end)).starts_with(':')))
            out += json::text(trimmed(token, "'"));
        else
            out += token;

        // Brackets of other code are dropped; a second lot of games stays, for the parser to refuse.
        const bool closes = (mark == ']' || mark == '}') && depth > 0;
        depth -= int(closes);
        if (closes && depth == 0 && !holds(std::string_view(out).substr(start), "shape"))
            out.replace(start, out.size(),
                        std::size_t(std::count(out.begin() + std::ptrdiff_t(start), out.end(), '\n')), '\n');
    }
    return out;
}

Size readSize(const json::Value& value) {
    const Cell pair = value.cell();
    if (pair.row < 1 || pair.column < 1)
        value.reject(phrase("expected-size", "\"%1\" needs [rows, columns], each at least 1, not %2."));
    checkBoardSize(std::size_t(pair.row), std::size_t(pair.column), maxSide, value.line());
    return {pair.row, pair.column};
}

Axis readDirections(const json::Value& value) {
    unsigned allowed = 0;
    value.forItemsWhile([&](const json::Value& direction) {
        allowed |= 1U << unsigned(direction.integer(0, 3));
        return true;
    });
    if (allowed == (verticalDirections | horizontalDirections))
        return Axis::Free;
    if (allowed != verticalDirections && allowed != horizontalDirections)
        value.reject(phrase("expected-directions", "\"%1\" needs [0, 2], [1, 3] or all four, not %2."));
    return allowed == verticalDirections ? Axis::Vertical : Axis::Horizontal;
}

/// The other program's keys are kept as the user's own.
Extras asOwnKeys(Extras extras) {
    for (ExtraKey& extra : extras)
        extra = {extra.name.starts_with("x-") ? extra.name : "x-" + extra.name, extra.json};
    return extras;
}

Piece readBlock(const json::Value& value) {
    const json::Fields fields(value, {"shape", "position", "directions"});
    Piece piece;
    piece.shape = Shape::rectangle(readSize(fields.required("shape")));
    piece.at = fields.required("position").cell();
    if (const std::optional<json::Value> directions = fields.find("directions"))
        piece.axis = readDirections(*directions);
    piece.extras = asOwnKeys(fields.extras());
    return piece;
}

/// The library's defaults are Huarong Dao's board and exit.
std::shared_ptr<Level> levelOfBlocks(const json::Value& blocks, Size size, std::optional<Cell> exit) {
    checkPieceCount(blocks.itemCount());
    std::shared_ptr<Level> level = emptyLevel(size);
    level->pieces = blocks.each(readBlock);
    for (std::size_t i = 0; i < level->pieces.size(); ++i)
        level->pieces[i].id = std::to_string(i);
    if (!level->pieces.empty() && (exit || size == classicSize))
        level->goals.push_back({level->pieces[0].id, exit.value_or(classicExit)});
    return level;
}

std::shared_ptr<Level> levelOfGame(const json::Value& game) {
    if (game.isList())
        return levelOfBlocks(game, classicSize, std::nullopt);
    const json::Fields fields(game, {"name", "blocks", "boardSize", "escapePoint", "useMirror"});
    const std::optional<json::Value> size = fields.find("boardSize");
    const std::optional<json::Value> exit = fields.find("escapePoint");
    // With a default at hand, a misspelt key would quietly make another puzzle.
    for (const ExtraKey& extra : fields.extras())
        if (const auto meant =
                closestWord(extra.name, std::array<std::string_view, 2>{"boardSize", "escapePoint"}))
            fields.required(*meant);
    std::shared_ptr<Level> level =
        levelOfBlocks(fields.required("blocks"), size ? readSize(*size) : classicSize,
                      exit ? std::optional(exit->cell()) : std::nullopt);
    level->annotations.description.title = fields.text("name");
    level->annotations.extras = asOwnKeys(fields.extras());
    return level;
}

std::string blockJson(const Piece& piece) {
    json::Object block;
    block.add("shape", json::cell({piece.shape.size().rows, piece.shape.size().columns}))
        .add("position", json::cell(piece.at));
    if (piece.axis != Axis::Free)
        block.add("directions", piece.axis == Axis::Vertical ? "[0, 2]" : "[1, 3]");
    return block.line();
}

/// Whether the key stands in the text as in code, with a list after it, and not merely in prose.
bool hasList(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find(key); at != std::string_view::npos; at = text.find(key, at + 1)) {
        const std::string next = without(text.substr(at + key.size(), 80), "\"' \t\n");
        if (next.starts_with(":[") && !next.starts_with(":[."))
            return true;
    }
    return false;
}

class Jeantimex final : public Format {
public:
    std::string_view key() const override { return "jeantimex"; }
    Message name() const override { return phrase("format-jeantimex", "jeantimex/klotski JSON"); }

    Resemblance resemblance(std::string_view text) const override {
        const bool hasKeys = hasList(text, "blocks") || (hasList(text, "shape") && hasList(text, "position"));
        return hasKeys ? Resemblance::Certain : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        const std::string games = gamesAsJson(input.all());
        json::Source source(trimmed(games).empty() ? input.all() : games);
        const auto deliver = [&](const json::Value& game) {
            return sink({source.levelFrom(game, levelOfGame)});
        };
        const json::Value root = source.root();
        bool isGameList = false;
        if (root.isList())
            root.forItemsWhile([&](const json::Value& first) {
                isGameList = !first.find("shape");
                return false;
            });
        if (isGameList)
            root.forItemsWhile(deliver);
        else
            deliver(root);
    }

    std::vector<const Mechanic*> mechanics() const override { return {&mechanic::axes}; }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        checkMetric(level, Metric::Move, *this);
        const Piece& target = onlyTarget(level, *this);
        std::vector<std::string> blocks{blockJson(target)};
        for (const Piece& piece : level.pieces) {
            if (!isRectangle(piece.shape))
                refuse(phrase("holds-only-rectangles",
                              "The format \"%1\" holds only rectangles, and the piece \"%2\" is not one.")
                           .with(key(), piece.id));
            if (&piece != &target)
                blocks.push_back(blockJson(piece));
        }
        json::Object game;
        game.addText("name", level.annotations.description.title).addList("blocks", blocks);
        game.add("boardSize", json::cell({level.size().rows, level.size().columns}));
        return game.add("escapePoint", json::cell(level.goals[0].at)).tall();
    }

    std::string join(std::span<const std::string> levels) const override {
        return (levels.size() == 1 ? levels[0] : json::tallList(levels)) + '\n';
    }
};

} // namespace

const Format& jeantimexFormat() {
    static const Jeantimex format;
    return format;
}

} // namespace bw::sliding
