#pragma once

#include "editor/render/scene.h"

#include <QWidget>

namespace bw {

/// Shows a level's scene through a camera. The wheel or a pinch zooms; the middle button, a touchpad or
/// the wheel with Shift or Alt pans. Those events never reach a subclass's handlers.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(Projection projection, QWidget* parent = nullptr);

    /// Null shows nothing. The camera stays where it is: call `fit` for another level.
    void showLevel(LevelPtr level);
    const LevelPtr& shownLevel() const { return m_level; }
    const Scene* scene() const { return m_scene.get(); }
    Projection projection() const { return m_projection; }

    QPointF toScene(QPointF widgetPoint) const;
    QPointF toWidget(QPointF scenePoint) const;
    /// From the scene to the widget.
    QTransform sceneTransform() const;
    QRectF visibleScene() const;
    /// Pixels for one cell.
    double zoom() const { return m_zoom; }

    /// Shows the whole scene, and keeps doing so as the widget is resized until the camera is moved.
    void fit();
    bool isFitted() const { return m_fitted; }
    void zoomIn();
    void zoomOut();
    /// What is under `anchor`, a point of the widget, stays there.
    void zoomBy(double factor, QPointF anchor);
    void panBy(QPointF pixels);
    /// Pans as little as brings that part of the scene into sight.
    void ensureVisible(const QRectF& sceneRect);

    QSize sizeHint() const override { return {640, 480}; }

Q_SIGNALS:
    void cameraMoved();

protected:
    /// In scene units, and only while there is a scene. By default, the level's start.
    virtual void paintScene(QPainter& painter, const QRectF& visible);
    /// Afterwards, in the widget's own coordinates.
    virtual void paintOverlay(QPainter& painter);

    /// For the levels that are shown from now on.
    void setProjection(Projection projection) { m_projection = projection; }
    /// The pixels that `fit` leaves free round the scene.
    void setFitMargins(const QMargins& margins);
    /// The zoom at which the whole scene shows.
    double fittingZoom() const;
    void setCamera(QPointF sceneCentre, double zoom);

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool steerCamera(QEvent* event);
    bool dragCamera(const QMouseEvent& event);
    void scroll(const QWheelEvent& event);
    QPointF middle() const { return QRectF(rect()).center(); }

    Projection m_projection;
    LevelPtr m_level;
    std::unique_ptr<Scene> m_scene;
    QMargins m_fitMargins{28, 28, 28, 28};
    QPointF m_centre;
    double m_zoom = 48;
    bool m_fitted = true;
    std::optional<QPointF> m_panFrom;
};

} // namespace bw
