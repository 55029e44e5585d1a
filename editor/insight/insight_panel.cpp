#include "editor/insight/insight_panel.h"

#include "editor/canvas/canvas.h"
#include "editor/insight/heat_overlay.h"
#include "editor/insight/insight_section.h"
#include "editor/insight/pack_chart.h"
#include "editor/insight/spare_overlay.h"
#include "editor/insight/what_if_overlay.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace bw {

InsightPanel::InsightPanel(const DesignDesk& desk, KnownVerdicts& known, Canvas& canvas, ToolBox& tools,
                           QAction* openMap, QWidget* parent)
    : QScrollArea(parent),
      m_canvas(canvas),
      m_actions(new QActionGroup(this)),
      m_buttons(new QHBoxLayout),
      m_legend(makeParagraph("overlayLegend")),
      m_figures(new InsightSection(desk)) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_actions->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    m_buttons->setSpacing(4);
    m_legend->setForegroundRole(QPalette::PlaceholderText);
    column->addLayout(m_buttons);
    column->addWidget(m_legend);

    auto* whatIf = new WhatIfOverlay(desk, canvas, tools, page);
    auto* spare = new SpareOverlay(desk, canvas, page);
    m_heat = new HeatOverlay(*m_figures, canvas, page);
    addOverlay({"what-if", tr("&What If"), "what-if", {Qt::Key_F7}}, whatIf, &whatIf->study());
    addOverlay({"heat-map", tr("H&eat Map"), "heat-map", {Qt::Key_F8}}, m_heat, nullptr);
    addOverlay({"not-needed", tr("&Not Needed"), "not-needed", {Qt::SHIFT | Qt::Key_F8}}, spare,
               &spare->study());

    column->addSpacing(4);
    column->addWidget(m_figures);
    column->addWidget(makeCommandButton(openMap));
    column->addSpacing(8);
    column->addWidget(new PackChart(desk, known));
    column->addStretch();
    connect(m_figures, &InsightSection::replayRequested, this, &InsightPanel::replayRequested);
    connect(m_figures, &InsightSection::insightChanged, this, &InsightPanel::refresh);
    refresh();
}

QList<QAction*> InsightPanel::overlayActions() const {
    return m_actions->actions();
}

void InsightPanel::addOverlay(const ActionInfo& info, StudyOverlay* overlay, QWidget* study) {
    QAction* action = m_actions->addAction(makeAction(this, info, [this, overlay] {
        if (overlay->isShown())
            Q_EMIT overlayChosen();
    }));
    action->setCheckable(true);
    connect(action, &QAction::toggled, overlay, &StudyOverlay::setShown);
    connect(overlay, &StudyOverlay::shownChanged, this, &InsightPanel::refresh);
    m_buttons->addWidget(makeCommandButton(action, Qt::ToolButtonTextUnderIcon));
    m_overlays.append(overlay);
    m_canvas.addOverlay(overlay);
    if (!study)
        return;
    widget()->layout()->addWidget(study);
    study->hide();
    connect(overlay, &StudyOverlay::shownChanged, study, &QWidget::setVisible);
}

void InsightPanel::refresh() {
    const auto shown = std::ranges::find_if(std::as_const(m_overlays), &StudyOverlay::isShown);
    m_legend->setText(shown == m_overlays.cend() ? QString() : (*shown)->legend());
    m_legend->setHidden(m_legend->text().isEmpty());
    m_figures->study().setWanted(isVisible() || m_heat->isShown());
}

void InsightPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void InsightPanel::hideEvent(QHideEvent* /*event*/) {
    refresh();
}

QToolButton* makeCommandButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    button->setAutoRaise(action->isCheckable());
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

} // namespace bw
