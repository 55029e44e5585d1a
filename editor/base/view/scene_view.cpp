#include "editor/base/view/scene_view.h"

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace bw {
namespace {

constexpr double zoomStep = 1.25;
constexpr double closestZoom = 320;
/// A tiny board is not blown up to fill a large window.
constexpr double closestFit = 132;

} // namespace

SceneView::SceneView(Projection projection, QWidget* parent) : QWidget(parent), m_projection(projection) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 120);
}

void SceneView::showLevel(LevelPtr level) {
    m_level = std::move(level);
    m_scene = m_level ? makeScene(m_level, m_projection, palette()) : nullptr;
    update();
}

QPointF SceneView::toScene(QPointF widgetPoint) const {
    return m_centre + (widgetPoint - middle()) / m_zoom;
}

QPointF SceneView::toWidget(QPointF scenePoint) const {
    return middle() + (scenePoint - m_centre) * m_zoom;
}

QTransform SceneView::sceneTransform() const {
    const QPointF origin = toWidget({});
    return {m_zoom, 0, 0, m_zoom, origin.x(), origin.y()};
}

QRectF SceneView::visibleScene() const {
    return {toScene({}), QSizeF(size()) / m_zoom};
}

double SceneView::fittingZoom() const {
    const QSizeF room = size().shrunkBy(m_fitMargins).expandedTo({16, 16});
    return m_scene ? std::min(fitting(m_scene->bounds(), QRectF({}, room)).m11(), closestFit) : m_zoom;
}

void SceneView::fit() {
    if (m_scene) {
        const double zoom = fittingZoom();
        const QPointF offCentre = QRectF(rect().marginsRemoved(m_fitMargins)).center() - middle();
        setCamera(m_scene->bounds().center() - offCentre / zoom, zoom);
    }
    m_fitted = true;
}

void SceneView::zoomIn() {
    zoomBy(zoomStep, middle());
}

void SceneView::zoomOut() {
    zoomBy(1 / zoomStep, middle());
}

void SceneView::zoomBy(double factor, QPointF anchor) {
    const double zoom = std::clamp(m_zoom * factor, std::min(fittingZoom() / 4, m_zoom), closestZoom);
    setCamera(toScene(anchor) - (anchor - middle()) / zoom, zoom);
}

void SceneView::panBy(QPointF pixels) {
    setCamera(m_centre - pixels / m_zoom, m_zoom);
}

void SceneView::ensureVisible(const QRectF& sceneRect) {
    const QRectF visible = visibleScene();
    const auto shortfall = [](double before, double after) {
        return std::min(before, 0.0) + std::max(after, 0.0);
    };
    const QPointF shift(shortfall(sceneRect.left() - visible.left(), sceneRect.right() - visible.right()),
                        shortfall(sceneRect.top() - visible.top(), sceneRect.bottom() - visible.bottom()));
    if (!shift.isNull())
        setCamera(m_centre + shift, m_zoom);
}

void SceneView::setFitMargins(const QMargins& margins) {
    m_fitMargins = margins;
    if (m_fitted)
        fit();
}

void SceneView::setCamera(QPointF sceneCentre, double zoom) {
    if (m_scene) {
        // The board cannot be lost far off the screen.
        const QRectF reach = grown(m_scene->bounds(), 0.4 * std::min(width(), height()) / zoom);
        sceneCentre = {std::clamp(sceneCentre.x(), reach.left(), reach.right()),
                       std::clamp(sceneCentre.y(), reach.top(), reach.bottom())};
    }
    m_centre = sceneCentre;
    m_zoom = zoom;
    m_fitted = false;
    update();
    Q_EMIT cameraMoved();
}

void SceneView::paintScene(QPainter& painter, const QRectF& visible) {
    m_scene->paintStart(painter, visible);
}

void SceneView::paintOverlay(QPainter& /*painter*/) {}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        showLevel(m_level);
    else if (event->type() == QEvent::Resize && m_fitted)
        fit();
    else if (isEnabled() && steerCamera(event)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool SceneView::steerCamera(QEvent* event) {
    switch (event->type()) {
    case QEvent::Wheel:
        scroll(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture: {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() != Qt::ZoomNativeGesture)
            return false;
        zoomBy(1 + gesture->value(), gesture->position());
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return dragCamera(*static_cast<QMouseEvent*>(event));
    default:
        return false;
    }
}

bool SceneView::dragCamera(const QMouseEvent& event) {
    const bool held = event.buttons().testFlag(Qt::MiddleButton);
    const bool pans = held && m_panFrom && event.type() == QEvent::MouseMove;
    if (pans)
        panBy(event.position() - *m_panFrom);
    m_panFrom = held ? std::optional(event.position()) : std::nullopt;
    return pans || event.button() == Qt::MiddleButton;
}

void SceneView::scroll(const QWheelEvent& event) {
    constexpr double notch = 120;
    const bool fromTouchpad =
        event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF turn = event.angleDelta();
    const double amount = turn.x() + turn.y();
    if (event.modifiers().testFlag(Qt::ControlModifier))
        zoomBy(std::pow(zoomStep, amount / notch), event.position());
    else if (event.modifiers().testFlag(Qt::ShiftModifier))
        panBy({amount / 2, 0});
    else if (event.modifiers().testFlag(Qt::AltModifier))
        panBy({0, amount / 2});
    else if (fromTouchpad || turn.x() != 0)
        panBy(event.pixelDelta().isNull() ? turn / 2 : QPointF(event.pixelDelta()));
    else
        zoomBy(std::pow(zoomStep, turn.y() / notch), event.position());
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Theme(palette()).backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_scene) {
        const PainterScope scope(painter);
        painter.setTransform(sceneTransform());
        paintScene(painter, visibleScene());
    }
    paintOverlay(painter);
}

} // namespace bw
