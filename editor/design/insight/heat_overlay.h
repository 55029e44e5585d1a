#pragma once

#include "core/model/grid.h"
#include "editor/design/insight/study_overlay.h"

#include <QImage>

namespace bw {

class InsightSection;
class LiveVerdict;

/// The cells that shortest solutions use, or the solution in hand until they are known; on an unsolvable
/// level, those that can be reached.
class HeatOverlay : public StudyOverlay {
    Q_OBJECT

public:
    HeatOverlay(InsightSection& source, const LiveVerdict& live, QObject* parent = nullptr);

    QString legend() const override;
    void paint(QPainter& painter, const QRectF& visible) const override;
    QString toolTipAt(Cell cell) const override;

private:
    enum class Source : std::uint8_t { None, AllShortest, InHand, Reach };

    void gather();
    void tint();

    InsightSection& m_figures;
    const LiveVerdict& m_live;
    Source m_source = Source::None;
    Grid<float> m_heat;
    QImage m_tints; ///< A pixel for each cell, so that the largest board is one image to scale.
};

} // namespace bw
