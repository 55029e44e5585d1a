#pragma once

#include "editor/design/insight/study_overlay.h"

#include <QImage>

namespace bw {

class InsightSection;

/// The cells that shortest solutions use; on an unsolvable level, those that can be reached.
class HeatOverlay : public StudyOverlay {
    Q_OBJECT

public:
    HeatOverlay(InsightSection& source, QObject* parent = nullptr);

    QString legend() const override;
    void paint(QPainter& painter, const QRectF& visible) const override;
    QString toolTipAt(Cell cell) const override;

private:
    /// A pixel for each cell, so that the largest board is one image to scale.
    const QImage& tints() const;

    InsightSection& m_source;
    mutable QImage m_tints;
};

} // namespace bw
