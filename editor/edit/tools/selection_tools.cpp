#include "editor/edit/tools/selection_tools.h"

#include "editor/edit/tools/family_editor.h"

namespace bw {

namespace {

/// The pick that stands for the thing on a cell.
auto pickAt(const Level& level, const std::vector<Cell>& picks, Cell cell) {
    const std::vector<Cell> thing = familyEditorFor(level.kind()).thingAt(level, cell);
    return std::ranges::find_if(
        picks, [&](Cell pick) { return pick == cell || std::ranges::count(thing, pick) != 0; });
}

/// An area grows to take the cell in; a thing joins the picks, or leaves them.
Draft withClickAdded(const Gesture& gesture) {
    if (gesture.picks.empty())
        return Draft::selecting(
            Area::around({gesture.selection->corner, gesture.selection->last(), gesture.to()}));
    std::vector<Cell> picks = gesture.picks;
    if (const auto picked = pickAt(*gesture.level, picks, gesture.to()); picked != picks.end())
        picks.erase(picked);
    else
        picks.push_back(gesture.to());
    return Draft::picking(std::move(picks));
}

} // namespace

SelectTool::SelectTool()
    : Tool({"select", tr("Select"), Qt::Key_V,
            tr("Drag a thing to move it, or an area to select it. Shift-click adds; R turns.")}) {}

Draft SelectTool::use(const Gesture& gesture) const {
    const Level& level = *gesture.level;
    const FamilyEditor& family = familyEditorFor(level.kind());
    const Cell from = gesture.from();
    const bool inArea = gesture.selection && !gesture.selectedCell() && gesture.selection->contains(from);
    if (gesture.isClick())
        return gesture.modified && gesture.selection ? withClickAdded(gesture) : Draft::selecting(Area{from});
    if (std::optional<Draft> own = inArea ? std::nullopt : family.dragged(gesture))
        return std::move(*own);
    if (!gesture.modified && gesture.picks.size() > 1 &&
        pickAt(level, gesture.picks, from) != gesture.picks.end())
        return movePicks(gesture);
    if (gesture.modified || (!inArea && family.thingAt(level, from).empty()))
        return Draft::selecting(Area::between(from, gesture.to()).clippedTo(level.size()));
    // The cell next to the board is left to those who drag a thing up to the edge and overshoot.
    const int column = gesture.to().column;
    if (!inArea && (column < -1 || column > level.size().columns))
        if (LevelPtr parked = family.parked(level, from))
            return {parked, tr("Park Piece")};

    const Area held = inArea ? *gesture.selection : Area{from};
    const Relocation shift =
        Relocation::shift(family.extentOf(level, held), gesture.to() - from, level.size());
    return shift.to() == shift.from ? Draft::selecting(held) : relocate(level, held, shift, tr("Move"));
}

Draft SelectTool::movePicks(const Gesture& gesture) {
    const Level& level = *gesture.level;
    const FamilyEditor& family = familyEditorFor(level.kind());
    const Area extent = family.extentOf(level, gesture.picks);
    const Cell offset =
        Relocation::shift(extent, gesture.to() - gesture.from(), level.size()).corner - extent.corner;
    const LevelPtr moved = family.shifted(level, gesture.picks, offset);
    if (!moved)
        return Draft::refused(tr("There is no room there."));
    const std::shared_ptr<Level> marked = moved->clone();
    for (Mark& mark : marked->annotations.marks)
        if (pickAt(level, gesture.picks, mark.at) != gesture.picks.end())
            mark.at = mark.at + offset;
    std::vector<Cell> picks = gesture.picks;
    for (Cell& pick : picks)
        pick = pick + offset;
    return Draft::picking(std::move(picks), marked, tr("Move"));
}

std::vector<Cell> SelectTool::footprint(const Level& level, Cell cell) const {
    const std::vector<Cell> thing = familyEditorFor(level.kind()).thingAt(level, cell);
    return thing.empty() ? std::vector{cell} : thing;
}

Draft SelectTool::relocate(const Level& level, Area selection, const Relocation& relocation, QString name) {
    const bool fits = relocation.to().clippedTo(level.size()) == relocation.to();
    const FamilyEditor& family = familyEditorFor(level.kind());
    const LevelPtr relocated = fits ? family.relocated(level, selection, relocation) : nullptr;
    if (!relocated)
        return Draft::refused(tr("There is no room there."));
    const std::shared_ptr<Level> moved = relocated->clone();
    const std::vector<Cell> thing =
        selection.isOneCell() ? family.thingAt(level, selection.corner) : std::vector<Cell>();
    for (Mark& mark : moved->annotations.marks)
        if (selection.contains(mark.at) || std::ranges::count(thing, mark.at) != 0)
            mark.at = relocation(mark.at);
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
    const LevelPtr pasted = familyEditorFor(level.kind()).pasted(level, *m_copy, place.corner);
    if (!pasted)
        return Draft::refused(tr("There is no room there."));
    const std::shared_ptr<Level> marked = pasted->clone();
    for (const Mark& mark : m_copy->annotations.marks)
        marked->annotations.marks.push_back({mark.at + place.corner, mark.name, mark.extras});
    return {marked, tr("Paste"), place};
}

bool PasteTool::turnStamp(Turn turn) {
    m_copy = m_copy->transformed(turn(m_copy->size()));
    return true;
}

} // namespace bw
