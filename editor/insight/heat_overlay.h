#pragma once

#include "editor/insight/study_overlay.h"

#include <QImage>

namespace bw {

class Canvas;
class InsightSection;

/// The cells that shortest solutions use; on an unsolvable level, those that can be reached.
class HeatOverlay : public StudyOverlay {
    Q_OBJECT

public:
    HeatOverlay(InsightSection& source, Canvas& canvas, QObject* parent = nullptr);

    QString legend() const override;
    void paint(QPainter& painter, const QRectF& visible) const override;
    QString toolTipAt(Cell cell) const override;

private:
    /// A pixel for each cell, so that the largest board is one image to scale.
    const QImage& tints() const;

    InsightSection& m_source;
    Canvas& m_canvas;
    mutable QImage m_tints;
};

} // namespace bw
