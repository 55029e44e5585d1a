#include "editor/painting/drawing.h"
#include "editor/painting/scene.h"
#include "editor/painting/theme.h"
#include "editor/sliding/painting/outline.h"
#include "editor/sliding/painting/piece_figure.h"

#include <cmath>
#include <numbers>

namespace bw::sliding {
namespace {

constexpr double frameWidth = 0.24;

/// How far along its route a piece is, corners included.
QPointF travelled(const std::vector<Direction>& path, double progress) {
    double stepsLeft = eased(progress) * double(path.size());
    QPointF offset;
    for (const Direction direction : path) {
        offset += pointOf(offsetOf(direction)) * std::clamp(stepsLeft, 0.0, 1.0);
        stepsLeft -= 1;
    }
    return offset;
}

/// A tray of pieces seen from above, for editing and play alike.
class BoardScene final : public Scene {
public:
    BoardScene(std::shared_ptr<const Level> level, const Theme& theme)
        : m_level(std::move(level)), m_theme(theme) {
        std::vector<Cell> open;
        forEachCell(m_level->size(), [&](Cell cell) {
            if (m_level->board[cell] != Tile::Wall)
                open.push_back(cell);
        });
        m_floor = outlineOf(open, -0.03, 0.18);
        for (const Piece& piece : m_level->pieces)
            m_figures.emplace_back(*m_level, piece);
    }

    QRectF bounds() const override { return grown(areaOf(m_level->size()), frameWidth + 0.08); }

    void paintStart(QPainter& painter, const QRectF& visible) const override {
        paint(painter, visible, Frame::still(m_level->startPosition()));
    }

    void paint(QPainter& painter, const QRectF& /*visible*/, const Frame& frame) const override {
        const PainterScope scope(painter);
        const std::vector<QPointF> places = placesIn(frame);
        const auto at = [&](QPointF place, const auto& draw) {
            const PainterScope moved(painter);
            painter.translate(place);
            draw();
        };
        const auto forEachPiece = [&](const auto& draw) {
            for (std::size_t i = 0; i < places.size(); ++i)
                at(places[i], [&] { draw(i); });
        };
        const auto forEachGoal = [&](const auto& draw) {
            for (const Goal& goal : m_level->goals)
                if (const std::optional<std::size_t> i = m_level->findPiece(goal.piece))
                    at(pointOf(goal.at), [&] { draw(m_figures[*i], places[*i] == pointOf(goal.at)); });
        };

        paintTray(painter);
        forEachGoal([&](const PieceFigure& figure, bool) { figure.paintGoalFloor(painter); });
        forEachPiece([&](std::size_t i) { m_figures[i].paintShadow(painter, i == frame.held); });
        forEachPiece([&](std::size_t i) { m_figures[i].paintBody(painter); });
        forEachPiece([&](std::size_t i) { m_figures[i].paintTies(painter); });
        forEachGoal([&](const PieceFigure& figure, bool) {
            if (frame.triumph > 0)
                figure.paintHalo(painter, faded(m_theme.hint, frame.triumph * 3));
            else
                figure.paintGoalOutline(painter, m_level->goals.size() > 4);
        });
        forEachGoal([&](const PieceFigure& figure, bool isHome) {
            if (m_level->goals.size() > 1 && !isHome && frame.triumph == 0)
                figure.paintGoalTag(painter);
        });
        forEachPiece([&](std::size_t i) { m_figures[i].paintLabel(painter); });
        if (frame.held && frame.triumph == 0)
            at(places[*frame.held], [&] { m_figures[*frame.held].paintHalo(painter, m_theme.accent); });
        if (frame.hint)
            paintHint(painter, *frame.hint, places);
    }

    QPointF focus(const Frame& frame) const override {
        const std::optional<std::size_t> mover =
            frame.move ? m_level->findPiece(frame.move->piece) : frame.held;
        return mover ? placesIn(frame)[*mover] + m_figures[*mover].heart() : bounds().center();
    }

    double seconds(const Frame& frame) const override {
        return frame.move && !frame.refused ? 0.1 + 0.2 * std::sqrt(double(frame.move->path.size())) : 0.16;
    }

    QString moverName(const Move& move) const override {
        const std::optional<std::size_t> mover = m_level->findPiece(move.piece);
        return mover ? m_figures[*mover].name() : plainLine(move.piece);
    }

private:
    std::vector<QPointF> placesIn(const Frame& frame) const {
        std::vector<QPointF> places;
        places.reserve(frame.to.cells.size());
        for (const Cell cell : frame.to.cells)
            places.push_back(pointOf(cell));
        if (const auto mover = frame.move ? m_level->findPiece(frame.move->piece) : std::nullopt) {
            const std::vector<Direction>& path = frame.move->path;
            const QPointF offset =
                frame.refused ? travelled(path, 1) * 0.07 * std::sin(frame.progress * std::numbers::pi)
                              : travelled(path, frame.progress);
            places[*mover] = pointOf(frame.from.cells[*mover]) + offset;
        }
        if (frame.held)
            places[*frame.held] += frame.pull;
        return places;
    }

    void paintTray(QPainter& painter) const {
        const QRectF tray = grown(areaOf(m_level->size()), frameWidth);
        const QColor wood = m_theme.pick(0x8b6b50, 0x4b5261);
        const QColor floor = m_theme.pick(0xf3ead9, 0x20242c);
        painter.setPen(Qt::NoPen);
        painter.setBrush(mixed(wood, Qt::black, 0.3));
        painter.drawRoundedRect(tray.translated(0, 0.06), 0.36, 0.36);
        painter.setBrush(wood);
        painter.drawRoundedRect(tray, 0.36, 0.36);
        painter.fillPath(m_floor, floor);
        painter.strokePath(m_floor, roundPen(mixed(wood, Qt::black, 0.3), 0.025));

        forEachCell(m_level->size(), [&](Cell cell) {
            const Tile tile = m_level->board[cell];
            if (tile == Tile::Wall)
                return paintWall(painter, cell, wood);
            painter.setPen(Qt::NoPen);
            painter.setBrush(mixed(floor, wood, m_theme.dark ? 0.16 : 0.09));
            painter.drawRoundedRect(grown(squareOf(cell), -0.06), 0.12, 0.12);
            if (tile == Tile::Gate)
                paintGate(painter, cell);
        });
    }

    /// Mortar lines tell a wall from the frame that it joins.
    static void paintWall(QPainter& painter, Cell cell, const QColor& wood) {
        const QPointF corner = pointOf(cell);
        painter.setPen(roundPen(mixed(wood, Qt::black, 0.2), 0.025));
        for (const QLineF& line :
             {QLineF(0.16, 0.36, 0.84, 0.36), QLineF(0.16, 0.64, 0.84, 0.64), QLineF(0.36, 0.16, 0.36, 0.36),
              QLineF(0.62, 0.36, 0.62, 0.64), QLineF(0.36, 0.64, 0.36, 0.84)})
            painter.drawLine(line.translated(corner));
    }

    void paintGate(QPainter& painter, Cell cell) const {
        const QRectF gate = grown(squareOf(cell), -0.1);
        painter.setPen(roundPen(m_theme.pick(0xc08a2b, 0xb98d3c), 0.05));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(gate, 0.08, 0.08);
        for (const double cut : {0.32, 0.64}) {
            painter.drawLine(gate.topLeft() + QPointF(cut, 0), gate.topLeft() + QPointF(0, cut));
            painter.drawLine(gate.bottomRight() - QPointF(cut, 0), gate.bottomRight() - QPointF(0, cut));
        }
    }

    void paintHint(QPainter& painter, const Move& hint, const std::vector<QPointF>& places) const {
        const std::size_t mover = *m_level->findPiece(hint.piece);
        const PainterScope scope(painter);
        painter.translate(places[mover]);
        m_figures[mover].paintHalo(painter, m_theme.hint);
        QPolygonF route{m_figures[mover].heart()};
        for (const Direction direction : hint.path)
            route << route.last() + pointOf(offsetOf(direction));
        route.first() += pointOf(offsetOf(hint.path.front())) * 0.3;
        drawArrow(painter, route, m_theme.hint, 0.11);
    }

    std::shared_ptr<const Level> m_level;
    Theme m_theme;
    QPainterPath m_floor;
    std::vector<PieceFigure> m_figures;
};

class BoardArtist final : public Artist {
    std::unique_ptr<Scene> makeScene(LevelPtr level, Projection /*projection*/,
                                     const Theme& theme) const override {
        return std::make_unique<BoardScene>(std::static_pointer_cast<const Level>(level), theme);
    }
};

} // namespace

const Artist& artist() {
    static const BoardArtist instance;
    return instance;
}

} // namespace bw::sliding
