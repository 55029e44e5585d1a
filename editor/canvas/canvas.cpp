#include "editor/canvas/canvas.h"

#include "editor/canvas/canvas_marks.h"
#include "editor/document/document.h"
#include "editor/painting/drawing.h"
#include "editor/tools/family_editor.h"
#include "editor/tools/tool_box.h"

namespace bw {

Canvas::Canvas(Document& document, ToolBox& tools, QWidget* parent)
    : SceneView(Projection::Plan, parent),
      m_document(document),
      m_tools(tools),
      m_selection(document),
      m_sketch(document, tools, m_selection) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFitMargins({36, 36, 36, 36});
    setAccessibleName(tr("Level canvas"));
    setAccessibleDescription(tr("The arrow keys move the cursor, Enter uses the tool, Shift with an arrow "
                                "drags, and Backspace erases."));

    connect(&m_sketch, &Sketch::changed, this, &Canvas::followSketch);
    connect(&m_selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::levelChanged, this, [this] { m_resize.reset(); });
    connect(&document, &Document::levelSwitched, this, [this] {
        followSketch();
        fit();
    });
    connect(&tools, &ToolBox::changed, this, [this] {
        if (m_tools.isHeldOnce())
            m_sketch.preview(m_cursor);
    });
    followSketch();
}

QPoint Canvas::pointAt(Cell cell) const {
    return toWidget(centreOf(cell)).toPoint();
}

void Canvas::reveal(Cell cell) {
    const Area onBoard = Area{cell}.pushedOnto(m_document.level()->size());
    m_selection.set(onBoard);
    constexpr double legibleZoom = 12;
    if (zoom() < legibleZoom)
        setCamera(centreOf(onBoard.corner), 2 * legibleZoom);
    moveCursor(onBoard.corner, Pointer::Keyboard);
}

void Canvas::markProblems(Diagnostics problems) {
    m_problems = std::move(problems);
    update();
}

void Canvas::addOverlay(CanvasOverlay* overlay) {
    m_overlays.removeAll(nullptr);
    m_overlays.append(overlay);
    connect(overlay, &CanvasOverlay::changed, this, qOverload<>(&QWidget::update));
    connect(overlay, &QObject::destroyed, this, qOverload<>(&QWidget::update));
    update();
}

void Canvas::followSketch() {
    const std::optional<Draft>& draft = m_sketch.draft();
    const LevelPtr& wanted = draft && draft->level ? draft->level : m_document.level();
    if (wanted != shownLevel()) {
        const bool resized = !shownLevel() || shownLevel()->size() != wanted->size();
        showLevel(wanted);
        if (resized && isFitted())
            fit();
    }
    m_cursor = Area{m_cursor}.pushedOnto(wanted->size()).corner;
    updateReadout();
    update();
}

void Canvas::updateReadout() {
    const auto sizeText = [](Size size) { return tr("%1 × %2").arg(size.rows).arg(size.columns); };
    const Gesture* gesture = m_sketch.gesture();
    if (m_resize)
        Q_EMIT readoutChanged(sizeText(m_resize->area().size));
    else if (gesture && !gesture->isClick())
        Q_EMIT readoutChanged(sizeText(Area::between(gesture->from(), gesture->to()).size));
    else
        Q_EMIT readoutChanged(m_pointer == Pointer::Away ? QString()
                                                         : QString::fromStdString(toString(m_cursor)));
}

double Canvas::gripGap() const {
    return -scene()->bounds().left() + 6 / zoom();
}

void Canvas::paintScene(QPainter& painter, const QRectF& visible) {
    SceneView::paintScene(painter, visible);
    {
        const PainterScope scope(painter);
        m_tools.current().decorate(painter, shownLevel(), palette());
    }
    for (const QPointer<CanvasOverlay>& overlay : std::as_const(m_overlays))
        if (const PainterScope scope(painter); overlay)
            overlay->paint(painter, visible);

    CanvasMarks marks(painter, palette(), zoom());
    if (m_resize) {
        marks.paintNewBoard(m_resize->area(), shownLevel()->size());
        return;
    }
    marks.paintGrips(shownLevel()->size(), gripGap());
    paintSelection(marks);

    int marksLeft = shownLevel() == m_document.level() ? 200 : 0;
    for (const Diagnostic& problem : m_problems)
        if (const std::optional<Cell> cell = problem.place.cell;
            cell && visible.intersects(squareOf(*cell)) && marksLeft-- > 0)
            marks.paintProblem(*cell, problem.severity);
    paintPointer(marks);
}

void Canvas::paintSelection(CanvasMarks& marks) {
    const std::optional<Draft>& draft = m_sketch.draft();
    const std::optional<Area> area =
        draft && draft->refusal.isEmpty() ? draft->selection : m_selection.area();
    if (!area)
        return;
    const Level& level = *shownLevel();
    const std::vector<Cell> thing =
        area->isOneCell() ? familyEditorFor(level.kind()).thingAt(level, area->corner) : std::vector<Cell>();
    marks.paintSelection(thing.empty() ? CanvasMarks::outlineOf(*area) : CanvasMarks::outlineOf(thing));
}

void Canvas::paintPointer(CanvasMarks& marks) {
    const Level& level = *m_document.level();
    const Gesture* gesture = m_sketch.gesture();
    const bool refused = m_sketch.draft() && !m_sketch.draft()->refusal.isEmpty();
    if (gesture && !gesture->isClick() && !gesture->erases && m_sketch.tool().dragsLine()) {
        marks.paintDragLine(gesture->from(), gesture->to());
    } else if (gesture && refused) {
        const QPainterPath held = CanvasMarks::outlineOf(m_sketch.tool().footprint(level, gesture->from()));
        marks.paintFootprint(held.translated(pointOf(gesture->to() - gesture->from())), true);
    } else if (!gesture && m_pointer != Pointer::Away) {
        marks.paintFootprint(CanvasMarks::outlineOf(m_tools.current().footprint(level, m_cursor)), refused);
    }
    if (m_pointer == Pointer::Keyboard && hasFocus())
        marks.paintKeyboardCursor(m_cursor);
}

} // namespace bw
