#include "editor/render/route.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <numeric>
#include <ranges>

namespace bw {
namespace {

/// A route is traced after every edit, on the window's own thread.
constexpr std::size_t mostTracedMoves = 5000;

QPointF middleOf(const std::vector<Cell>& cells) {
    const auto add = [](QPointF sum, Cell cell) { return sum + centreOf(cell); };
    return std::accumulate(cells.begin(), cells.end(), QPointF(), add) / double(cells.size());
}

/// Each stretch keeps to its right, so that the way there and the way back lie side by side.
QPolygonF keptRight(const QPolygonF& line) {
    const auto rightOf = [&](qsizetype i) {
        const QLineF stretch = QLineF(line[i], line[i + 1]).unitVector();
        return QPointF(-stretch.dy(), stretch.dx()) * 0.13;
    };
    QPolygonF shifted = line;
    for (qsizetype i = 0; i < line.size(); ++i) {
        const QPointF before = rightOf(std::max<qsizetype>(i - 1, 0));
        const QPointF after = rightOf(std::min(i, line.size() - 2));
        shifted[i] += before == after ? before : before + after;
    }
    return shifted;
}

} // namespace

Route::Route(const LevelPtr& level, const Moves& moves) {
    const std::unique_ptr<Scene> scene = makeScene(level, Projection::Plan, paperPalette());
    Position position = level->startPosition();
    for (std::size_t i = 0; i < std::min(moves.size(), mostTracedMoves); ++i) {
        Transition played = level->play(position, moves[i]);
        if (!played)
            break;
        QPolygonF line;
        for (const std::vector<Cell>& stop : played.route)
            if (line.isEmpty() || line.last() != middleOf(stop))
                line << middleOf(stop);
        if (played.destination().empty() || line.size() == 1) {
            const QRectF mover = extentOf(played.route.back());
            const QPointF out = pointOf(offsetOf(moves[i].path.back()));
            line << line.last() + out * (0.3 + (out.x() == 0 ? mover.height() : mover.width()) / 2);
        }
        if (std::ranges::count(level->leadCells(position), played.route.front().front()) != 0)
            m_legs.push_back({int(i + 1), keptRight(line), scene->moverColour(moves[i])});
        position = std::move(played.to);
    }
}

void Route::paint(QPainter& painter, const Theme& theme, std::optional<int> made) const {
    constexpr double fewestPixelsForNumbers = 30;
    constexpr int legsAhead = 6;
    const double pixels = pixelsPerUnit(painter);
    std::span<const Leg> legs(std::ranges::upper_bound(m_legs, made.value_or(0), {}, &Leg::number),
                              m_legs.end());
    if (made)
        legs = legs.first(std::min<std::size_t>(legs.size(), legsAhead));
    const auto forEachLeg = [&](const auto& draw) {
        for (const Leg& leg : std::views::reverse(legs)) {
            const PainterScope scope(painter);
            painter.setOpacity(made ? 1 - 0.6 * double(&leg - legs.data()) / legsAhead : 1);
            draw(leg, leg.colour ? mixed(*leg.colour, Qt::black, 0.35) : theme.accent);
        }
    };
    forEachLeg([&](const Leg& leg, const QColor& colour) {
        drawArrow(painter, leg.line, colour, std::max(0.065, 1.5 / pixels));
    });
    if (pixels < fewestPixelsForNumbers)
        return;
    const double radius = std::min(0.24, 12 / pixels);
    forEachLeg([&](const Leg& leg, const QColor& colour) {
        const QLineF first(leg.line[0], leg.line[1]);
        const QPointF middle = first.pointAt(0.3 / std::max(first.length(), 1.0));
        painter.setPen(roundPen(inkOn(colour), radius / 7));
        painter.setBrush(colour);
        painter.drawEllipse(middle, radius, radius);
        drawLabel(painter, grown({middle, middle}, radius * 0.8), QString::number(leg.number), inkOn(colour),
                  radius * 1.3);
    });
}

} // namespace bw
