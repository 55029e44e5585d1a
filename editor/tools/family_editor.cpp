#include "editor/tools/family_editor.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyEditor, familyEditor)

Area FamilyEditor::extentOf(const Level& level, Area selection) const {
    const std::vector<Cell> thing =
        selection.isOneCell() ? thingAt(level, selection.corner) : std::vector<Cell>();
    return thing.empty() ? selection : Area::around(thing);
}

} // namespace bw
