// The part of a picture's layout that knows pieces and trays.

#include "core/sliding/design/changes.h"
#include "core/sliding/design/number_tiles.h"
#include "editor/picture/layout.h"
#include "editor/sliding/render/outline.h"

namespace bw::picture {
namespace {

std::shared_ptr<sliding::Level> tilesAt(const Grid<int>& numbers) {
    const auto level = std::make_shared<sliding::Level>(sliding::numberTiles(numbers.size()));
    forEachCell(numbers.size(), [&](Cell cell) {
        if (numbers[cell] != Layout::floor)
            level->pieces[std::size_t(numbers[cell] - 1)].at = cell;
    });
    return level;
}

} // namespace

/// Parts that have come apart become pieces, and the goal stays one that the target can have.
void Layout::settle() {
    for (const auto& piece : pieces())
        for (const std::vector<Cell>& part : sliding::connectedParts(piece.second))
            for (const int owner = unusedOwner(); const Cell cell : part)
                owners[cell] = owner;
    if (target && owners[*target] == floor)
        target = goal = std::nullopt;
    if (target && std::ranges::count(goalsFor(*target), goal) == 0)
        goal = goalsFor(*target).front();
}

LevelPtr Layout::level() const {
    using namespace sliding;
    if (kind == Kind::Tiles)
        return tilesAt(owners);
    const auto made = std::make_shared<sliding::Level>();
    made->board = Grid<Tile>(owners.size(), Tile::Floor);
    for (const auto& [owner, cells] : pieces()) {
        Piece piece{std::to_string(owner), cornerOf(cells), Shape(cells)};
        if (kind == Kind::Cars && cells.size() == 1) {
            made->board[cells.front()] = Tile::Wall;
            continue;
        }
        if (const Size size = piece.shape.size();
            kind == Kind::Cars && std::min(size.rows, size.columns) == 1)
            piece.axis = size.rows == 1 ? Axis::Horizontal : Axis::Vertical;
        const bool isTarget = target && goal && owners[*target] == owner;
        if (isTarget)
            made->goals = {{piece.id, *goal}};
        made->pieces.insert(isTarget ? made->pieces.begin() : made->pieces.end(), std::move(piece));
    }
    nameInOrder(*made, made->goals.size());
    return made;
}

std::vector<std::string> Layout::rows() const {
    const auto made = std::static_pointer_cast<const sliding::Level>(level());
    std::size_t widest = 1;
    for (const sliding::Piece& piece : made->pieces)
        widest = std::max(widest, piece.id.size());
    std::vector<std::string> lines(std::size_t(owners.size().rows));
    forEachCell(owners.size(), [&](Cell cell) {
        const std::optional<std::size_t> piece = sliding::pieceAt(*made, cell);
        const std::string mark = piece ? made->pieces[*piece].id : std::string(1, char(made->board[cell]));
        lines[std::size_t(cell.row)] += std::string(widest + 1 - mark.size(), ' ') + mark;
    });
    return lines;
}

} // namespace bw::picture
