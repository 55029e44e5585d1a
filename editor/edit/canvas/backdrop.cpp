#include "editor/edit/canvas/backdrop.h"

#include "editor/document/document.h"
#include "editor/render/drawing.h"

namespace bw {

Backdrop::Backdrop(Document& document, QObject* parent) : CanvasOverlay(parent), m_document(document) {
    connect(&document, &Document::levelSwitched, this, [this] { setPicture({}); });
}

void Backdrop::setPicture(QImage picture) {
    m_picture = std::move(picture);
    Q_EMIT changed();
}

void Backdrop::paint(QPainter& painter, const QRectF& /*visible*/) const {
    painter.setOpacity(0.45);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(areaOf(m_document.level()->size()), m_picture);
}

} // namespace bw
