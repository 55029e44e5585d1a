#include "editor/panels/pack_panel.h"

#include "core/families.h"
#include "editor/document/document.h"
#include "editor/panels/pack_list.h"
#include "editor/style/actions.h"
#include "editor/style/icons.h"
#include "editor/style/labels.h"
#include "editor/tools/family_editor.h"

#include <QBoxLayout>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

namespace bw {

PackPanel::PackPanel(Document& document, SolverSettings& settings, KnownVerdicts& known, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_solver(document, settings, known),
      m_list(new PackList(document, settings, known)),
      m_menu(new QMenu(tr("&Pack"), this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addWidget(makeProgress());
    column->addWidget(makeRule());
    column->addWidget(makeCommands());

    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_menu->popup(m_list->mapToGlobal(point)); });
    connect(m_list, &PackList::moveWanted, this, &PackPanel::moveLevel);
    connect(m_list, &PackList::deleteWanted, this, &PackPanel::deleteLevel);
}

QWidget* PackPanel::makeCommands() {
    QMenu* addMenu = m_menu->addMenu(icon("add"), tr("&Add Level"));
    for (const std::string_view kind : familyKinds) {
        const FamilyEditor& family = familyEditorFor(kind);
        QAction* add = makeAction(
            this, {"add-" + QLatin1StringView(kind.data(), qsizetype(kind.size())), family.levelName()},
            [this, &family] {
                m_document.insertLevels({family.blankLevel()}, tr("Add Level"));
                Q_EMIT blankLevelAdded();
            });
        add->setIcon(family.levelIcon());
        addMenu->addAction(add);
    }
    const auto command = [this](const ActionInfo& info, std::function<void()> run) {
        QAction* action = makeAction(this, info, std::move(run));
        m_menu->addAction(action);
        return action;
    };
    const auto index = [this] { return m_document.currentIndex(); };

    QAction* duplicate =
        command({"duplicate-level", tr("D&uplicate Level"), "duplicate", {Qt::CTRL | Qt::Key_D}},
                [this] { duplicateLevel(); });
    command({"rename-level", tr("&Rename Level"), {}, {Qt::Key_F2}}, [this] {
        show();
        m_list->edit(m_list->currentIndex());
    });
    QAction* remove = command({"delete-level", tr("&Delete Level"), "delete"}, [this] { deleteLevel(); });
    m_menu->addSeparator();
    QAction* previous = command({"previous-level", tr("&Previous Level"), {}, {Qt::CTRL | Qt::Key_PageUp}},
                                [=, this] { m_document.setCurrentIndex(index() - 1); });
    QAction* next = command({"next-level", tr("&Next Level"), {}, {Qt::CTRL | Qt::Key_PageDown}},
                            [=, this] { m_document.setCurrentIndex(index() + 1); });
    QAction* up =
        command({"move-level-up", tr("Move Level Up"), "move-up", {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp}},
                [=, this] { moveLevel(index() - 1); });
    QAction* down = command(
        {"move-level-down", tr("Move Level Down"), "move-down", {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown}},
        [=, this] { moveLevel(index() + 1); });
    m_menu->addSeparator();
    QAction* solveAll = command({"solve-all", tr("&Solve All"), "solve"}, [this] { m_solver.start(false); });
    command({"record-pars", tr("Solve All and Record Par")}, [this] { m_solver.start(true); });

    const auto enable = [=, this] {
        remove->setEnabled(m_document.levelCount() > 1);
        for (QAction* action : {previous, up})
            action->setEnabled(index() > 0);
        for (QAction* action : {next, down})
            action->setEnabled(index() + 1 < m_document.levelCount());
    };
    connect(&m_document, &Document::levelSwitched, this, enable);
    enable();

    QToolBar* bar = makeToolBar(tr("Pack commands"), 18);
    addButton(*bar, addMenu->menuAction())->setPopupMode(QToolButton::InstantPopup);
    for (QAction* action : {duplicate, remove, up, down})
        addButton(*bar, action);
    addSpring(*bar);
    addButton(*bar, solveAll);
    return bar;
}

QWidget* PackPanel::makeProgress() {
    auto* bar = new QProgressBar;
    bar->setFormat(QStringLiteral("%v / %m"));
    bar->setAccessibleName(tr("Levels solved"));
    auto* stop = new QPushButton(tr("Stop"));
    auto* progress = new QWidget;
    auto* row = new QHBoxLayout(progress);
    row->setContentsMargins(6, 6, 6, 6);
    row->addWidget(bar, 1);
    row->addWidget(stop);
    progress->hide();

    connect(stop, &QPushButton::clicked, &m_solver, &PackSolver::stop);
    connect(&m_solver, &PackSolver::progressed, progress, [=](int done, int total) {
        bar->setMaximum(total);
        bar->setValue(done);
        progress->show();
    });
    connect(&m_solver, &PackSolver::ended, this, [this, progress](const QString& summary) {
        progress->hide();
        if (!summary.isEmpty())
            Q_EMIT notice(summary);
    });
    return progress;
}

void PackPanel::duplicateLevel() {
    const std::shared_ptr<Level> copy = m_document.level()->clone();
    if (std::string& title = copy->annotations.description.title; !title.empty())
        title = tr("%1 (copy)").arg(QString::fromStdString(title)).toStdString();
    m_document.insertLevels({copy}, tr("Duplicate Level"));
}

void PackPanel::deleteLevel() {
    const int index = m_document.currentIndex();
    if (m_document.levelCount() > 1)
        m_document.splice(index, 1, {}, std::min(index, m_document.levelCount() - 2), tr("Delete Level"));
}

void PackPanel::moveLevel(int row) {
    const int from = m_document.currentIndex();
    if (row == from || row < 0 || row >= m_document.levelCount())
        return;
    const auto all = m_document.pack().levels.begin();
    const int first = std::min(from, row);
    std::vector<LevelPtr> levels(all + first, all + std::max(from, row) + 1);
    std::ranges::rotate(levels, from < row ? levels.begin() + 1 : levels.end() - 1);
    const int count = int(levels.size());
    m_document.splice(first, count, std::move(levels), row, tr("Move Level"));
}

} // namespace bw
