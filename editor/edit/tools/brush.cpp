#include "editor/edit/tools/brush.h"

#include "editor/base/style/icons.h"

#include <QCoreApplication>

#include <deque>

namespace bw {
namespace {

/// In the order of the choices.
enum class BrushShape : std::uint8_t { Freehand, Rectangle, Fill, Line };

struct Brush {
    Q_DECLARE_TR_FUNCTIONS(bw::Brush)
};

void floodFrom(Cell seed, Size board, const std::function<int(Cell)>& groundAt,
               const std::function<void(Cell)>& visit) {
    const int ground = groundAt(seed);
    std::vector<bool> seen(board.area());
    std::deque<Cell> frontier{seed};
    seen[board.indexOf(seed)] = true;
    for (; !frontier.empty(); frontier.pop_front()) {
        visit(frontier.front());
        for (const Direction direction : allDirections) {
            const Cell next = frontier.front() + direction;
            if (!board.contains(next) || seen[board.indexOf(next)])
                continue;
            seen[board.indexOf(next)] = true;
            if (groundAt(next) == ground)
                frontier.push_back(next);
        }
    }
}

} // namespace

std::shared_ptr<ToolChoices> makeBrushChoices() {
    return std::make_shared<ToolChoices>(ToolChoices{{{Brush::tr("Brush"), icon("brush"), Qt::Key_1},
                                                      {Brush::tr("Rectangle"), icon("rectangle"), Qt::Key_2},
                                                      {Brush::tr("Fill"), icon("fill"), Qt::Key_3},
                                                      {Brush::tr("Line"), icon("line"), Qt::Key_4}}});
}

ToolInfo eraserInfo(std::shared_ptr<ToolChoices> brush) {
    return {"eraser", Brush::tr("Eraser"), Qt::Key_E,
            Brush::tr("Drag to erase. The right button erases with any tool."), std::move(brush)};
}

void forEachBrushedCell(const Gesture& gesture, const ToolChoices& brush,
                        const std::function<int(Cell)>& groundAt, const std::function<void(Cell)>& visit) {
    const Size board = gesture.level->size();
    std::vector<Cell> line{gesture.from()};
    switch (const auto shape = BrushShape(brush.current)) {
    case BrushShape::Line:
        extendPath(line, gesture.to());
        [[fallthrough]];
    case BrushShape::Freehand:
        for (const Cell cell : shape == BrushShape::Line ? line : gesture.path)
            if (board.contains(cell))
                visit(cell);
        break;
    case BrushShape::Rectangle:
        if (const std::optional<Area> area = Area::between(gesture.from(), gesture.to()).clippedTo(board))
            area->forEach(visit);
        break;
    case BrushShape::Fill:
        if (board.contains(gesture.to()))
            floodFrom(gesture.to(), board, groundAt, visit);
        break;
    }
}

void extendPath(std::vector<Cell>& path, Cell target) {
    const Cell gap = target - path.back();
    const std::int64_t rows = std::abs(gap.row);
    const std::int64_t columns = std::abs(gap.column);
    for (std::int64_t down = 0, across = 0; down < rows || across < columns;) {
        // Cross whichever grid line the true line meets next.
        const bool sideways = (2 * across + 1) * rows < (2 * down + 1) * columns;
        ++(sideways ? across : down);
        path.push_back(path.back() +
                       (sideways ? Cell{0, gap.column < 0 ? -1 : 1} : Cell{gap.row < 0 ? -1 : 1, 0}));
    }
}

} // namespace bw
