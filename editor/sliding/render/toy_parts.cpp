#include "editor/sliding/render/toy_parts.h"

#include "core/io/wording.h"
#include "core/sliding/mechanics.h"
#include "editor/render/drawing.h"
#include "editor/render/scene.h"
#include "editor/sliding/render/outline.h"
#include "editor/sliding/render/tray_figure.h"

#include <QFont>
#include <QPalette>

namespace bw::sliding {
namespace {

constexpr int letterSize = 100;

/// Chinese runs down a tall piece.
QPainterPath lettering(const QString& text, bool isTall) {
    QFont font;
    font.setPixelSize(letterSize);
    font.setBold(true);
    const bool runsDown = isTall && std::ranges::all_of(text, [](QChar letter) {
                              return letter.script() == QChar::Script_Han;
                          });
    QPainterPath path;
    for (int line = 0;
         const QString& letters : runsDown ? text.split(QString(), Qt::SkipEmptyParts) : QStringList(text))
        path.addText(0, 1.1 * letterSize * line++, font, letters);
    return path;
}

/// Measures in micrometres. Half the clearance comes off each piece and half off the tray.
class ToyMaker {
public:
    ToyMaker(const Level& level, ToySize size)
        : m_level(level),
          m_cell(qRound(size.cell * micrometresPerMillimetre)),
          m_slack(qRound(size.clearance * micrometresPerMillimetre / 2)) {}

    ToyPart tray() const {
        const int rim = std::max(m_cell * 3 / 10, 3 * micrometresPerMillimetre) + m_slack;
        const QRect plate = widened(rectOf(areaOf(m_level.size())), rim);
        const auto wayOut = [&](const QRectF& cells, Direction way) {
            return widened(rectOf(cells | cells.translated(pointOf(offsetOf(way)) * 2 * maxSide)), m_slack);
        };
        QRegion frame = plate;
        forEachCell(m_level.size(), [&](Cell cell) {
            if (m_level.board[cell] != Tile::Wall)
                frame -= widened(rectOf(squareOf(cell)), m_slack);
        });
        for (const Door& door : m_level.doors)
            for (const Cell cell : door.cells)
                frame -= wayOut(squareOf(cell), door.way);

        const int floor = std::max(m_cell / 10, 3 * micrometresPerMillimetre / 2);
        ToyPart part;
        if (const std::optional<TrayFigure::Gap> exit = TrayFigure(m_level, Theme(paperPalette()), {}).exit())
            frame -= wayOut(exit->cells, exit->way);
        else if (m_level.goals.size() == 1 && !m_level.goals[0].out)
            for (const Piece& piece : m_level.pieces)
                if (piece.id == m_level.goals[0].piece && m_level.hasRoomFor(piece, m_level.goals[0].at))
                    part.engraving = ring(largestRectangle(piece.cellsAt(m_level.goals[0].at)).center());
        // The pieces stand above the frame, so that a finger can push them.
        part.layers = {{plate, floor}, {frame, floor + m_cell * 3 / 10}};
        return part;
    }

    ToyPart piece(const Piece& piece) const {
        const Size size = piece.shape.size();
        QRegion body = widened(rectOf(areaOf(size)), -m_slack);
        forEachCell(size, [&](Cell cell) {
            if (!piece.shape.contains(cell))
                body -= widened(rectOf(squareOf(cell)), m_slack);
        });
        return {{{body, m_cell * 4 / 10}}, marksOf(piece)};
    }

private:
    static QRect widened(const QRect& rect, int margin) {
        return rect.adjusted(-margin, -margin, margin, margin);
    }
    QRect rectOf(const QRectF& cells) const {
        return QTransform::fromScale(m_cell, m_cell).mapRect(cells).toRect();
    }

    QPainterPath ring(QPointF centre) const {
        QPainterPath path;
        for (const double radius : {0.24, 0.15})
            path.addEllipse(centre * m_cell, radius * m_cell, radius * m_cell);
        return path;
    }

    /// What tells the piece from others of its shape: its label or goal, and its axis.
    QPainterPath marksOf(const Piece& piece) const {
        const QRectF panel = largestRectangle(piece.shape.cells());
        const bool hasGoal = std::ranges::any_of(
            m_level.goals, [&](const Goal& goal) { return m_level.mayMeet(goal, piece); });
        const QString name =
            plainLine(piece.label.empty() && hasGoal && m_level.goals.size() > 1 ? piece.id : piece.label);
        QPainterPath marks = hasGoal && name.isEmpty() ? ring(panel.center()) : QPainterPath();
        if (const QPainterPath letters = lettering(name, panel.height() > panel.width());
            !letters.isEmpty()) {
            QRectF box = grown(panel, piece.axis == Axis::Free ? -0.17 : -0.3);
            const QRectF middle = box;
            box.setSize(box.size().boundedTo(letters.boundingRect().size() * 0.55 / letterSize));
            box.moveCenter(middle.center());
            marks = fitting(letters.boundingRect(), rectOf(box)).map(letters);
        }
        for (const Direction way : allDirections) {
            if (piece.axis == Axis::Free || !allows(piece.axis, way))
                continue;
            const QPointF along = pointOf(offsetOf(way)) * m_cell;
            const QPointF tip = edgeOf(panel, way) * m_cell - along * 0.13;
            const QPointF across = along.transposed() * 0.12;
            marks.addPolygon({{tip, tip - along * 0.12 + across, tip - along * 0.12 - across, tip}});
        }
        return marks;
    }

    const Level& m_level;
    int m_cell;
    int m_slack;
};

} // namespace

std::optional<Diagnostic> obstacleToToy(const Level& level) {
    using namespace mechanic;
    const Diagnostics problems = level.validate();
    if (const Diagnostic* blocker = firstBlocker(problems);
        blocker && std::string_view(blocker->message.code) != "no-goal")
        return *blocker;
    if (const Mechanic* other = level.traits().firstBeyond({&walls, &axes, &teams, &doors}))
        return error(phrase("toy-mechanic", "A toy cannot be made of a level with %1.")
                         .with(worded(other->name).toStdString()));
    for (const Piece& piece : level.pieces)
        if (connectedParts(piece.shape.cells()).size() > 1)
            return error(
                phrase("toy-parts", "The piece \"%1\" is in separate parts, so it cannot be one solid.")
                    .with(piece.id),
                piece.at);
    for (const Door& door : level.doors)
        for (const Cell cell : door.cells) {
            if (!door.team.empty())
                return error(phrase("toy-team-door",
                                    "The door at %1 takes one team only, which a gap in a tray cannot do.")
                                 .with(cell),
                             cell);
            for (Cell beyond = cell + door.way; level.size().contains(beyond); beyond = beyond + door.way)
                if (level.board[beyond] != Tile::Wall)
                    return error(
                        phrase("toy-inner-door",
                               "The door at %1 has floor behind it, so it cannot lead out of a tray.")
                            .with(cell),
                        cell);
        }
    return std::nullopt;
}

Toy toyParts(const Level& level, ToySize size) {
    const ToyMaker maker(level, size);
    Toy toy{maker.tray()};
    for (const Piece& piece : level.pieces)
        toy.push_back(maker.piece(piece));
    return toy;
}

} // namespace bw::sliding
