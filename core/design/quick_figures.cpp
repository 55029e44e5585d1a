#include "core/design/quick_figures.h"

#include "core/design/family_design.h"

namespace bw {
namespace {

void forEachCellEntered(const Level& level, const Moves& moves,
                        const std::function<void(const Move&, Cell)>& visit) {
    Position position = level.startPosition();
    for (const Move& move : moves) {
        const Transition played = level.play(position, move);
        for (const Cell cell : played.cellsEntered())
            visit(move, cell);
        position = level.settled(played.to);
    }
}

std::vector<QuickFigures::Blockage> blockagesOf(const Level& level, const Moves& moves) {
    std::vector<QuickFigures::Blockage> blockages;
    std::map<Cell, std::optional<std::string>> owners;
    forEachCellEntered(level, moves, [&](const Move& move, Cell cell) {
        const auto [owner, isNew] = owners.try_emplace(cell);
        if (isNew)
            owner->second = designOf(level).pieceAt(level, cell);
        if (owner->second.value_or(move.piece) == move.piece)
            return;
        auto blockage = std::ranges::find(blockages, move.piece, &QuickFigures::Blockage::piece);
        if (blockage == blockages.end())
            blockage = blockages.insert(blockage, {move.piece});
        if (std::ranges::count(blockage->blockers, *owner->second) == 0)
            blockage->blockers.push_back(*owner->second);
    });
    return blockages;
}

} // namespace

QuickFigures quickFiguresOf(const Level& level, const Verdict& verdict) {
    QuickFigures figures;
    designOf(level).addPieceFigures(level, figures);
    if (verdict.length && level.exitsNeeded() > 0)
        figures.detours = *verdict.length - level.exitsNeeded();
    if (figures.fill)
        figures.blockages = blockagesOf(*countedIn(level.clone(), verdict.metric), verdict.moves);
    return figures;
}

Grid<float> heatOf(const Level& level, const Moves& moves) {
    Grid<float> heat(level.size());
    forEachCellEntered(level, moves, [&](const Move& /*move*/, Cell cell) { ++heat[cell]; });
    return heat;
}

} // namespace bw
