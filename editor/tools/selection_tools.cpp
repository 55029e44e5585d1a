#include "editor/tools/selection_tools.h"

#include "editor/tools/family_editor.h"

namespace bw {

SelectTool::SelectTool()
    : Tool({"select", tr("Select and Move"), Qt::Key_V,
            tr("Drag a thing to move it. Drag from bare ground, or with Shift, to select an area.")}) {}

Draft SelectTool::use(const Gesture& gesture) const {
    const Level& level = *gesture.level;
    const FamilyEditor& family = familyEditorFor(level.kind());
    const Cell from = gesture.from();
    const bool inArea = gesture.selection && !gesture.selectedCell() && gesture.selection->contains(from);
    if (gesture.isClick() || gesture.modified || (!inArea && family.thingAt(level, from).empty()))
        return Draft::selecting(Area::between(from, gesture.to()).clippedTo(level.size()));

    const Area held = inArea ? *gesture.selection : Area{from};
    const Relocation shift =
        Relocation::shift(family.extentOf(level, held), gesture.to() - from, level.size());
    return shift.to() == shift.from ? Draft::selecting(held) : relocate(level, held, shift, tr("Move"));
}

std::vector<Cell> SelectTool::footprint(const Level& level, Cell cell) const {
    const std::vector<Cell> thing = familyEditorFor(level.kind()).thingAt(level, cell);
    return thing.empty() ? std::vector{cell} : thing;
}

Draft SelectTool::relocate(const Level& level, Area selection, const Relocation& relocation, QString name) {
    const bool fits = relocation.to().clippedTo(level.size()) == relocation.to();
    LevelPtr moved = fits ? familyEditorFor(level.kind()).relocated(level, selection, relocation) : nullptr;
    if (!moved)
        return Draft::refused(tr("There is no room there."));
    return {moved, std::move(name),
            selection.isOneCell() ? Area{relocation(selection.corner)} : relocation.to()};
}

PasteTool::PasteTool(LevelPtr copy)
    : Tool({"paste", tr("Paste"), {}, tr("Click or press Enter to put the copy down. Esc cancels.")}),
      m_copy(std::move(copy)) {}

Draft PasteTool::use(const Gesture& gesture) const {
    const Level& level = *gesture.level;
    const Area place = Area{gesture.to(), m_copy->size()}.pushedOnto(level.size());
    if (place.clippedTo(level.size()) != place)
        return Draft::refused(tr("The copy is larger than the board."));
    if (LevelPtr pasted = familyEditorFor(level.kind()).pasted(level, *m_copy, place.corner))
        return {pasted, tr("Paste"), place};
    return Draft::refused(tr("There is no room there."));
}

} // namespace bw
