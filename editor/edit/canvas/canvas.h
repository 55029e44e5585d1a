#pragma once

#include "editor/base/view/scene_view.h"
#include "editor/edit/canvas/canvas_overlay.h"
#include "editor/edit/canvas/edge_drag.h"
#include "editor/edit/canvas/gesture_tracker.h"
#include "editor/edit/tools/selection.h"

#include <QPointer>

namespace bw {

class CanvasMarks;

/// Shows the level in hand from above, and turns the mouse and the keys into gestures for the current tool.
class Canvas : public SceneView {
    Q_OBJECT

public:
    Canvas(Document& document, ToolBox& tools, QWidget* parent = nullptr);

    Selection& selection() { return m_selection; }
    GestureTracker& gestures() { return m_gestures; }
    QPoint pointAt(Cell cell) const;

    /// Selects a cell and brings it into sight.
    void reveal(Cell cell);
    void markProblems(Diagnostics problems);
    /// Later overlays are painted on top, and are offered a click first. The canvas does not own them.
    void addOverlay(CanvasOverlay* overlay);

Q_SIGNALS:
    /// Backspace was pressed where it stands for Delete, as it does on a Mac.
    void deletionAsked();
    /// A right click with Select, at that point of the screen.
    void menuAsked(QPoint point);
    /// The board on screen is a draft that plays otherwise than the level in hand; null when it no longer is.
    void draftChanged(const bw::LevelPtr& draft);
    /// Where the cursor is, or how large the thing being dragged out.
    void readoutChanged(const QString& text);

protected:
    void paintScene(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    enum class Pointer : std::uint8_t { Away, Mouse, Keyboard };

    void followDraft();
    void makeRoomForParking();
    void moveCursor(Cell cell, Pointer pointer);
    void stepCursor(Direction direction, Qt::KeyboardModifiers modifiers);
    /// Digits for a tool that takes them, or the key of a tool. False if it is neither.
    bool takeText(const QString& text);
    bool backspaceDeletes() const;
    void finishTyping();
    void finishGesture();
    void finishResize();
    void askForMenu(const QMouseEvent& event);
    void dropEverything();
    void updateReadout();

    Cell cellUnder(QPointF widgetPoint) const;
    Direction sideUnder(QPointF widgetPoint) const;
    /// How far outside the board the grips are, in cells.
    double gripGap() const;
    std::optional<EdgeDrag> edgeUnder(QPointF widgetPoint) const;
    QString toolTipAt(Cell cell) const;
    void paintSelection(CanvasMarks& marks);
    void paintPointer(CanvasMarks& marks);

    Document& m_document;
    ToolBox& m_tools;
    Selection m_selection;
    GestureTracker m_gestures;
    bool m_playsOtherwise = false; ///< Of the board on screen and the level in hand.
    std::optional<EdgeDrag> m_resize;
    int m_parkingWidth = 0; ///< Only grows, until the last parked piece is back.
    Cell m_cursor;
    Direction m_side = Direction::Up; ///< Of the cursor's cell.
    Pointer m_pointer = Pointer::Away;
    Qt::MouseButton m_heldButton = Qt::NoButton; ///< None while the keys make the gesture.
    Diagnostics m_problems;
    QList<QPointer<CanvasOverlay>> m_overlays;
};

} // namespace bw
