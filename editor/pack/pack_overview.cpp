#include "editor/pack/pack_overview.h"

#include "editor/base/style/actions.h"
#include "editor/design/insight/pack_chart.h"
#include "editor/document/document.h"
#include "editor/pack/facts_table.h"
#include "editor/pack/pack_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>
#include <QToolBar>

namespace bw {

PackOverview::PackOverview(PackDesk& desk, QMenu& menu, const QList<QAction*>& buttons, QWidget* parent)
    : QDialog(parent, Qt::Window),
      m_tabs(new QTabWidget),
      m_pictures(new PackList(desk, LevelCard::Look::Large)) {
    setWindowTitle(tr("Pack Overview"));
    setAttribute(Qt::WA_DeleteOnClose);
    restoreGeometry(parent->window()->saveGeometry());
    addActions(menu.actions());
    m_pictures->setAccessibleName(tr("Pictures"));

    auto* table = new FactsTable(desk);
    auto* chart = new PackChart(desk);
    chart->setContentsMargins(12, 0, 12, 8);
    auto* facts = new QWidget;
    auto* factsColumn = new QVBoxLayout(facts);
    factsColumn->setContentsMargins({});
    factsColumn->addWidget(table, 1);
    auto* useOrder = new QPushButton(tr("&Use This Order"));
    useOrder->setObjectName("useOrderButton");
    useOrder->setAutoDefault(false);
    useOrder->setToolTip(tr("Puts the levels of each chapter in the order of the table."));
    connect(useOrder, &QPushButton::clicked, this,
            [table, &desk] { desk.selection.reorder(table->sortedRows()); });
    auto* orderRow = new QHBoxLayout;
    orderRow->setContentsMargins(12, 0, 12, 0);
    orderRow->addWidget(useOrder, 0, Qt::AlignRight);
    factsColumn->addLayout(orderRow);
    factsColumn->addWidget(chart);
    m_tabs->addTab(m_pictures, tr("&Pictures"));
    m_tabs->addTab(facts, tr("&Facts"));

    QToolBar* bar = makeToolBar(tr("Pack commands"));
    for (QAction* action : buttons)
        addButton(*bar, action, Qt::ToolButtonTextBesideIcon);
    addSpring(*bar);
    QUndoStack* history = &desk.document.history();
    addButton(*bar, makeAction(this, {"overview-undo", tr("&Undo"), "undo", standardKeys(QKeySequence::Undo)},
                               [history] { history->undo(); }));
    addButton(*bar, makeAction(this,
                               {"overview-redo", tr("&Redo"), "redo",
                                standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y)},
                               [history] { history->redo(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar);
    column->addWidget(m_tabs, 1);

    m_tabs->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tabs, &QWidget::customContextMenuRequested, this,
            [this, &menu](QPoint point) { menu.popup(m_tabs->mapToGlobal(point)); });
    connect(m_pictures, &PackList::opened, this, &QDialog::accept);
    connect(table, &FactsTable::activated, this, &QDialog::accept);
    m_pictures->setFocus();
}

void PackOverview::rename() {
    m_tabs->setCurrentWidget(m_pictures);
    m_pictures->edit(m_pictures->currentIndex());
}

} // namespace bw
