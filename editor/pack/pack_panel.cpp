#include "editor/pack/pack_panel.h"

#include "core/families.h"
#include "editor/base/style/actions.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/document/document.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/pack/level_comparison.h"
#include "editor/pack/pack_list.h"
#include "editor/pack/pack_overview.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace bw {
namespace {

QWidget* makeHistoryPanel(QUndoStack& history) {
    auto* steps = new QUndoView(&history);
    steps->setAccessibleName(PackPanel::tr("History"));
    steps->setEmptyLabel(PackPanel::tr("As opened"));
    steps->setCleanIcon(icon("save"));
    steps->setIconSize({14, 14});
    steps->setSpacing(2);
    steps->setFrameShape(QFrame::NoFrame);
    // The view has no size to scroll in until it is first shown.
    QObject::connect(
        steps->verticalScrollBar(), &QScrollBar::rangeChanged, steps,
        [steps] { steps->scrollTo(steps->currentIndex()); }, Qt::QueuedConnection);
    QLabel* heading = makePlainLabel(PackPanel::tr("History"));
    heading->setMargin(6);
    embolden(*heading);
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(steps);
    return panel;
}

} // namespace

PackPanel::PackPanel(const DesignDesk& desk, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_solver(desk.document, desk.settings, desk.cache),
      m_list(new PackList(m_desk, LevelCard::Look::Small)),
      m_history(makeHistoryPanel(desk.document.history())),
      m_menu(new QMenu(tr("&Pack"), this)) {
    addLevelCommands();
    addOrderCommands();
    addPackCommands();
    auto* lists = new QSplitter(Qt::Vertical);
    lists->addWidget(m_list);
    lists->addWidget(m_history);
    lists->setChildrenCollapsible(false);
    lists->setSizes({400, 180});
    m_history->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(lists, 1);
    column->addWidget(makeProgress());
    column->addWidget(makeRule());
    column->addWidget(makeButtons());

    m_list->setAccessibleName(tr("Levels"));
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this](QPoint point) { m_menu->popup(m_list->mapToGlobal(point)); });
    connect(&desk.document, &Document::changed, this, &PackPanel::enableCommands);
    connect(&m_desk.selection, &QItemSelectionModel::selectionChanged, this, &PackPanel::enableCommands);
    connect(&desk.document, &Document::levelSwitched, this, &PackPanel::enableCommands);
    enableCommands();
}

PackPanel::~PackPanel() {
    // The views must not outlive the desk.
    delete m_overview;
    delete m_list;
}

QAction* PackPanel::addCommand(const ActionInfo& info, std::function<void()> run) {
    QAction* action = makeAction(this, info, std::move(run));
    m_menu->addAction(action);
    return action;
}

QAction* PackPanel::command(const char* id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void PackPanel::addLevelCommands() {
    QMenu* addMenu = m_menu->addMenu(icon("add"), tr("&Add Level"));
    for (const std::string_view kind : familyKinds) {
        const FamilyEditor& family = familyEditorFor(kind);
        QAction* add = makeAction(
            this, {"add-" + QLatin1StringView(kind.data(), qsizetype(kind.size())), family.levelName()},
            [this, &family] {
                const Level& inHand = *m_desk.document.level();
                const bool isAlike = &familyEditorFor(inHand.kind()) == &family;
                m_desk.document.insertLevels({isAlike ? family.blankLike(inHand) : family.blankLevel()},
                                             tr("Add Level"));
                Q_EMIT blankLevelAdded();
            });
        add->setIcon(family.levelIcon());
        addMenu->addAction(add);
    }
    PackSelection* chosen = &m_desk.selection;
    addCommand({"duplicate-level", tr("D&uplicate Level"), "duplicate", {Qt::CTRL | Qt::Key_D}},
               [chosen] { chosen->duplicate(false); });
    addCommand({"duplicate-as-draft", tr("Duplicate as Dra&ft"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
               [chosen] { chosen->duplicate(true); });
    addCommand({"delete-level", tr("&Delete Level"), "delete"}, [chosen] { chosen->remove(); });
    m_menu->addSeparator();
    addCommand({"rename-level", tr("&Rename Level"), {}, {Qt::Key_F2}}, [this] { rename(); });
    addCommand({"set-chapter", tr("&Chapter…"), "chapter"}, [this] { askForChapter(); });
    addCommand({"draft", tr("Draf&t"), "draft"}, [this, chosen] {
        chosen->setDraft(command("draft")->isChecked());
    })->setCheckable(true);
    addCommand({"copy-level-id", tr("Copy Level &ID")}, [this, chosen] {
        const QStringList ids = chosen->giveIds();
        QGuiApplication::clipboard()->setText(ids.join(u'\n'));
        Q_EMIT notice(tr("On the clipboard: %1").arg(ids.join(u' ').left(80)));
    });
    m_menu->addSeparator();
}

void PackPanel::addOrderCommands() {
    Document* document = &m_desk.document;
    addCommand({"previous-level", tr("&Previous Level"), {}, {Qt::CTRL | Qt::Key_PageUp}},
               [document] { document->setCurrentIndex(document->currentIndex() - 1); });
    addCommand({"next-level", tr("&Next Level"), {}, {Qt::CTRL | Qt::Key_PageDown}},
               [document] { document->setCurrentIndex(document->currentIndex() + 1); });
    addCommand({"move-level-up", tr("Move Level Up"), "move-up", {Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp}},
               [this] { m_desk.selection.step(-1); });
    addCommand(
        {"move-level-down", tr("Move Level Down"), "move-down", {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown}},
        [this] { m_desk.selection.step(1); });
    m_menu->addSeparator();
}

void PackPanel::addPackCommands() {
    addCommand({"pack-overview", tr("&Overview"), "overview", {Qt::CTRL | Qt::Key_4}},
               [this] { showOverview(); });
    addCommand({"compare-levels", tr("Co&mpare Two Levels"), "compare"}, [this] { compare(); });
    addCommand({"show-history", tr("&History"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_H}}, [this] {
        m_history->setVisible(command("show-history")->isChecked());
        if (!m_history->isHidden())
            show();
    })->setCheckable(true);
    m_menu->addSeparator();
    addCommand({"solve-all", tr("&Solve All"), "solve"},
               [this] { m_solver.start(PackSolver::Record::Nothing); });
    addCommand({"record-pars", tr("Solve All and Record Par")},
               [this] { m_solver.start(PackSolver::Record::Par); });
    addCommand({"store-solutions", tr("Solve All and Store Solutions")},
               [this] { m_solver.start(PackSolver::Record::ParAndSolution); });
}

void PackPanel::enableCommands() {
    if (m_desk.model.isChanging())
        return;
    const Document& document = m_desk.document;
    const std::vector<int> rows = m_desk.selection.rows();
    const int last = document.levelCount() - 1;
    command("delete-level")->setEnabled(int(rows.size()) <= last);
    command("previous-level")->setEnabled(document.currentIndex() > 0);
    command("next-level")->setEnabled(document.currentIndex() < last);
    command("move-level-up")->setEnabled(rows.front() > 0);
    command("move-level-down")->setEnabled(rows.back() < last);
    command("compare-levels")->setEnabled(rows.size() == 2 || (rows.size() == 1 && rows.front() > 0));
    command("draft")->setChecked(
        std::ranges::all_of(rows, [&](int row) { return document.levelAt(row)->annotations.isDraft; }));
}

QWidget* PackPanel::makeButtons() {
    QToolBar* bar = makeToolBar(tr("Pack commands"), 18);
    addButton(*bar, m_menu->actions().constFirst())->setPopupMode(QToolButton::InstantPopup);
    for (const char* id : {"duplicate-level", "delete-level", "move-level-up", "move-level-down"})
        addButton(*bar, command(id));
    addSpring(*bar);
    addButton(*bar, command("pack-overview"));
    addButton(*bar, command("solve-all"));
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

QWidget* PackPanel::makeIntentFlag() {
    auto* sign = new QLabel;
    sign->setPixmap(icon("verdict-warning").pixmap(18));
    QLabel* words = makePlainLabel();
    words->setObjectName("intent-flag");
    auto* flag = new QWidget;
    auto* row = new QHBoxLayout(flag);
    row->setContentsMargins({});
    row->addWidget(sign);
    row->addWidget(words);
    flag->hide();
    const auto refresh = [this, flag, words] {
        constexpr int widest = 360;
        const QStringList broken = m_desk.facts.brokenIntents(m_desk.document.level());
        words->setText(words->fontMetrics().elidedText(tr("Intent fails: %1").arg(broken.join("; ")),
                                                       Qt::ElideRight, widest));
        flag->setToolTip(plainToolTip(broken.join(u'\n')));
        flag->setHidden(broken.isEmpty());
    };
    connect(&m_desk.facts, &PackFacts::changed, flag, refresh);
    QTimer::singleShot(0, flag, refresh);
    return flag;
}

QWidget* PackPanel::frontWindow() {
    return m_overview && m_overview->isActiveWindow() ? m_overview.data() : static_cast<QWidget*>(this);
}

void PackPanel::rename() {
    if (frontWindow() != this)
        return m_overview->rename();
    show();
    m_list->edit(m_list->currentIndex());
}

void PackPanel::askForChapter() {
    QStringList chapters{QString::fromStdString(m_desk.document.level()->annotations.chapter)};
    for (const LevelPtr& level : m_desk.document.pack().levels)
        chapters << QString::fromStdString(level->annotations.chapter);
    chapters.removeDuplicates();
    bool accepted = false;
    const QString name =
        QInputDialog::getItem(frontWindow(), tr("Chapter"), tr("The chapter's name, or nothing for none"),
                              chapters, 0, true, &accepted);
    if (accepted)
        m_desk.selection.setChapter(name.trimmed().toStdString());
}

/// A lone level is compared with the one before it, which is where a copy's original lies.
void PackPanel::compare() {
    const std::vector<int> rows = m_desk.selection.rows();
    const auto sideOf = [this](int row) {
        const QModelIndex index = m_desk.model.index(row);
        return ComparedLevel{m_desk.document.levelAt(row), index.data().toString() + QStringLiteral("   ") +
                                                               index.data(PackModel::lengthRole).toString()};
    };
    showComparison(sideOf(rows.front() - int(rows.size() == 1)), sideOf(rows.back()), frontWindow());
}

void PackPanel::showOverview() {
    if (frontWindow() != this)
        return m_overview->accept();
    if (!m_overview) {
        QList<QAction*> buttons;
        for (const char* id : {"set-chapter", "draft", "compare-levels", "duplicate-level", "delete-level"})
            buttons << command(id);
        m_overview = new PackOverview(m_desk, *m_menu, buttons, this);
    }
    m_overview->show();
    m_overview->raise();
    m_overview->activateWindow();
}

} // namespace bw
