#pragma once

#include "editor/base/view/stage_view.h"
#include "editor/base/view/ticker.h"
#include "editor/play/controls.h"

#include <deque>

namespace bw {

/// The board under the player's hand. It animates what it is told has happened, and reports what the pointer
/// asks for; it keeps no history.
class PlayStage : public StageView {
    Q_OBJECT

public:
    explicit PlayStage(QWidget* parent = nullptr);

    /// Without a position, the level cannot be played and is shown as it is drawn.
    void begin(LevelPtr level, const std::optional<Position>& position);
    /// Shows a move after those still waiting: backwards if its progress is 1.
    void animate(Frame frame);
    /// The same for a move whose first steps the pointer has shown already.
    void finish(const Frame& frame, std::size_t stepsShown);
    bool isAnimating() const { return !m_waiting.empty(); }

    std::optional<std::size_t> held() const { return m_held; }
    void hold(std::optional<std::size_t> mover);
    void setHint(std::optional<Move> hint);

Q_SIGNALS:
    void moveRequested(const bw::Move& move, std::size_t stepsShown);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintOverlay(QPainter& painter) override;

private:
    struct Motion {
        Frame frame;
        bool backwards = false;
    };

    const Controls& controls() const { return controlsFor(shownLevel()->kind()); }
    bool isWon() const { return m_position && shownLevel()->isWon(*m_position); }
    Controls::Drag dragTo(const QMouseEvent& event) const;
    void arriveAt(const Position& position);
    void advance(double seconds);
    void refresh();

    std::optional<Position> m_position; ///< Once every waiting move has been shown.
    std::deque<Motion> m_waiting;
    std::optional<std::size_t> m_held;
    std::optional<Move> m_hint;
    std::optional<QPointF> m_pressedAt;
    double m_triumph = 0;
    Ticker m_ticker;
};

} // namespace bw
