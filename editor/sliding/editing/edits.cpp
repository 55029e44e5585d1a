#include "editor/sliding/editing/edits.h"

#include "core/model/ids.h"
#include "editor/tools/family_editor.h"

namespace bw::sliding {

std::optional<std::size_t> pieceAt(const Level& level, Cell cell) {
    for (std::size_t i = level.pieces.size(); i-- > 0;)
        if (level.pieces[i].shape.contains(cell - level.pieces[i].at))
            return i;
    return std::nullopt;
}

std::optional<std::size_t> goalOf(const Level& level, const Piece& piece) {
    const auto found = std::ranges::find(level.goals, piece.id, &Goal::piece);
    return found == level.goals.end() ? std::nullopt
                                      : std::optional(std::size_t(found - level.goals.begin()));
}

bool liesClear(const Level& level, const Piece& piece) {
    const auto overlaps = [&](const Piece& other) {
        return &other != &piece && std::ranges::any_of(other.shape.cells(), [&](Cell offset) {
            return piece.shape.contains(other.at + offset - piece.at);
        });
    };
    return level.hasRoomFor(piece, piece.at) && std::ranges::none_of(level.pieces, overlaps);
}

bool addPiece(Level& level, Piece piece) {
    if (level.pieces.size() >= maxPieces)
        return false;
    if (piece.id.empty() || level.findPiece(piece.id))
        piece.id = unusedId('A', [&](const std::string& id) { return level.findPiece(id).has_value(); });
    level.pieces.push_back(std::move(piece));
    return true;
}

void removePieces(Level& level, const PieceTest& isHit) {
    if (std::erase_if(level.pieces, isHit) == 0)
        return;
    std::erase_if(level.goals, [&](const Goal& goal) { return !level.findPiece(goal.piece); });
    std::erase_if(level.annotations.intents, [&](const Intent& intent) {
        const auto* needs = std::get_if<Intent::NeedsPiece>(&intent.claim);
        return needs && !level.findPiece(needs->piece);
    });
}

void renamePiece(Level& level, Piece& piece, const std::string& id) {
    const std::string oldId = std::exchange(piece.id, id);
    // If another piece had the same id, it keeps what named them both.
    if (level.findPiece(oldId))
        return;
    for (Goal& goal : level.goals)
        if (goal.piece == oldId)
            goal.piece = id;
    for (Intent& intent : level.annotations.intents)
        if (auto* needs = std::get_if<Intent::NeedsPiece>(&intent.claim); needs && needs->piece == oldId)
            needs->piece = id;
}

void setCells(Level& level, Piece& piece, const std::vector<Cell>& cells) {
    piece.at = cornerOf(cells);
    piece.shape = Shape(cells);
    for (Goal& goal : level.goals)
        if (goal.piece == piece.id)
            goal.at = Area{goal.at, piece.shape.size()}.pushedOnto(level.size()).corner;
}

} // namespace bw::sliding
