#include "editor/edit/tools/family_editor.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyEditor, familyEditor)

Area FamilyEditor::extentOf(const Level& level, Area selection) const {
    const std::vector<Cell> thing =
        selection.isOneCell() ? thingAt(level, selection.corner) : std::vector<Cell>();
    return thing.empty() ? selection : Area::around(thing);
}

void carryClaims(Level& level, const std::function<void(Cell&)>& carry) {
    for (Intent& intent : level.annotations.intents)
        if (auto* needs = std::get_if<Intent::NeedsCell>(&intent.claim))
            carry(needs->cell);
    std::vector<Cell>& locked = level.annotations.locked;
    std::ranges::for_each(locked, carry);
    std::set<Cell> seen;
    std::erase_if(locked, [&](Cell cell) { return !seen.insert(cell).second; });
}

} // namespace bw
