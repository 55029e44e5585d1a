// The canvas's mouse, and the cursor that it shares with the keys.

#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/document/document.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/edit/tools/tool_box.h"
#include "editor/render/drawing.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace bw {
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
    } else if (event->type() == QEvent::FocusOut && m_gestures.isTyping()) {
        finishTyping();
    } else if (event->type() == QEvent::Resize) {
        makeRoomForParking();
    } else if (event->type() == QEvent::FocusOut && (m_gestures.gesture() || m_resize)) {
        // The release will go elsewhere.
        m_resize.reset();
        m_gestures.cancel();
    }
    return SceneView::event(event);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    const bool erases = event->button() == Qt::RightButton;
    if (!erases && event->button() != Qt::LeftButton)
        return;
    finishTyping();
    const bool secondButton = (m_gestures.gesture() || m_resize) && event->buttons() != event->button();
    if (secondButton || (erases && m_tools.isHeldOnce())) {
        dropEverything();
        return;
    }
    if (erases && m_tools.current().info().id == u"select")
        return askForMenu(*event);
    m_heldButton = event->button();
    m_resize = erases ? std::nullopt : edgeUnder(event->position());
    const Cell cell = cellUnder(event->position());
    if (m_resize)
        m_gestures.cancel();
    else
        m_gestures.begin(cell, sideUnder(event->position()), erases,
                         event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier));
    moveCursor(cell, Pointer::Mouse);
}

void Canvas::askForMenu(const QMouseEvent& event) {
    const Cell cell = cellUnder(event.position());
    const Level& level = *m_document.level();
    const std::optional<Area> span = m_selection.span();
    if (!span || !familyEditorFor(level.kind()).extentOf(level, *span).contains(cell))
        m_selection.set(Area{cell});
    Q_EMIT menuAsked(event.globalPosition().toPoint());
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    const Cell cell = cellUnder(event->position());
    if (m_resize) {
        m_resize->moveTo(toScene(event->position()), familyEditorFor(shownLevel()->kind()).longestSide());
    } else if (m_gestures.gesture()) {
        if (m_heldButton == Qt::NoButton)
            return;
        m_gestures.extend(cell);
        if (!isFitted() && !rect().contains(event->position().toPoint()) &&
            shownLevel()->size().contains(cell))
            ensureVisible(squareOf(cell));
    } else {
        const std::optional<EdgeDrag> edge = edgeUnder(event->position());
        if (const Direction side = sideUnder(event->position());
            std::exchange(m_side, side) != side && m_tools.current().usesSides())
            update();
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

void Canvas::moveCursor(Cell cell, Pointer pointer) {
    const bool onBoard = shownLevel()->size().contains(cell);
    const bool moved = onBoard && std::exchange(m_cursor, cell) != cell;
    const Pointer now = onBoard ? pointer : Pointer::Away;
    if (now == Pointer::Keyboard && !isFitted())
        ensureVisible(grown(squareOf(cell), 1));
    if (moved && m_tools.isHeldOnce())
        m_gestures.preview(cell);
    if (std::exchange(m_pointer, now) != now || moved || m_resize) {
        updateReadout();
        update();
    }
}

void Canvas::finishGesture() {
    const Gesture* gesture = m_gestures.gesture();
    if (gesture && gesture->isClick() && !gesture->erases && !m_tools.isHeldOnce()) {
        const Cell cell = gesture->to();
        const QList<QPointer<CanvasOverlay>> overlays = m_overlays;
        if (std::any_of(overlays.rbegin(), overlays.rend(),
                        [cell](CanvasOverlay* overlay) { return overlay && overlay->takeClick(cell); }))
            m_gestures.cancel();
    }
    m_gestures.commit();
}

void Canvas::finishResize() {
    const Area area = std::exchange(m_resize, std::nullopt)->area();
    const Level& level = *m_document.level();
    if (area.size == level.size()) {
        m_gestures.cancel();
        return;
    }
    // What stays on the board stays where it is on the screen.
    const QPointF centre = visibleScene().center() - pointOf(area.corner);
    m_gestures.apply({level.transformed(area.asBoard()), tr("Resize Board")});
    if (!isFitted())
        setCamera(centre, zoom());
}

void Canvas::dropEverything() {
    if (m_tools.isHeldOnce())
        m_tools.choose("select");
    else if (!m_gestures.gesture() && !m_resize)
        m_selection.set(std::nullopt);
    m_resize.reset();
    m_gestures.abandon();
}

Cell Canvas::cellUnder(QPointF widgetPoint) const {
    const QPointF point = toScene(widgetPoint);
    return {int(std::floor(point.y())), int(std::floor(point.x()))};
}

Direction Canvas::sideUnder(QPointF widgetPoint) const {
    const QPointF offset = toScene(widgetPoint) - centreOf(cellUnder(widgetPoint));
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return offset.x() < 0 ? Direction::Left : Direction::Right;
    return offset.y() < 0 ? Direction::Up : Direction::Down;
}

std::optional<EdgeDrag> Canvas::edgeUnder(QPointF widgetPoint) const {
    const QRectF frame = grown(areaOf(shownLevel()->size()), gripGap() - 3 / zoom());
    const Cell cell = cellUnder(widgetPoint);
    const bool isOnThing = !shownLevel()->size().contains(cell) &&
                           !familyEditorFor(shownLevel()->kind()).thingAt(*shownLevel(), cell).empty();
    if ((isOnThing || m_tools.current().reachesFrame()) && frame.contains(toScene(widgetPoint)))
        return std::nullopt;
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
