#pragma once

#include "editor/edit/canvas/canvas_overlay.h"
#include "editor/edit/tools/tool.h"

#include <QCoreApplication>

namespace bw {

class Canvas;

/// Locks cells against suggestions. A stroke that begins on a locked cell unlocks.
class LockTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::LockTool)

public:
    LockTool();

    Draft use(const Gesture& gesture) const override;
    bool takesRightButton() const override { return true; }
};

/// A padlock on each locked cell, and a flag on each that an intent needs.
class AnnotationOverlay : public CanvasOverlay {
    Q_OBJECT

public:
    AnnotationOverlay(Canvas& canvas, QObject* parent);

    void paint(QPainter& painter, const QRectF& visible) const override;
    QString toolTipAt(Cell cell) const override;

private:
    Canvas& m_canvas;
};

} // namespace bw
