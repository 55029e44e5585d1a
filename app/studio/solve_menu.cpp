#include "app/studio/dialogs.h"
#include "app/studio/main_window.h"
#include "app/studio/menus.h"
#include "app/studio/workbench.h"
#include "core/io/wording.h"
#include "editor/edit/inspector/remarks_bar.h"
#include "editor/edit/inspector/verdict_bar.h"
#include "editor/pack/compare_dialog.h"
#include "editor/render/move_caption.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bw {

void Menus::buildSolveMenu() {
    LiveVerdict* live = &m_session.verdict;
    ModeStack* modes = &m_workbench.modes();
    QMenu* menu = addMenu(tr("&Solve"));

    const auto showSolution = [modes] { modes->setMode(Mode::Solution); };
    QAction* solve =
        add(menu, {"solve", tr("&Solve"), "solve", {Qt::CTRL | Qt::Key_Return, Qt::Key_F6}}, [=] {
            if (live->verdict() && live->verdict()->optimal)
                showSolution();
            else
                live->solveFully();
        });
    QAction* cancel = add(menu, {"cancel-search", tr("&Cancel"), {}, {Qt::CTRL | Qt::Key_Period}},
                          [live] { live->stop(); });
    menu->addSeparator();
    QAction* store = add(menu, {"store-solution", tr("S&tore Solution")}, [this, modes] {
        if (const std::optional<Solution> solution = modes->bestSolution())
            storeSolution(*solution);
    });
    QAction* replay =
        add(menu, {"replay-stored", tr("&Replay Stored Solution")}, [this] { replayStoredSolution(); });
    QAction* copy = add(menu, {"copy-solution", tr("C&opy Solution as Text")}, [this, modes] {
        const ModeStack::WayOn* way = modes->wayOn();
        if (const std::optional<Solution> solution =
                way ? Solution{way->verdict.metric, way->verdict.moves, {}} : modes->bestSolution()) {
            QGuiApplication::clipboard()->setText(Captions::solution(
                way ? way->level : m_session.document.level(), solution->moves, solution->metric));
            m_workbench.notify(tr("The solution is on the clipboard."));
        }
    });
    menu->addSeparator();
    add(menu, {"replay-pasted", tr("Replay &Pasted Moves")}, [this, modes] {
        if (const std::optional<Diagnostic> why = modes->replayTyped(QGuiApplication::clipboard()->text()))
            m_workbench.notify(worded(why->message));
    });
    add(menu, {"watch-search", tr("&Watch the Search")}, [modes] { modes->watchSearch(); });
    add(menu, {"compare-program", tr("Test &My POJ 3322 Program…")}, [this, modes] {
        auto* dialog = m_workbench.findChild<CompareDialog*>();
        if (!dialog) {
            dialog = new CompareDialog(&m_workbench);
            connect(dialog, &CompareDialog::caseChosen, this,
                    [this, modes](const std::vector<LevelPtr>& levels, bool isSolvable) {
                        m_session.document.insertLevels(levels, tr("Add Levels"));
                        isSolvable ? modes->setMode(Mode::Solution) : modes->watchSearch();
                        m_workbench.remarks().setRemarks(
                            {QString::fromStdString(levels.front()->annotations.description.notes)});
                    });
        }
        dialog->open();
    });
    menu->addSeparator();
    add(menu, {"solver-settings", tr("Solver S&ettings…"), {}, standardKeys(QKeySequence::Preferences)},
        [this] {
            if (const std::optional<SolverLimits> limits =
                    Dialogs::askForLimits(&m_window, m_session.settings.limits())) {
                m_session.settings.setLimits(*limits);
                m_session.preferences.setLimits(*limits);
            }
        })
        ->setMenuRole(QAction::PreferencesRole);

    const auto refresh = [=, this] {
        const std::optional<Verdict>& verdict = live->verdict();
        const StoredSolution& stored = m_session.document.level()->annotations.solution;
        const bool solved = verdict && verdict->status == Status::Solved;
        solve->setEnabled(live->isSearching() ? !live->isFull()
                                              : solved || (verdict && verdict->status == Status::Limit));
        cancel->setEnabled(live->isSearching());
        store->setEnabled(solved && (!stored || stored->moves != verdict->moves));
        replay->setEnabled(stored && !firstBlocker(live->problems()));
        copy->setEnabled(solved || replay->isEnabled() || modes->wayOn());
    };
    connect(modes, &ModeStack::modeChanged, this, refresh);
    connect(live, &LiveVerdict::changed, this, refresh);
    refresh();
    m_workbench.verdictBar().addCommand(store);
    m_workbench.verdictBar().addCommand(cancel);
    m_workbench.verdictBar().addCommand(solve);

    connect(live, &LiveVerdict::fullSearchEnded, this, [=] {
        if (live->verdict()->status == Status::Solved && modes->mode() == Mode::Edit &&
            modes->isAncestorOf(modes->window()->focusWidget()))
            showSolution();
    });
    connect(modes, &ModeStack::runOffered, this, [this](const Moves& moves) {
        storeSolution({m_session.document.level()->countingMetric(), moves, {}});
    });
}

void Menus::storeSolution(const Solution& solution) {
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    m_session.document.annotate(
        [&](Annotations& annotations) {
            annotations.solution = solution;
            if (verdict && verdict->optimal)
                annotations.par.lengths[verdict->metric] = verdict->length;
        },
        tr("Store Solution"));
    m_workbench.notify(tr("The solution is stored in the level."));
}

void Menus::replayStoredSolution() {
    const LevelPtr& level = m_session.document.level();
    const Solution& stored = *level->annotations.solution;
    const std::optional<Diagnostic> fault = faultInSolution(*level, stored.moves, stored.metric);
    m_workbench.modes().replay(
        level, stored.moves,
        fault ? tr("The stored solution does not hold. %1").arg(worded(fault->message))
              : tr("The stored solution: %1").arg(lengthText(Length(stored.moves.size()), stored.metric)));
}

} // namespace bw
