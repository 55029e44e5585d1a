#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/design/map/map_picture.h"

#include <QTimer>
#include <QWidget>

namespace bw {

/// Shows a map of positions. Dragging pans, the wheel zooms and a click picks a dot; the arrow keys
/// follow the shortest path. While the camera moves it only shifts pictures, which are painted afresh
/// in the background, so it is as smooth on a large map as on a small one.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    void setMap(std::shared_ptr<const PositionMap> map);
    const PositionMap* map() const { return m_map.get(); }
    bool hasPicture() const { return !m_detail.image.isNull(); }
    QPointF placeOf(PositionMap::Index dot) const;
    void pick(PositionMap::Index dot);

    void fit();
    void zoomBy(double factor, QPointF anchor);

Q_SIGNALS:
    void picked(bw::PositionMap::Index dot);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCamera(const QTransform& change);
    void repaintPicture();
    void stepAlongPath(std::ptrdiff_t steps);
    void paintPath(QPainter& painter, const Theme& theme) const;
    void paintLegend(QPainter& painter, const Theme& theme) const;

    std::shared_ptr<const PositionMap> m_map;
    PositionMap::Index m_picked = 0;
    QTransform m_camera;
    double m_fittingZoom = 1;
    bool m_fitted = true;
    QPointF m_pointer;
    double m_dragged = 0;

    MapPicture m_whole; ///< Fills in round the other as the camera moves on.
    MapPicture m_detail;
    QTimer m_rest;
    LatestJob<MapPicture> m_painter;
};

} // namespace bw
