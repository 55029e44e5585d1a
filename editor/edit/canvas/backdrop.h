#pragma once

#include "editor/edit/canvas/canvas_overlay.h"

#include <QImage>

namespace bw {

class Document;

/// A picture that shows faintly over the board, to trace. It is no part of the level, and goes with it.
class Backdrop : public CanvasOverlay {
    Q_OBJECT

public:
    Backdrop(Document& document, QObject* parent);

    bool isShown() const { return !m_picture.isNull(); }
    /// A null one takes it away.
    void setPicture(QImage picture);
    void paint(QPainter& painter, const QRectF& visible) const override;

private:
    Document& m_document;
    QImage m_picture;
};

} // namespace bw
