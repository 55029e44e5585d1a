#include "editor/edit/canvas/canvas.h"

#include "editor/base/view/rulers.h"
#include "editor/document/document.h"
#include "editor/edit/canvas/canvas_marks.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/edit/tools/tool_box.h"
#include "editor/render/drawing.h"

namespace bw {
namespace {

constexpr QMargins canvasMargins(42, 38, 26, 26);

} // namespace

Canvas::Canvas(Document& document, ToolBox& tools, QWidget* parent)
    : SceneView(Projection::Plan, parent),
      m_document(document),
      m_tools(tools),
      m_selection(document),
      m_gestures(document, tools, m_selection) {
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFitMargins(canvasMargins);
    setAccessibleName(tr("Level canvas"));
    setAccessibleDescription(tr("The arrow keys move the cursor, Enter uses the tool, Shift with an arrow "
                                "drags, and Backspace erases."));

    connect(&m_gestures, &GestureTracker::changed, this, &Canvas::followDraft);
    connect(&m_selection, &Selection::changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::levelChanged, this, [this] {
        m_resize.reset();
        makeRoomForParking();
    });
    connect(&document, &Document::levelSwitched, this, [this] {
        followDraft();
        fit();
    });
    connect(&tools, &ToolBox::changed, this, [this] {
        if (m_tools.isHeldOnce())
            m_gestures.preview(m_cursor);
    });
    followDraft();
}

QPoint Canvas::pointAt(Cell cell) const {
    return toWidget(centreOf(cell)).toPoint();
}

void Canvas::reveal(Cell cell) {
    const Area onBoard = Area{cell}.pushedOnto(m_document.level()->size());
    m_selection.set(Area{cell});
    if (!m_selection.area())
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

void Canvas::followDraft() {
    const std::optional<Draft>& draft = m_gestures.draft();
    const LevelPtr& wanted = draft && draft->level ? draft->level : m_document.level();
    if (wanted != shownLevel()) {
        const bool resized = !shownLevel() || shownLevel()->size() != wanted->size();
        showLevel(wanted);
        if (resized && isFitted())
            fit();
        m_playsOtherwise = wanted != m_document.level() && !wanted->playsLike(*m_document.level());
        Q_EMIT draftChanged(m_playsOtherwise ? wanted : nullptr);
    }
    m_cursor = Area{m_cursor}.pushedOnto(wanted->size()).corner;
    updateReadout();
    update();
}

void Canvas::makeRoomForParking() {
    const int columns = familyEditorFor(shownLevel()->kind()).parkingWidth(*shownLevel());
    m_parkingWidth = columns == 0 ? 0 : std::max(m_parkingWidth, columns);
    // The board gives way no further than it must, so that it seldom moves under the hand.
    QMargins margins = canvasMargins;
    do {
        setFitMargins(margins);
        margins += QMargins(32, 0, 0, 0);
    } while (isFitted() && toWidget(QPointF(-m_parkingWidth, 0)).x() < 4 && margins.left() < width() / 2);
}

void Canvas::updateReadout() {
    const auto sizeText = [](Size size) {
        return tr("%1 rows × %2 columns").arg(size.rows).arg(size.columns);
    };
    const Gesture* gesture = m_gestures.gesture();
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
        if (const PainterScope scope(painter); overlay && (!m_playsOtherwise || overlay->holdsForDrafts()))
            overlay->paint(painter, visible);

    CanvasMarks marks(painter, palette(), zoom());
    if (m_resize) {
        marks.paintNewBoard(m_resize->area(), shownLevel()->size());
        return;
    }
    if (m_tools.current().isMirrored())
        marks.paintMirrors(shownLevel()->size(), m_tools.symmetry());
    marks.paintGrips(shownLevel()->size(), gripGap());
    paintSelection(marks);

    int marksLeft = shownLevel() == m_document.level() ? 200 : 0;
    for (const Diagnostic& problem : m_problems)
        if (const std::optional<Cell> cell = problem.place.cell;
            cell && shownLevel()->size().contains(*cell) && visible.intersects(squareOf(*cell)) &&
            marksLeft-- > 0)
            marks.paintProblem(*cell, problem.severity);
    paintPointer(marks);
}

void Canvas::paintOverlay(QPainter& painter) {
    const std::optional<Cell> pointed = m_pointer == Pointer::Away ? m_selection.cell() : m_cursor;
    paintRulers(painter, *this, gripGap(), pointed);
}

void Canvas::paintSelection(CanvasMarks& marks) {
    const std::optional<Draft>& draft = m_gestures.draft();
    const bool isDrafted = draft && draft->refusal.isEmpty();
    const std::optional<Area> area = isDrafted ? draft->selection : m_selection.area();
    if (!area)
        return;
    const Level& level = *shownLevel();
    const auto paintThing = [&](Cell cell) {
        const std::vector<Cell> thing = familyEditorFor(level.kind()).thingAt(level, cell);
        const QPainterPath outline = CanvasMarks::outlineOf(thing.empty() ? std::vector{cell} : thing);
        // A door in the frame is no deeper than the frame.
        QPainterPath frame;
        frame.addRect(grown(scene()->boardBounds(), 0.02));
        marks.paintSelection(outline.intersects(frame) ? outline.intersected(frame) : outline);
    };
    std::ranges::for_each(isDrafted ? draft->others : m_selection.others(), paintThing);
    if (area->isOneCell())
        paintThing(area->corner);
    else
        marks.paintSelection(CanvasMarks::outlineOf(*area));
}

void Canvas::paintPointer(CanvasMarks& marks) {
    const Level& level = *m_document.level();
    const Gesture* gesture = m_gestures.gesture();
    const bool refused = m_gestures.draft() && !m_gestures.draft()->refusal.isEmpty();
    if (gesture && !gesture->isClick() && !gesture->erases && m_gestures.tool().dragsLine()) {
        marks.paintDragLine(gesture->from(), gesture->to());
    } else if (gesture && refused) {
        const QPainterPath held = CanvasMarks::outlineOf(m_gestures.tool().footprint(level, gesture->from()));
        marks.paintFootprint(held.translated(pointOf(gesture->to() - gesture->from())), true);
    } else if (!gesture && m_pointer != Pointer::Away && m_tools.current().usesSides()) {
        if (const std::optional<Direction> side = m_tools.current().sideAt(level, m_cursor, m_side))
            marks.paintSide(m_cursor, *side);
    } else if (!gesture && m_pointer != Pointer::Away) {
        marks.paintFootprint(CanvasMarks::outlineOf(m_tools.current().footprint(level, m_cursor)), refused);
    }
    if (m_pointer == Pointer::Keyboard && hasFocus())
        marks.paintKeyboardCursor(m_cursor);
}

} // namespace bw
