#include "editor/sliding/painting/piece_figure.h"

#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"
#include "editor/sliding/painting/outline.h"

namespace bw::sliding {
namespace {

constexpr double bevelDepth = 0.05;

const Goal* goalFor(const Level& level, const Piece& piece) {
    const auto own = std::ranges::find(level.goals, piece.id, &Goal::piece);
    if (own != level.goals.end())
        return &*own;
    const auto shared = std::ranges::find_if(level.goals, [&](const Goal& goal) {
        const std::optional<std::size_t> named = goal.orAlike ? level.findPiece(goal.piece) : std::nullopt;
        return named && level.pieces[*named].isAlike(piece);
    });
    return shared == level.goals.end() ? nullptr : &*shared;
}

QColor goalColour(const Level& level, const Goal& goal) {
    constexpr std::array<QRgb, 4> colours{0xd9463b, 0xee8a2c, 0xb8479a, 0x7a55c7};
    // A puzzle of many tiles is coloured by the row where each belongs.
    const auto index = level.goals.size() > colours.size() ? std::size_t(goal.at.row)
                                                           : std::size_t(&goal - level.goals.data());
    return {colours[index % colours.size()]};
}

QColor shapeColour(const Shape& shape) {
    constexpr std::array<QRgb, 6> oddColours{0x6672c4, 0x6f9a48, 0x3b93ad, 0x9a7b5c, 0x8a6fb3, 0x5e7d8f};
    if (shape.size() == Size{1, 1})
        return {0xe9c071};
    if (shape.size() == Size{2, 1})
        return {0x4a82bd};
    if (shape.size() == Size{1, 2})
        return {0x3a9c86};
    std::size_t hash = 0;
    for (const Cell cell : shape.cells())
        hash = (hash * 7 + std::size_t(cell.row * 5 + cell.column * 3)) % 1009;
    return {oddColours[hash % oddColours.size()]};
}

void drawChevron(QPainter& painter, QPointF tip, QPointF outwards) {
    const QPointF back = tip - outwards * 0.07;
    const QPointF across = outwards.transposed() * 0.09;
    painter.drawPolyline(QPolygonF{back + across, tip, back - across});
}

} // namespace

QColor pieceColour(const Level& level, const Piece& piece) {
    if (const QColor own = QColor::fromString(QString::fromStdString(piece.color)); own.isValid())
        return {own.rgb()};
    const Goal* goal = goalFor(level, piece);
    return goal ? goalColour(level, *goal) : shapeColour(piece.shape);
}

PieceFigure::PieceFigure(const Level& level, const Piece& piece)
    : m_colour(pieceColour(level, piece)),
      m_label(plainLine(piece.label.empty() ? piece.id : piece.label)),
      m_axis(piece.axis),
      m_passesGates(piece.passesGates),
      m_hasGoal(goalFor(level, piece) != nullptr),
      m_rim(outlineOf(piece.shape.cells(), 0, 0.17)),
      m_body(outlineOf(piece.shape.cells(), 0.04, 0.14)),
      m_face(outlineOf(piece.shape.cells(), 0.075, 0.11)) {
    const auto sharesLabel = [&](const Piece& other) {
        return other.id != piece.id && (other.label.empty() ? other.id : other.label) == piece.label;
    };
    if (!piece.label.empty() && std::ranges::any_of(level.pieces, sharesLabel))
        m_id = plainLine(piece.id);
    for (const std::vector<Cell>& part : connectedParts(piece.shape.cells()))
        m_panels.push_back(largestRectangle(part));
}

QString PieceFigure::name() const {
    if (m_id.isEmpty())
        return m_label;
    return m_id.startsWith(m_label) ? m_id : QStringLiteral("%1 %2").arg(m_label, m_id);
}

void PieceFigure::paintShadow(QPainter& painter, bool lifted) const {
    painter.fillPath(m_body.translated(0, lifted ? 0.07 : 0.03), QColor(0, 0, 0, lifted ? 70 : 46));
}

void PieceFigure::paintBody(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.fillPath(m_body, mixed(m_colour, Qt::black, 0.24));
    painter.translate(0, -bevelDepth / 2);
    painter.fillPath(m_face, mixed(m_colour, Qt::white, 0.36));
    painter.translate(0, bevelDepth * 0.4);
    const QRectF extent = m_face.boundingRect();
    QLinearGradient sheen(extent.topLeft(), extent.bottomLeft());
    sheen.setColorAt(0, mixed(m_colour, Qt::white, 0.09));
    sheen.setColorAt(1, mixed(m_colour, Qt::black, 0.03));
    painter.fillPath(m_face, sheen);
}

void PieceFigure::paintLabel(QPainter& painter) const {
    const PainterScope scope(painter);
    painter.translate(0, -bevelDepth / 4);
    const QColor ink = inkOn(m_colour);
    for (const QRectF& panel : m_panels) {
        const double alongX = m_axis == Axis::Horizontal ? 0.1 : 0;
        const double alongY = m_axis == Axis::Vertical ? 0.1 : 0;
        const QRectF box = grown(panel, -0.17).adjusted(alongX, alongY, -alongX, -alongY);
        drawLabel(painter, box, m_label, ink, std::min(panel.width(), panel.height()) > 1 ? 0.6 : 0.4);
    }
    if (!m_panels.empty())
        paintMarks(painter, faded(ink, 0.75));
}

void PieceFigure::paintMarks(QPainter& painter, const QColor& ink) const {
    const QRectF panel = grown(m_panels.front(), -0.2);
    painter.setBrush(Qt::NoBrush);
    if (m_axis != Axis::Free) {
        const bool horizontal = m_axis == Axis::Horizontal;
        const QPointF along = horizontal ? QPointF(1, 0) : QPointF(0, 1);
        const QPointF reach = along * ((horizontal ? panel.width() : panel.height()) / 2 + 0.04);
        painter.setPen(roundPen(ink, 0.04));
        drawChevron(painter, panel.center() + reach, along);
        drawChevron(painter, panel.center() - reach, -along);
    }
    painter.setPen(roundPen(ink, 0.022));
    if (m_passesGates) // The stripes of a gate, in small.
        for (const double shift : {-0.02, 0.04, 0.1})
            painter.drawLine(panel.bottomLeft() + QPointF(shift - 0.03, 0.04),
                             panel.bottomLeft() + QPointF(shift + 0.03, -0.06));
    if (m_hasGoal) {
        const QPointF centre = panel.topRight() + QPointF(-0.02, 0.02);
        painter.drawEllipse(centre, 0.065, 0.065);
        painter.drawEllipse(centre, 0.013, 0.013);
    }
    drawLabel(painter, {panel.bottomRight() - QPointF(0.14, 0.11), QSizeF(0.24, 0.2)}, m_id, ink, 0.15);
}

void PieceFigure::paintTies(QPainter& painter) const {
    const PainterScope scope(painter);
    const auto rivet = [](const QRectF& panel) { return panel.topLeft() + QPointF(0.2, 0.2); };
    for (std::size_t i = 1; i < m_panels.size(); ++i) {
        const QLineF rod(rivet(m_panels[i - 1]), rivet(m_panels[i]));
        painter.setPen(roundPen(mixed(m_colour, Qt::black, 0.4), 0.085));
        painter.drawLine(rod);
        painter.setPen(roundPen(mixed(m_colour, Qt::white, 0.35), 0.045));
        painter.drawLine(rod);
    }
}

void PieceFigure::paintHalo(QPainter& painter, const QColor& colour) const {
    painter.strokePath(m_body, roundPen(colour, 0.06));
}

void PieceFigure::paintGoalFloor(QPainter& painter) const {
    painter.fillPath(m_body, faded(m_colour, 0.2));
    for (const QRectF& panel : m_panels) {
        QPainterPath rings;
        for (const double radius : {0.22, 0.06})
            rings.addEllipse(panel.center(), radius, radius);
        painter.strokePath(rings, roundPen(faded(m_colour, 0.55), 0.05));
    }
}

void PieceFigure::paintGoalOutline(QPainter& painter, bool crowded) const {
    strokeDashed(painter, m_rim, m_colour, {crowded ? 0.018 : 0.045, 0.13, 0.12});
}

void PieceFigure::paintGoalTag(QPainter& painter) const {
    if (m_panels.empty())
        return;
    const PainterScope scope(painter);
    const QRectF tag(m_panels.front().topLeft() + QPointF(0.02, 0.02), QSizeF(0.3, 0.22));
    painter.setPen(roundPen(inkOn(m_colour), 0.014));
    painter.setBrush(m_colour);
    painter.drawRoundedRect(tag, 0.08, 0.08);
    drawLabel(painter, grown(tag, -0.025), m_label, inkOn(m_colour), 0.16);
}

} // namespace bw::sliding
