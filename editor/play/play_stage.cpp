#include "editor/play/play_stage.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace bw {
namespace {

constexpr double triumphSeconds = 1.8;
/// A player's own moves are shown more briskly than a replay's.
constexpr double briskness = 1.5;

Position partWay(const Level& level, const Position& from, Move move, std::size_t steps) {
    move.path.resize(steps);
    return level.play(from, move).to;
}

void paintConfetti(QPainter& painter, const QRectF& area, double time) {
    constexpr std::array<QRgb, 5> colours{0xd9463b, 0xffc933, 0x3a9c86, 0x4a82bd, 0xb8479a};
    for (std::size_t i = 0; i < 90; ++i) {
        // Multiples of irrational numbers scatter evenly, and the same way in every frame.
        const auto scatter = [i](double seed) { return std::fmod(double(i) * seed, 1.0); };
        const double spread = (scatter(0.618034) - 0.5) * 1.1 * (1 - (1 - time) * (1 - time));
        const double rise = (1.2 + 1.5 * scatter(0.754878)) * time - 2.4 * time * time;
        const PainterScope scope(painter);
        painter.translate(area.center() + QPointF(spread * area.width(), (0.2 - rise) * area.height()));
        painter.rotate(900 * time * (scatter(0.569840) - 0.5) + double(i) * 37);
        painter.fillRect(QRectF(-6, -3, 12, 6), faded(colours[i % colours.size()], (1 - time) * 4));
    }
}

} // namespace

PlayStage::PlayStage(QWidget* parent)
    : StageView(parent), m_ticker([this](double seconds) { advance(seconds); }) {
    setMouseTracking(true);
    // A notice floats at the top.
    setFitMargins({24, 58, 24, 20});
}

void PlayStage::begin(LevelPtr level, const std::optional<Position>& position) {
    m_ticker.stop();
    m_position = position;
    m_waiting.clear();
    m_hint.reset();
    stage(std::move(level), position ? std::optional(Frame::still(*position)) : std::nullopt);
    m_triumph = isWon() ? 1 : 0;
    hold(position ? controls().heldFor(*shownLevel(), *position, {}) : std::nullopt);
}

void PlayStage::arriveAt(const Position& position) {
    m_position = position;
    m_pressedAt.reset();
    m_hint.reset();
    m_triumph = 0;
    m_ticker.start();
    refresh();
}

void PlayStage::animate(Frame frame) {
    // Nobody waits to watch a mishap while their next move is due.
    std::erase_if(m_waiting, [](const Motion& motion) { return motion.frame.refusal.has_value(); });
    const bool backwards = frame.progress >= 1;
    const Position end = backwards ? frame.from : frame.to;
    frame.held = controls().heldFor(*shownLevel(), frame.to, *frame.move);
    frame.showsIds = false;
    m_held = controls().heldFor(*shownLevel(), end, *frame.move);
    m_waiting.push_back({std::move(frame), backwards});
    arriveAt(end);
}

void PlayStage::finish(const Frame& frame, std::size_t stepsShown) {
    if (stepsShown == 0)
        return animate(frame);
    m_waiting.clear();
    Move rest = *frame.move;
    rest.path.erase(rest.path.begin(), rest.path.begin() + std::ptrdiff_t(stepsShown));
    if (rest.path.empty())
        return arriveAt(frame.to);
    // The pointer has pulled it a little way into the rest, too.
    constexpr double begun = 0.25;
    animate(
        Frame::of(*shownLevel(), partWay(*shownLevel(), frame.from, *frame.move, stepsShown), rest, begun));
}

void PlayStage::hold(std::optional<std::size_t> mover) {
    m_held = mover;
    m_pressedAt.reset();
    refresh();
}

void PlayStage::setHint(std::optional<Move> hint) {
    m_hint = std::move(hint);
    // The arrow keys then move what the hint points at.
    if (m_hint && !m_pressedAt)
        m_held = controls().heldFor(*shownLevel(), *m_position, *m_hint);
    refresh();
}

void PlayStage::advance(double seconds) {
    if (!m_waiting.empty()) {
        auto& [frame, backwards] = m_waiting.front();
        const double pace = frame.refusal ? 1 : briskness * double(m_waiting.size());
        frame.progress += (backwards ? -pace : pace) * seconds / scene()->seconds(frame);
        if (frame.progress < 0 || frame.progress > 1)
            m_waiting.pop_front();
    } else if (isWon() && m_triumph < 1) {
        m_triumph = std::min(m_triumph + seconds / triumphSeconds, 1.0);
    } else {
        m_ticker.stop();
    }
    refresh();
}

void PlayStage::refresh() {
    if (!m_position || m_pressedAt)
        return;
    if (!m_waiting.empty())
        return showFrame(m_waiting.front().frame);
    Frame frame = Frame::still(*m_position);
    frame.held = m_held;
    frame.showsIds = false;
    frame.hint = m_hint;
    frame.triumph = m_triumph;
    showFrame(std::move(frame));
}

Controls::Drag PlayStage::dragTo(const QMouseEvent& event) const {
    return controls().drag(*shownLevel(), *m_position, m_held, *m_pressedAt, toPlan(event.position()));
}

void PlayStage::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_position || isWon())
        return;
    const QPointF point = toPlan(event->position());
    const std::optional<std::size_t> mover = controls().moverAt(*shownLevel(), *m_position, point);
    m_waiting.clear();
    m_held = mover ? mover : m_held;
    m_pressedAt = point;
    mouseMoveEvent(event);
}

void PlayStage::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt) {
        const bool overMover = m_position && !isWon() &&
                               controls().moverAt(*shownLevel(), *m_position, toPlan(event->position()));
        setCursor(overMover ? Qt::OpenHandCursor : Qt::ArrowCursor);
        return;
    }
    const Controls::Drag drag = dragTo(*event);
    Frame frame = Frame::still(drag.carries && drag.move
                                   ? partWay(*shownLevel(), *m_position, *drag.move, drag.stepsCarried)
                                   : *m_position);
    frame.held = m_held;
    frame.showsIds = false;
    frame.pull = drag.pull;
    if (drag.carries)
        setCursor(Qt::ClosedHandCursor);
    else if (drag.move && shownLevel()->play(*m_position, *drag.move))
        frame.hint = drag.move;
    showFrameInPlace(std::move(frame));
}

void PlayStage::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !m_pressedAt)
        return;
    const Controls::Drag drag = dragTo(*event);
    m_pressedAt.reset();
    unsetCursor();
    refresh();
    if (drag.move)
        Q_EMIT moveRequested(*drag.move, drag.stepsCarried);
}

void PlayStage::paintOverlay(QPainter& painter) {
    if (m_triumph > 0 && m_triumph < 1)
        paintConfetti(painter, rect(), m_triumph);
}

} // namespace bw
