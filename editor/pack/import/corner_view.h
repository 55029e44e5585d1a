#pragma once

#include "editor/picture/pixels.h"

#include <QWidget>

namespace bw::picture {

/// A picture with the board's grid on it. A press takes the nearest corner; by keys, Space picks the next
/// corner and the arrows move it.
class CornerView : public QWidget {
    Q_OBJECT

public:
    explicit CornerView(QImage image);

    const BoardPlace& place() const { return m_place; }
    void setPlace(BoardPlace place);
    /// From the image to the widget.
    QTransform imageTransform() const;

Q_SIGNALS:
    void cornerMoved();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void moveCorner(QPointF to);

    QImage m_image;
    BoardPlace m_place;
    qsizetype m_held = 0;
};

} // namespace bw::picture
