// The canvas's mouse and keys.

#include "core/io/wording.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/painting/drawing.h"
#include "editor/style/labels.h"
#include "editor/tools/family_editor.h"
#include "editor/tools/tool_box.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace bw {
namespace {

std::optional<Direction> directionOfArrow(int key) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    const auto found = std::ranges::find(arrows, Qt::Key(key));
    return found == arrows.end() ? std::nullopt : std::optional(Direction(found - arrows.begin()));
}

} // namespace

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString text = toolTipAt(cellUnder(help->pos()));
        QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
        return true;
    }
    if (event->type() == QEvent::Leave && m_pointer == Pointer::Mouse) {
        moveCursor(m_cursor, Pointer::Away);
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            moveCursor(m_cursor, Pointer::Keyboard);
    } else if (event->type() == QEvent::FocusOut && (m_sketch.gesture() || m_resize)) {
        // The release will go elsewhere.
        m_resize.reset();
        m_sketch.cancel();
    }
    return SceneView::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const bool erases = event->button() == Qt::RightButton;
    if (!erases && event->button() != Qt::LeftButton)
        return;
    const bool secondButton = (m_sketch.gesture() || m_resize) && event->buttons() != event->button();
    if (secondButton || (erases && m_tools.isHeldOnce())) {
        dropEverything();
        return;
    }
    m_heldButton = event->button();
    m_resize = erases ? std::nullopt : edgeUnder(event->position());
    const Cell cell = cellUnder(event->position());
    if (m_resize)
        m_sketch.cancel();
    else
        m_sketch.begin(cell, erases,
                       event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    moveCursor(cell, Pointer::Mouse);
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellUnder(event->position());
    if (m_resize) {
        m_resize->moveTo(toScene(event->position()), familyEditorFor(shownLevel()->kind()).longestSide());
    } else if (m_sketch.gesture()) {
        if (m_heldButton == Qt::NoButton)
            return;
        m_sketch.extend(cell);
        if (!isFitted() && !rect().contains(event->position().toPoint()) &&
            shownLevel()->size().contains(cell))
            ensureVisible(squareOf(cell));
    } else {
        const std::optional<EdgeDrag> edge = edgeUnder(event->position());
        setCursor(edge ? edge->cursorShape() : Qt::ArrowCursor);
    }
    moveCursor(cell, Pointer::Mouse);
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_heldButton)
        return;
    mouseMoveEvent(event);
    m_heldButton = Qt::NoButton;
    if (m_resize)
        finishResize();
    else
        finishGesture();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool erases = key == Qt::Key_Backspace;
    if (key == Qt::Key_Escape) {
        dropEverything();
    } else if (m_resize || (m_sketch.gesture() && m_heldButton != Qt::NoButton)) {
        event->ignore();
    } else if (const std::optional<Direction> direction = directionOfArrow(key)) {
        stepCursor(*direction, event->modifiers());
    } else if (erases || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!m_sketch.gesture())
            m_sketch.begin(m_cursor, erases, event->modifiers().testFlag(Qt::ShiftModifier));
        finishGesture();
        moveCursor(m_cursor, Pointer::Keyboard);
    } else {
        SceneView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && m_heldButton == Qt::NoButton)
        finishGesture();
    SceneView::keyReleaseEvent(event);
}

void Canvas::stepCursor(Direction direction, Qt::KeyboardModifiers modifiers) {
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    m_heldButton = Qt::NoButton;
    if (!drags)
        finishGesture();
    else if (!m_sketch.gesture())
        m_sketch.begin(m_cursor, false, control);

    constexpr int stride = 10;
    const int steps = control && !drags ? stride : 1;
    const Cell step = offsetOf(direction);
    const Area next{m_cursor + Cell{step.row * steps, step.column * steps}};
    moveCursor(next.pushedOnto(shownLevel()->size()).corner, Pointer::Keyboard);
    m_sketch.extend(m_cursor);
}

void Canvas::moveCursor(Cell cell, Pointer pointer) {
    const bool onBoard = shownLevel()->size().contains(cell);
    const bool moved = onBoard && std::exchange(m_cursor, cell) != cell;
    const Pointer now = onBoard ? pointer : Pointer::Away;
    if (now == Pointer::Keyboard && !isFitted())
        ensureVisible(grown(squareOf(cell), 1));
    if (moved && m_tools.isHeldOnce())
        m_sketch.preview(cell);
    if (std::exchange(m_pointer, now) != now || moved || m_resize) {
        updateReadout();
        update();
    }
}

void Canvas::finishGesture() {
    const Gesture* gesture = m_sketch.gesture();
    if (gesture && gesture->isClick() && !gesture->erases && !m_tools.isHeldOnce()) {
        const Cell cell = gesture->to();
        const QList<QPointer<CanvasOverlay>> overlays = m_overlays;
        if (std::any_of(overlays.rbegin(), overlays.rend(),
                        [cell](CanvasOverlay* overlay) { return overlay && overlay->takeClick(cell); }))
            m_sketch.cancel();
    }
    m_sketch.commit();
}

void Canvas::finishResize() {
    const Area area = std::exchange(m_resize, std::nullopt)->area();
    const Level& level = *m_document.level();
    if (area.size == level.size()) {
        m_sketch.cancel();
        return;
    }
    // What stays on the board stays where it is on the screen.
    const QPointF centre = visibleScene().center() - pointOf(area.corner);
    m_sketch.apply({level.transformed(area.asBoard()), tr("Resize Board")});
    if (!isFitted())
        setCamera(centre, zoom());
}

void Canvas::dropEverything() {
    if (m_tools.isHeldOnce())
        m_tools.choose("select");
    else if (!m_sketch.gesture() && !m_resize)
        m_selection.set(std::nullopt);
    m_resize.reset();
    m_sketch.cancel();
}

Cell Canvas::cellUnder(QPointF widgetPoint) const {
    const QPointF point = toScene(widgetPoint);
    return {int(std::floor(point.y())), int(std::floor(point.x()))};
}

std::optional<EdgeDrag> Canvas::edgeUnder(QPointF widgetPoint) const {
    return EdgeDrag::at(toScene(widgetPoint), shownLevel()->size(), gripGap() + 14 / zoom());
}

QString Canvas::toolTipAt(Cell cell) const {
    QStringList lines;
    for (const Diagnostic& problem : m_problems)
        if (problem.place.cell == cell)
            lines.append(worded(problem.message));
    for (const QPointer<CanvasOverlay>& overlay : m_overlays)
        lines.append(overlay ? overlay->toolTipAt(cell) : QString());
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace bw
