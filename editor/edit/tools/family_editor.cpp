#include "editor/edit/tools/family_editor.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyEditor, familyEditor)

Area FamilyEditor::extentOf(const Level& level, Area selection) const {
    const std::vector<Cell> thing =
        selection.isOneCell() ? thingAt(level, selection.corner) : std::vector<Cell>();
    return thing.empty() ? selection : Area::around(thing);
}

Area FamilyEditor::extentOf(const Level& level, const std::vector<Cell>& picks) const {
    std::vector<Cell> cells = picks;
    for (const Cell pick : picks)
        std::ranges::copy(thingAt(level, pick), std::back_inserter(cells));
    return Area::around(cells);
}

LevelPtr FamilyEditor::shifted(const Level& level, std::vector<Cell> picks, Cell offset) const {
    // Those in front go first, so that none lands on another.
    std::ranges::sort(picks, {},
                      [&](Cell cell) { return -cell.row * offset.row - cell.column * offset.column; });
    LevelPtr moved = level.clone();
    for (const Cell pick : picks)
        if (moved)
            moved = relocated(*moved, Area{pick},
                              Relocation::shift(extentOf(*moved, Area{pick}), offset, level.size()));
    return moved;
}

void carryClaims(Level& level, const std::function<void(Cell&)>& carry) {
    for (Intent& intent : level.annotations.intents)
        intent.moveCells(carry);
    std::vector<Cell>& locked = level.annotations.locked;
    std::ranges::for_each(locked, carry);
    std::set<Cell> seen;
    std::erase_if(locked, [&](Cell cell) { return !seen.insert(cell).second; });
}

} // namespace bw
