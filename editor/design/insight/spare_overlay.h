#pragma once

#include "core/design/suggestions.h"
#include "editor/design/insight/study_overlay.h"
#include "editor/design/live_study.h"

namespace bw {

class Canvas;

/// The tiles, switches and pieces that the level does not need.
class SpareOverlay : public StudyOverlay {
    Q_OBJECT

public:
    /// Its study's widget is a child of `panel`, to be laid out there.
    SpareOverlay(const DesignDesk& desk, Canvas& canvas, QWidget* panel);

    LiveStudy& study() { return *m_study; }
    QString legend() const override;
    void paint(QPainter& painter, const QRectF& visible) const override;
    QString toolTipAt(Cell cell) const override;

private:
    StudyBar::Work plan(const LevelPtr& level, const Verdict& verdict);
    void showParts(const SpareParts& parts);

    Canvas& m_canvas;
    LiveStudy* m_study;
    std::map<Cell, SpareParts::Finding> m_findings;
};

} // namespace bw
