#include "editor/pack/import/layout_view.h"

#include "editor/render/drawing.h"
#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace bw::picture {
namespace {

constexpr QRgb targetRed = 0xe5352b;
constexpr QRgb doubtYellow = 0xffd23f;

QPainterPath insetOutlineOf(const std::vector<Cell>& cells) {
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    for (const Cell first : cells)
        for (const Cell last : cells)
            if (const Area block = Area::between(first, last);
                first <= last && std::ranges::includes(cells, block.cells()))
                outline.addRect(grown(areaOf(block.size).translated(pointOf(block.corner)), -0.0625));
    return outline.simplified();
}

void paintBadge(QPainter& painter, QPointF middle, const QString& text, const QColor& ground) {
    painter.setPen(roundPen(inkOn(ground), 0.015));
    painter.setBrush(ground);
    painter.drawEllipse(middle, 0.19, 0.19);
    drawLabel(painter, grown({middle, middle}, 0.15), text, inkOn(ground), 0.25);
}

} // namespace

LayoutView::LayoutView() {
    setObjectName("layoutView");
    setAccessibleName(tr("The board as it is read"));
    setFocusPolicy(Qt::ClickFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void LayoutView::showGuess(QImage straight, std::optional<Guess> guess) {
    m_straight = std::move(straight);
    m_guess = std::move(guess);
    m_typedAt.reset();
    update();
}

QTransform LayoutView::planTransform() const {
    return fitting(areaOf(m_guess->layout.owners.size()), grown(rect(), -14));
}

void LayoutView::paintPiece(QPainter& painter, int owner, const std::vector<Cell>& cells) const {
    const Layout& layout = m_guess->layout;
    const bool isTarget = layout.target && layout.owners[*layout.target] == owner;
    const QPainterPath outline = insetOutlineOf(cells);
    painter.strokePath(outline, roundPen(isTarget ? Qt::white : QColor(0x1d2330), 0.085));
    painter.strokePath(outline, roundPen(isTarget ? QColor(targetRed) : Qt::white, 0.045));
    const QRectF extent = extentOf(cells);
    if (layout.kind == Layout::Kind::Tiles)
        paintBadge(painter, extent.topLeft() + QPointF(0.22, 0.22), QString::number(owner), Qt::white);
    else if (layout.kind == Layout::Kind::Cars && cells.size() == 1)
        paintBadge(painter, extent.center(), QStringLiteral("×"), Qt::white);
}

void LayoutView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme(palette());
    painter.fillRect(rect(), theme.backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!m_straight.isNull())
        painter.drawImage(fitting(m_straight.rect(), grown(rect(), -14)).mapRect(QRectF(m_straight.rect())),
                          m_straight);
    if (!m_guess)
        return;
    const Layout& layout = m_guess->layout;
    painter.setTransform(planTransform());
    forEachCell(layout.owners.size(), [&](Cell cell) {
        if (layout.owners[cell] == Layout::floor)
            painter.fillRect(squareOf(cell), faded(theme.backdrop, 0.7));
    });
    for (const auto& [owner, cells] : layout.pieces())
        paintPiece(painter, owner, cells);
    if (layout.target && layout.goal) {
        const Area target = layout.extentAt(*layout.target);
        const QRectF goal = areaOf(target.size).translated(pointOf(*layout.goal));
        QPainterPath place;
        place.addRoundedRect(grown(goal, -0.02), 0.12, 0.12);
        strokeDashed(painter, place, targetRed, {0.05, 0.13, 0.12});
        if (target.corner != *layout.goal)
            drawArrow(painter, {goal.center() + pointOf(target.corner - *layout.goal), goal.center()},
                      targetRed, 0.07);
    }
    for (const Cell cell : m_guess->doubts)
        paintBadge(painter, pointOf(cell) + QPointF(0.76, 0.76), QStringLiteral("?"), doubtYellow);
    if (m_typedAt)
        painter.strokePath(insetOutlineOf({*m_typedAt}), roundPen(theme.accent, 0.07));
}

void LayoutView::confirm(Cell cell) {
    const Layout& layout = m_guess->layout;
    std::erase_if(m_guess->doubts, [&](Cell other) {
        return other == cell ||
               (layout.owners[cell] != Layout::floor && layout.owners[other] == layout.owners[cell]);
    });
    update();
    Q_EMIT corrected();
}

void LayoutView::mousePressEvent(QMouseEvent* event) {
    constexpr double reachOfASide = 0.2;
    if (!m_guess)
        return;
    Layout& layout = m_guess->layout;
    const QPointF point = planTransform().inverted().map(event->position());
    const Cell cell{int(std::floor(point.y())), int(std::floor(point.x()))};
    if (!layout.owners.size().contains(cell))
        return;
    const auto towards = [&](Direction way) {
        return QPointF::dotProduct(point - centreOf(cell), pointOf(offsetOf(way)));
    };
    const Side side{cell, std::ranges::max(allDirections, {}, towards)};
    const bool isOnSide =
        towards(side.way) > 0.5 - reachOfASide && layout.owners.size().contains(side.beyond());
    const bool fills =
        layout.kind != Layout::Kind::Tiles && !isOnSide && layout.owners[cell] == Layout::floor;
    if (event->button() == Qt::RightButton || fills) {
        layout.toggle(cell);
    } else if (layout.kind == Layout::Kind::Tiles) {
        m_typedAt = cell;
        m_typed.clear();
    } else if (isOnSide) {
        layout.joinOrPart(side);
        confirm(side.beyond());
    } else {
        layout.pickTarget(cell);
    }
    confirm(cell);
}

/// The first digit of a longer number must leave no trace.
void LayoutView::type(QChar digit) {
    Layout& layout = m_guess->layout;
    if (m_typed.isEmpty() || std::size_t((m_typed + digit).toInt()) >= layout.owners.size().area()) {
        m_typed.clear();
        m_beforeTyping = layout;
    }
    m_typed += digit;
    layout = m_beforeTyping;
    layout.setNumber(*m_typedAt, m_typed.toInt());
    confirm(*m_typedAt);
}

void LayoutView::keyPressEvent(QKeyEvent* event) {
    if (m_typedAt && event->text().size() == 1 && event->text().front().isDigit())
        type(QChar(u'0' + event->text().front().digitValue()));
    else
        QWidget::keyPressEvent(event);
}

} // namespace bw::picture
