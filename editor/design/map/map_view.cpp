#include "editor/design/map/map_view.h"

#include "editor/render/drawing.h"

#include <QKeyEvent>
#include <QLocale>

#include <cmath>

namespace bw {
namespace {

constexpr double closestMapZoom = 400;
constexpr double pickingReach = 14;
constexpr double clickSlack = 5;

void paintFlag(QPainter& painter, QPointF point, const QString& text, const Theme& theme) {
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(12, 4);
    const QRectF box(point + QPointF(-size.width() / 2, -size.height() - 11), size);
    painter.setPen(roundPen(theme.backdrop, 1.5));
    painter.setBrush(theme.ink);
    painter.drawEllipse(point, 5, 5);
    painter.drawRoundedRect(box, 5, 5);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace

MapView::MapView(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 280);
    setAccessibleName(tr("Map of positions"));
    m_rest.setSingleShot(true);
    m_rest.setInterval(60);
    connect(&m_rest, &QTimer::timeout, this, &MapView::repaintPicture);
    m_painter.onFinished = [this](MapPicture picture) {
        if (m_whole.image.isNull() || (m_fitted && picture.camera == m_camera))
            m_whole = picture;
        m_detail = std::move(picture);
        update();
    };
}

void MapView::setMap(std::shared_ptr<const PositionMap> map) {
    m_map = std::move(map);
    m_whole = m_detail = {};
    fit();
    repaintPicture();
    pick(0);
}

QPointF MapView::placeOf(PositionMap::Index dot) const {
    return m_camera.map(pointOf(m_map->dots[dot]));
}

void MapView::pick(PositionMap::Index dot) {
    m_picked = dot;
    update();
    Q_EMIT picked(dot);
}

void MapView::fit() {
    if (!m_map)
        return;
    QPolygonF points;
    for (const PositionMap::Dot& dot : m_map->dots)
        points << pointOf(dot);
    const QRectF bounds = grown(points.boundingRect(), 0.5);
    const QRectF room = QRectF(rect()).adjusted(28, 40, -28, -56);
    m_fittingZoom = std::min({room.width() / bounds.width(), room.height() / bounds.height(), 90.0});
    const QPointF shift = room.center() - bounds.center() * m_fittingZoom;
    m_camera.reset();
    moveCamera({m_fittingZoom, 0, 0, m_fittingZoom, shift.x(), shift.y()});
    m_fitted = true;
}

void MapView::zoomBy(double factor, QPointF anchor) {
    factor = std::clamp(m_camera.m11() * factor, m_fittingZoom / 2, closestMapZoom) / m_camera.m11();
    moveCamera({factor, 0, 0, factor, anchor.x() * (1 - factor), anchor.y() * (1 - factor)});
}

void MapView::moveCamera(const QTransform& change) {
    m_camera *= change;
    m_fitted = false;
    m_rest.start();
    update();
}

void MapView::repaintPicture() {
    m_rest.stop();
    if (m_map)
        m_painter.start([map = m_map, camera = m_camera, size = size(), ratio = devicePixelRatioF(),
                         theme = Theme(palette())](const auto& context) {
            return paintMap(*map, camera, size, ratio, theme, context.cancel);
        });
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.backdrop);
    if (!m_map)
        return;
    for (const MapPicture* picture : {&m_whole, &m_detail}) {
        painter.setTransform(picture->camera.inverted() * m_camera);
        painter.drawImage(0, 0, picture->image);
    }
    painter.resetTransform();
    painter.setRenderHint(QPainter::Antialiasing);
    paintPath(painter, theme);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {roundPen(theme.backdrop, 5), roundPen(theme.ink, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(placeOf(m_picked), 9, 9);
    }
    paintLegend(painter, theme);
}

void MapView::paintPath(QPainter& painter, const Theme& theme) const {
    const std::vector<PositionMap::Index>& path = m_map->shortestPath;
    const QRectF near = grown(rect(), closestMapZoom * 2);
    QList<QLineF> lines;
    QPointF from = placeOf(0);
    for (const PositionMap::Index dot : path) {
        const QPointF to = placeOf(dot);
        if ((to - from).manhattanLength() < 3)
            continue;
        if (near.contains(to))
            lines << QLineF(from, to);
        from = to;
    }
    for (const QPen& pen : {roundPen(theme.backdrop, 4.5), roundPen(theme.danger, 2.2)}) {
        painter.setPen(pen);
        for (const QLineF& line : lines)
            painter.drawLine(line);
    }
    paintFlag(painter, placeOf(0), tr("Start"), theme);
    if (path.size() > 1)
        paintFlag(painter, placeOf(path.back()), tr("Goal"), theme);
}

void MapView::paintLegend(QPainter& painter, const Theme& theme) const {
    const MapColours colours(*m_map, theme);
    const int line = fontMetrics().height();
    const QRectF strip(0, height() - line - 16, width(), line + 16);
    painter.fillRect(strip, faded(theme.backdrop, 0.88));
    double x = 12;
    const auto write = [&](const QString& text, double gap) {
        painter.setPen(theme.ink);
        painter.drawText(strip.adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + gap;
    };
    const auto swatch = [&](double length, double thickness, const QBrush& brush) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(brush);
        painter.drawRoundedRect(QRectF(x, strip.center().y() - thickness / 2, length, thickness),
                                thickness / 2, thickness / 2);
        x += length + 6;
    };
    write(colours.countsFromStart() ? tr("From the start") : tr("To the goal"), 10);
    write(locale().toString(0), 6);
    QLinearGradient scale(x, 0, x + 110, 0);
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0})
        scale.setColorAt(share, colours.at(share));
    swatch(110, 8, scale);
    write(locale().toString(qint64(colours.greatest())), 20);
    if (!colours.countsFromStart()) {
        swatch(8, 8, colours.dead());
        write(tr("Dead"), 20);
    }
    if (!m_map->shortestPath.empty()) {
        swatch(20, 3, theme.danger);
        write(tr("Shortest solution"), 0);
    }
}

void MapView::resizeEvent(QResizeEvent* /*event*/) {
    if (m_fitted)
        fit();
    m_rest.start();
}

void MapView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        m_whole = {};
        repaintPicture();
    }
    QWidget::changeEvent(event);
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    m_dragged = 0;
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF shift = event->position() - std::exchange(m_pointer, event->position());
    m_dragged += shift.manhattanLength();
    moveCamera(QTransform::fromTranslate(shift.x(), shift.y()));
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_map || m_dragged > clickSlack || event->button() != Qt::LeftButton)
        return;
    std::optional<PositionMap::Index> nearest;
    double reach = pickingReach;
    for (PositionMap::Index dot = 0; dot < m_map->dots.size(); ++dot)
        if (const double gap = QLineF(placeOf(dot), event->position()).length(); gap < reach) {
            reach = gap;
            nearest = dot;
        }
    if (nearest)
        pick(*nearest);
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
}

void MapView::stepAlongPath(std::ptrdiff_t steps) {
    if (!m_map || m_map->shortestPath.empty())
        return;
    const std::vector<PositionMap::Index>& path = m_map->shortestPath;
    const std::ptrdiff_t here = (std::ranges::find(path, m_picked) - path.begin()) % std::ssize(path);
    pick(path[std::size_t(std::clamp<std::ptrdiff_t>(here + steps, 0, std::ssize(path) - 1))]);
    if (const QPointF place = placeOf(m_picked); !QRectF(rect()).contains(place))
        moveCamera(QTransform::fromTranslate(width() / 2.0 - place.x(), height() / 2.0 - place.y()));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepAlongPath(key == Qt::Key_Left ? -1 : 1);
    else if (m_map && (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus))
        zoomBy(key == Qt::Key_Minus ? 1 / 1.5 : 1.5, placeOf(m_picked));
    else if (key == Qt::Key_0)
        fit();
    else
        QWidget::keyPressEvent(event);
}

} // namespace bw
