#pragma once

#include "editor/base/style/actions.h"
#include "editor/design/live_study.h"

#include <QScrollArea>

class QActionGroup;

namespace bw {

class Canvas;
class InsightSection;
class StudyOverlay;
class ToolBox;

/// Explains the level in hand, in figures and charts and with overlays on the canvas.
class InsightPanel : public QScrollArea {
    Q_OBJECT

public:
    InsightPanel(const DesignDesk& desk, Canvas& canvas, ToolBox& tools, QAction* openMap,
                 QWidget* parent = nullptr);

    /// One for each overlay; at most one is checked, besides the route's.
    QList<QAction*> overlayActions() const;
    QAction* routeToggle() const { return m_route; }

Q_SIGNALS:
    void overlayChosen(QAction* action);
    void replayRequested(const bw::Moves& moves, const QString& caption);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addOverlay(const ActionInfo& info, StudyOverlay* overlay, QWidget* study);
    void refresh();

    Canvas& m_canvas;
    QActionGroup* m_actions;
    QAction* m_route = nullptr;
    QList<StudyOverlay*> m_overlays;
    StudyOverlay* m_heat = nullptr;
    QLayout* m_buttons;
    QLabel* m_legend;
    InsightSection* m_figures;
};

/// A button as wide as its layout allows, with an action's icon and name.
QToolButton* makeCommandButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);

} // namespace bw
