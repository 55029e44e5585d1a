#include "editor/edit/tools/mark_tool.h"

namespace bw {

std::optional<std::size_t> markAt(const Level& level, Cell cell) {
    for (std::size_t i = level.annotations.marks.size(); i-- > 0;)
        if (level.annotations.marks[i].at == cell)
            return i;
    return std::nullopt;
}

MarkTool::MarkTool()
    : Tool({"mark", tr("Mark"), Qt::Key_A,
            tr("Click to mark a cell for your own game, and name it in the inspector. Drag a mark to move "
               "it.")}) {}

Draft MarkTool::use(const Gesture& gesture) const {
    const std::shared_ptr<Level> level = gesture.level->clone();
    std::vector<Mark>& marks = level->annotations.marks;
    if (gesture.erases) {
        std::erase_if(marks,
                      [&](const Mark& mark) { return std::ranges::count(gesture.path, mark.at) != 0; });
        return {level, tr("Remove Mark")};
    }
    const Area place = Area{gesture.to()}.pushedOnto(level->size());
    if (const std::optional<std::size_t> held = markAt(*level, gesture.from())) {
        marks[*held].at = place.corner;
        return {level, tr("Move Mark"), place};
    }
    if (!level->size().contains(gesture.to()))
        return {};
    // Marks tend to come in runs of one sort, such as coins.
    marks.push_back({place.corner, marks.empty() ? tr("mark").toStdString() : marks.back().name});
    return {level, tr("Place Mark"), place};
}

} // namespace bw
