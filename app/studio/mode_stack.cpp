#include "app/studio/mode_stack.h"

#include "app/studio/session.h"
#include "core/io/attempt.h"
#include "core/io/wording.h"
#include "editor/base/view/stage_view.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/canvas/level_editor.h"
#include "editor/play/play_view.h"
#include "editor/play/replay/solution_page.h"
#include "editor/render/drawing.h"

namespace bw {

ModeStack::ModeStack(Session& session, QWidget* parent)
    : QStackedWidget(parent),
      m_session(session),
      m_editor(new LevelEditor(session.document)),
      m_player(new PlayView(session.settings, session.cache)),
      m_solution(new SolutionPage(session.settings)) {
    addWidget(m_editor);
    addWidget(m_player);
    addWidget(m_solution);

    // The verdict's signal follows every change of level, so the views never pair a level with stale moves.
    connect(&session.verdict, &LiveVerdict::changed, this, &ModeStack::follow);
    connect(&session.document, &Document::levelSwitched, this, [this] { m_player->setLevel(nullptr); });
    connect(&session.document, &Document::levelChanged, this, [this] {
        if (std::exchange(m_guest, nullptr))
            follow();
    });
    connect(m_solution, &SolutionPage::searchToggled, this,
            [this](bool wanted) { wanted ? watchSearch() : setMode(Mode::Solution); });
    connect(m_solution, &SolutionPage::shortening, this, [this](const LevelPtr& level) { m_guest = level; });
    connect(m_solution, &SolutionPage::methodChosen, this, [this] { setMode(Mode::Solution); });
    connect(m_solution, &SolutionPage::storeSolution, this, &ModeStack::offerRun);
    connect(m_solution, &SolutionPage::playFromHere, this, [this](const Position& position) {
        playFrom(m_guest ? m_guest : m_session.document.level(), position);
    });
    connect(&m_editor->canvas().gestures(), &GestureTracker::refused, this, &ModeStack::notice);
    connectPlayer();
    follow();
}

void ModeStack::connectPlayer() {
    connect(m_player, &PlayView::storeSolution, this, &ModeStack::offerRun);
    connect(m_player, &PlayView::shorten, this, [this](const LevelPtr& level, const Moves& moves) {
        replay(level, moves, {});
        m_solution->shorten();
    });
    connect(m_player, &PlayView::levelWanted, this, [this](int change) {
        m_session.document.setCurrentIndex(neighbour(change).value_or(m_session.document.currentIndex()));
    });
    connect(m_player, &PlayView::solvedFromHere, this,
            [this](const LevelPtr& level, const Moves& moves, bool isShortest) {
                m_wayOn = {level, Verdict::shortest(Length(moves.size()), moves)};
                m_wayOn.verdict.metric = level->countingMetric();
                m_wayOn.verdict.optimal = isShortest;
                m_wayOn.verdict.lowerBound = isShortest ? Length(moves.size()) : 1;
                m_solution->showLevelOnly(level, {}); // The same moves would stay where they were left.
                const QString caption = isShortest
                                            ? tr("A shortest way on from your position: %1")
                                            : tr("A way on from your position, not proven shortest: %1");
                replay(level, moves, caption.arg(lengthText(Length(moves.size()), level->countingMetric())),
                       isShortest);
            });
    connect(m_player, &PlayView::blindChanged, this, &ModeStack::blindChanged);
}

void ModeStack::offerRun(const Moves& moves) {
    if (m_guest && !m_guest->playsLike(*m_session.document.level()))
        Q_EMIT notice(
            tr("This run did not begin at the start of a level in the pack, so it cannot be stored."));
    else
        Q_EMIT runOffered(moves);
}

std::optional<int> ModeStack::neighbour(int change) const {
    const Document& document = m_session.document;
    for (int index = document.currentIndex() + change; index >= 0 && index < document.levelCount();
         index += change)
        if (!document.levelAt(index)->annotations.isDraft)
            return index;
    return std::nullopt;
}

bool ModeStack::isBlind() const {
    return mode() == Mode::Play && m_player->isBlind();
}

SceneView& ModeStack::view() {
    if (mode() == Mode::Edit)
        return m_editor->canvas();
    return mode() == Mode::Play ? *m_player->stage() : m_solution->board();
}

QAction* ModeStack::routeToggle() const {
    return m_solution->routeToggle();
}

void ModeStack::setMode(Mode mode) {
    m_guest.reset();
    showPage(mode);
}

void ModeStack::replay(LevelPtr level, Moves moves, const QString& caption, bool isShortest) {
    m_guest = level;
    m_solution->showMoves(std::move(level), std::move(moves), caption, isShortest);
    showPage(Mode::Solution);
}

std::optional<Diagnostic> ModeStack::replayTyped(const QString& text) {
    if (const Diagnostic* fault = firstBlocker(m_session.verdict.problems()))
        return *fault;
    const Result<Moves> moves = readAttempt(*m_session.document.level(), text.toStdString());
    if (!moves)
        return moves.failure();
    if (moves->empty())
        return error(phrase("no-moves-pasted", "Copy some moves first, such as LDDRU or A RD."));
    m_guest = m_session.document.level();
    showPage(Mode::Solution);
    m_solution->showAttempt(m_guest, *moves);
    return std::nullopt;
}

void ModeStack::watchSearch() {
    m_guest = m_session.document.level();
    m_solution->showSearch(m_guest);
    showPage(Mode::Solution);
}

void ModeStack::playFrom(LevelPtr level, const Position& position) {
    m_guest = level->playsLike(*m_session.document.level()) ? nullptr : std::move(level);
    showPage(Mode::Play);
    m_player->playFrom(position);
}

std::optional<Solution> ModeStack::bestSolution() const {
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    if (verdict && verdict->status == Status::Solved)
        return Solution{verdict->metric, verdict->moves, {}};
    const Level& level = *m_session.document.level();
    const StoredSolution& stored = level.annotations.solution;
    if (!stored || firstBlocker(m_session.verdict.problems()) ||
        faultInSolution(level, stored->moves, stored->metric))
        return std::nullopt;
    return *stored;
}

const ModeStack::WayOn* ModeStack::wayOn() const {
    return mode() == Mode::Solution && m_guest && m_guest == m_wayOn.level ? &m_wayOn : nullptr;
}

void ModeStack::showPage(Mode mode) {
    // Focus would otherwise pass to a neighbouring panel as its page is hidden.
    setFocus();
    setCurrentIndex(int(mode));
    follow();
    currentWidget()->setFocus();
    Q_EMIT modeChanged(mode);
}

void ModeStack::follow() {
    m_editor->canvas().markProblems(m_session.verdict.problems());
    if (mode() == Mode::Solution) {
        if (!m_guest && !m_solution->showsSteps(m_session.document.level()))
            followSolution();
        m_solution->offerMethods(*m_session.document.level());
    }
    if (mode() == Mode::Play)
        followPlay();
}

void ModeStack::followPlay() {
    const Document& document = m_session.document;
    QString title = plainLine(document.level()->annotations.description.title);
    const auto upToThis = std::span(document.pack().levels).first(std::size_t(document.currentIndex()) + 1);
    const auto isNumbered = [](const LevelPtr& level) { return !level->annotations.isDraft; };
    if (title.isEmpty() && isNumbered(document.level()))
        title = tr("Level %1").arg(std::ranges::count_if(upToThis, isNumbered));
    m_player->setPlace(title, neighbour(-1).has_value(), neighbour(1).has_value());
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    m_player->setLevel(m_guest ? m_guest : m_session.document.level());
    m_player->setShortest(!m_guest && verdict && verdict->optimal ? verdict->length : std::nullopt);
}

void ModeStack::followSolution() {
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    std::optional<Solution> solution = bestSolution();
    if (!solution) {
        QString why = tr("Searching…");
        if (verdict)
            why = verdict->status == Status::Limit ? tr("No solution yet. Solve searches further.")
                                                   : tr("There is no solution to show.");
        return m_solution->showLevelOnly(m_session.document.level(), why);
    }
    QString caption = tr("The stored solution: %1");
    if (verdict && verdict->status == Status::Solved)
        caption = verdict->optimal ? tr("A shortest solution: %1")
                                   : tr("A solution that is not proven shortest: %1");
    caption = caption.arg(lengthText(Length(solution->moves.size()), solution->metric));
    m_solution->showMoves(m_session.document.level(), std::move(solution->moves), caption,
                          verdict && verdict->optimal);
}

} // namespace bw
