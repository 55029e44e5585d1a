#include "editor/design/insight/insight_panel.h"

#include "editor/design/insight/heat_overlay.h"
#include "editor/design/insight/insight_section.h"
#include "editor/design/insight/pack_chart.h"
#include "editor/design/insight/quick_section.h"
#include "editor/design/insight/route_overlay.h"
#include "editor/design/insight/spare_overlay.h"
#include "editor/design/insight/what_if_overlay.h"
#include "editor/edit/canvas/canvas.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace bw {

InsightPanel::InsightPanel(const DesignDesk& desk, Canvas& canvas, ToolBox& tools, QAction* openMap,
                           QWidget* parent)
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
    m_buttons->setSpacing(0);
    m_legend->setForegroundRole(QPalette::PlaceholderText);
    column->addLayout(m_buttons);
    column->addWidget(m_legend);

    auto* whatIf = new WhatIfOverlay(desk, canvas, tools, page);
    auto* spare = new SpareOverlay(desk, canvas, page);
    m_heat = new HeatOverlay(*m_figures, desk.verdict, page);
    m_actions->addAction(
        addOverlay({"what-if", tr("&What If"), "what-if", {Qt::Key_F7}}, whatIf, &whatIf->study()));
    m_actions->addAction(
        addOverlay({"heat-map", tr("H&eat Map"), "heat-map", {Qt::Key_F8}}, m_heat, nullptr));
    m_actions->addAction(addOverlay({"not-needed", tr("&Not Needed"), "not-needed", {Qt::SHIFT | Qt::Key_F8}},
                                    spare, &spare->study()));
    m_route = addOverlay({"route", tr("R&oute"), "route", {Qt::SHIFT | Qt::Key_F7}},
                         new RouteOverlay(desk, canvas, page), nullptr);

    column->addSpacing(4);
    column->addWidget(new QuickSection(desk));
    column->addWidget(m_figures);
    column->addWidget(makeCommandButton(openMap));
    column->addSpacing(8);
    column->addWidget(new PackChart(desk));
    column->addStretch();
    connect(m_figures, &InsightSection::replayRequested, this, &InsightPanel::replayRequested);
    connect(m_heat, &StudyOverlay::changed, this, &InsightPanel::refresh);
    refresh();
}

QList<QAction*> InsightPanel::overlayActions() const {
    return m_actions->actions() << m_route;
}

QAction* InsightPanel::addOverlay(const ActionInfo& info, StudyOverlay* overlay, QWidget* study) {
    QAction* action = makeAction(this, info, [] {});
    connect(action, &QAction::triggered, this, [this, action](bool isOn) {
        if (isOn)
            Q_EMIT overlayChosen(action);
    });
    action->setCheckable(true);
    connect(action, &QAction::toggled, overlay, &StudyOverlay::setShown);
    connect(overlay, &StudyOverlay::shownChanged, this, &InsightPanel::refresh);
    QToolButton* button = makeCommandButton(action, Qt::ToolButtonTextUnderIcon);
    button->setMinimumWidth(button->iconSize().width()); // the row must give way to a scroll bar
    m_buttons->addWidget(button);
    m_overlays.append(overlay);
    m_canvas.addOverlay(overlay);
    if (!study)
        return action;
    widget()->layout()->addWidget(study);
    study->hide();
    connect(overlay, &StudyOverlay::shownChanged, study, &QWidget::setVisible);
    return action;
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
