#include "app/studio/design_menu.h"

#include "app/studio/workbench.h"
#include "core/io/wording.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/base/style/icons.h"
#include "editor/design/insight/insight_panel.h"
#include "editor/design/intents/intent_list.h"
#include "editor/design/intents/lock_tool.h"
#include "editor/design/map/map_dialog.h"
#include "editor/design/suggest/generator_dialog.h"
#include "editor/design/suggest/suggestion_dialog.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/inspector/form_fields.h"
#include "editor/edit/tools/tool_box.h"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace bw {
namespace {

/// Joins the design panels and dialogs to a workbench.
class DesignMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(bw::DesignMenu)

public:
    explicit DesignMenu(Workbench& workbench)
        : QObject(&workbench),
          m_workbench(workbench),
          m_desk{workbench.document(), workbench.liveVerdict(), workbench.solverSettings(),
                 workbench.solveCache()} {
        workbench.tools().addTool(std::make_unique<LockTool>());
        addInsightTab();
        workbench.designMenu().addSeparator();
        addDesignTab();
        workbench.canvas().addOverlay(new AnnotationOverlay(workbench.canvas(), this));
    }

private:
    void addInsightTab() {
        QAction* map =
            makeAction(this, {"map", tr("&Map of Positions…"), "map", {Qt::CTRL | Qt::SHIFT | Qt::Key_M}},
                       [this] { openMap(); });
        auto* panel = new InsightPanel(m_desk, m_workbench.canvas(), m_workbench.tools(), map);
        m_workbench.addTab(panel, tr("Insight"));
        m_workbench.designMenu().addActions(panel->overlayActions() << map);
        connect(panel, &InsightPanel::replayRequested, this, &DesignMenu::replay);
        ModeStack* modes = &m_workbench.modes();
        connect(panel, &InsightPanel::overlayChosen, this, [=, this](const QAction* action) {
            m_workbench.showTab(panel);
            if (action != panel->routeToggle() || modes->mode() != Mode::Solution)
                modes->setMode(Mode::Edit);
        });
        connect(panel->routeToggle(), &QAction::toggled, modes->routeToggle(), &QAction::setChecked);
        connect(modes->routeToggle(), &QAction::toggled, panel->routeToggle(), &QAction::setChecked);
    }

    void addDesignTab() {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        auto* panel = new QScrollArea;
        panel->setWidget(page);
        panel->setWidgetResizable(true);
        panel->setFrameShape(QFrame::NoFrame);
        panel->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_workbench.addTab(panel, tr("Design"));

        addSection(*page, tr("Suggestions"))->addRow(makeSuggestionButtons());
        auto* intents = new IntentList(m_desk, m_workbench.canvas().selection());
        addSection(*page, tr("Intents"))->addRow(intents);
        column->addStretch();
        m_workbench.designMenu().addMenu(intents->addMenu());

        connect(intents, &IntentList::replayRequested, this, &DesignMenu::replay);
        connect(intents, &IntentList::intentAdded, this, [this, panel] { m_workbench.showTab(panel); });
        // A broken intent shows on the tab, whichever page is in front.
        const auto flagFailures = [this, panel, intents] {
            QTabWidget& tabs = m_workbench.tabs();
            const bool fails = intents->failureCount() > 0;
            tabs.setTabIcon(tabs.indexOf(panel), fails ? icon("verdict-unsolvable") : QIcon());
            tabs.setTabToolTip(tabs.indexOf(panel), fails ? tr("An intent does not hold.") : QString());
        };
        connect(intents, &IntentList::checked, this, flagFailures);
    }

    QLayout* makeSuggestionButtons() {
        const auto suggesting = [this](SuggestionKind kind, const char* id, const QString& text) {
            return makeAction(this, {id, text, id}, [this, kind] { openSuggestions(kind); });
        };
        const QList<QAction*> actions{
            suggesting(SuggestionKind::Harden, "harden", tr("&Harden…")),
            suggesting(SuggestionKind::HardestStart, "hardest-start", tr("Hardest S&tart…")),
            suggesting(SuggestionKind::Arrange, "arrange", tr("Re&arrange…")),
            suggesting(SuggestionKind::Repair, "repair", tr("&Repair…")),
            suggesting(SuggestionKind::Simplify, "simplify", tr("&Simplify…")),
            makeAction(this, {"lock-cells", tr("&Lock Cells"), "lock"},
                       [this] {
                           m_workbench.modes().setMode(Mode::Edit);
                           m_workbench.tools().choose("lock");
                       }),
            makeAction(this, {"generate", tr("&Generate…"), "generate", {Qt::CTRL | Qt::SHIFT | Qt::Key_G}},
                       [this] { openGenerator(); })};
        m_workbench.designMenu().addActions(actions);
        m_workbench.designMenu().addSeparator();
        auto* grid = new QGridLayout;
        grid->setSpacing(4);
        for (int i = 0; i < actions.size(); ++i) {
            grid->addWidget(makeCommandButton(actions[i]), i / 2, i % 2, 1, i + 1 == actions.size() ? 2 : 1);
            grid->setColumnStretch(i % 2, 1);
        }
        return grid;
    }

    void replay(const Moves& moves, const QString& caption) {
        m_workbench.modes().replay(m_desk.document.level(), moves, caption);
    }

    /// Tells the user what is missing if the level in hand cannot be studied.
    bool admitLevel() {
        const std::optional<Diagnostic> blocker = blockerOf(*m_desk.document.level());
        if (blocker)
            m_workbench.notify(worded(blocker->message));
        return !blocker;
    }

    /// What a dialog finds is for one level, and must never land on another.
    void presentForLevel(QDialog* dialog) {
        connect(&m_desk.document, &Document::levelChanged, dialog, [dialog] {
            if (dialog->isVisible())
                dialog->reject();
        });
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    void adopt(const LevelPtr& level, const QString& stepName) {
        // Unlike `edit`, this keeps the par that came with the new level.
        const int index = m_desk.document.currentIndex();
        m_desk.document.splice(index, 1, {level}, index, stepName);
    }

    void openMap() {
        if (!admitLevel())
            return;
        auto* dialog = new MapDialog(m_desk.document.level(), m_desk.settings.options(), &m_workbench);
        connect(dialog, &MapDialog::playRequested, this, [this](const Position& position) {
            m_workbench.modes().playFrom(m_desk.document.level(), position);
        });
        connect(dialog, &MapDialog::startChosen, this,
                [this](const LevelPtr& level) { m_desk.document.edit(level, tr("Change Start")); });
        presentForLevel(dialog);
    }

    void openSuggestions(SuggestionKind kind) {
        if (!admitLevel())
            return;
        const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
        auto* dialog = new SuggestionDialog(kind, m_desk.document.level(),
                                            verdict && verdict->optimal ? verdict->length : std::nullopt,
                                            m_desk.settings.options(), &m_workbench);
        connect(dialog, &SuggestionDialog::applied, this,
                [this, kind](const LevelPtr& level) { adopt(level, SuggestionDialog::titleOf(kind)); });
        presentForLevel(dialog);
    }

    void openGenerator() {
        if (!m_generator) {
            m_generator = new GeneratorDialog(m_desk.document.level(), m_desk.settings, &m_workbench);
            connect(m_generator, &GeneratorDialog::levelsChosen, this,
                    [this](const std::vector<LevelPtr>& levels) {
                        m_desk.document.insertLevels(levels, tr("Generate Levels"));
                    });
        }
        m_generator->setOpenLevel(m_desk.document.level());
        m_generator->open();
    }

    Workbench& m_workbench;
    DesignDesk m_desk;
    GeneratorDialog* m_generator = nullptr;
};

} // namespace

void installDesignMenu(Workbench& workbench) {
    new DesignMenu(workbench);
}

} // namespace bw
