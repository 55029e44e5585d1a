#include "editor/pack/import/corner_view.h"

#include "editor/base/view/key_commands.h"
#include "editor/render/drawing.h"
#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace bw::picture {

CornerView::CornerView(QImage image) : m_image(std::move(image)) {
    setObjectName("cornerView");
    setAccessibleName(tr("The picture, with the corners of the board"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCursor(Qt::CrossCursor);
}

void CornerView::setPlace(BoardPlace place) {
    m_place = std::move(place);
    update();
}

QTransform CornerView::imageTransform() const {
    return fitting(m_image.rect(), grown(rect(), -14));
}

void CornerView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme theme(palette());
    painter.fillRect(rect(), theme.backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(imageTransform().mapRect(QRectF(m_image.rect())), m_image);
    const QPolygonF corners = imageTransform().map(m_place.corners);
    QTransform onBoard;
    if (!QTransform::squareToQuad(corners, onBoard))
        return;
    QPainterPath grid;
    const auto addLines = [&](int count, bool areRows) {
        for (int line = 0; line <= count; ++line) {
            const double share = double(line) / count;
            grid.moveTo(onBoard.map(areRows ? QPointF(0, share) : QPointF(share, 0)));
            grid.lineTo(onBoard.map(areRows ? QPointF(1, share) : QPointF(share, 1)));
        }
    };
    addLines(m_place.size.rows, true);
    addLines(m_place.size.columns, false);
    painter.strokePath(grid, roundPen(faded(Qt::black, 0.5), 2.5));
    painter.strokePath(grid, roundPen(Qt::white, 1));
    for (qsizetype i = 0; i < corners.size(); ++i) {
        painter.setPen(roundPen(Qt::white, 2));
        painter.setBrush(i == m_held && hasFocus() ? theme.hint : theme.accent);
        // The large one is the board's top left.
        painter.drawEllipse(corners[i], i == 0 ? 10.0 : 7.0, i == 0 ? 10.0 : 7.0);
    }
}

void CornerView::moveCorner(QPointF to) {
    const QRectF reach = imageTransform().inverted().mapRect(QRectF(rect()));
    BoardPlace moved = m_place;
    moved.corners[m_held] = {std::clamp(to.x(), reach.left(), reach.right()),
                             std::clamp(to.y(), reach.top(), reach.bottom())};
    if (!moved.isSound())
        return;
    setPlace(std::move(moved));
    Q_EMIT cornerMoved();
}

void CornerView::mousePressEvent(QMouseEvent* event) {
    const QPolygonF corners = imageTransform().map(m_place.corners);
    m_held = std::ranges::min_element(
                 corners, {}, [&](QPointF corner) { return QLineF(corner, event->position()).length(); }) -
             corners.begin();
    update();
}

void CornerView::mouseMoveEvent(QMouseEvent* event) {
    moveCorner(imageTransform().inverted().map(event->position()));
}

void CornerView::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Direction> way = directionOfArrow(event->key())) {
        moveCorner(m_place.corners[m_held] + pointOf(offsetOf(*way)) * 3);
    } else if (event->key() == Qt::Key_Space) {
        m_held = (m_held + 1) % m_place.corners.size();
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace bw::picture
