#include "editor/play/play_view.h"

#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/base/view/key_commands.h"
#include "editor/play/hint_finder.h"
#include "editor/play/play_stage.h"
#include "editor/render/drawing.h"

#include <QEvent>
#include <QLabel>

namespace bw {

using Offers = std::vector<NoticeBar::Offer>;

PlayView::PlayView(const SolverSettings& settings, SolveCache& cache, QWidget* parent)
    : QWidget(parent),
      m_hints(new HintFinder(settings, cache, this)),
      m_keys(new KeyCommands(this)),
      m_stage(new PlayStage),
      m_notice(new NoticeBar(m_stage)),
      m_title(makePlainLabel()),
      m_counter(new QLabel),
      m_instructions(new QLabel) {
    setObjectName(QStringLiteral("playView"));
    m_stage->setObjectName(QStringLiteral("playStage"));
    m_keys->watch(m_stage);
    setFocusProxy(m_stage);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeHeading());
    layout->addWidget(m_stage);
    layout->addLayout(makeBar());

    for (const Direction direction : allDirections)
        m_keys->add({arrowKeys[std::size_t(direction)]}, [this, direction] { steer(direction); });
    m_keys->add({Qt::Key_Space}, [this] { chooseNext(1); });
    m_keys->add({Qt::SHIFT | Qt::Key_Space}, [this] { chooseNext(-1); });
    m_keys->add({Qt::Key_Return, Qt::Key_Enter}, [this] {
        if (m_attempt && m_attempt->isWon())
            m_next->trigger();
    });

    connect(m_stage, &PlayStage::moveRequested, this, &PlayView::play);
    connect(m_hints, &HintFinder::searched, this, &PlayView::searchEnded);
    retranslate();
}

QLayout* PlayView::makeHeading() {
    auto* line = new QHBoxLayout;
    line->setContentsMargins(8, 3, 8, 3);
    line->setSpacing(10);
    m_title->setObjectName(QStringLiteral("playTitle"));
    m_title->setAlignment(Qt::AlignCenter);
    m_title->setMinimumWidth(fontMetrics().height() * 14);
    embolden(*m_title);
    line->addStretch();
    m_previous =
        m_keys->addButton(line, "previousLevelButton", "step-back", {}, [this] { Q_EMIT levelWanted(-1); });
    line->addWidget(m_title);
    m_next =
        m_keys->addButton(line, "nextLevelButton", "step-forward", {}, [this] { Q_EMIT levelWanted(1); });
    line->addStretch();
    m_previous->setEnabled(false);
    m_next->setEnabled(false);
    return line;
}

QLayout* PlayView::makeBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 8, 6);
    bar->setSpacing(2);
    m_counter->setObjectName(QStringLiteral("playCounter"));
    embolden(*m_counter);
    m_instructions->setObjectName(QStringLiteral("playInstructions"));
    m_instructions->setForegroundRole(QPalette::PlaceholderText);
    m_instructions->setAlignment(Qt::AlignCenter);
    m_instructions->setWordWrap(true);
    bar->addWidget(m_counter);
    bar->addSpacing(12);
    bar->addWidget(m_instructions, 1);
    bar->addSpacing(12);
    m_undo = m_keys->addButton(bar, "undoMoveButton", "undo", {QKeySequence::Undo, Qt::Key_Backspace},
                               [this] { undo(); });
    m_restart = m_keys->addButton(bar, "restartButton", "restart", {Qt::Key_R}, [this] { restart(); });
    m_blind = m_keys->addButton(
        bar, "blindButton", "blind", {},
        [this] {
            positionChanged();
            Q_EMIT blindChanged();
        },
        Qt::ToolButtonTextBesideIcon);
    m_blind->setCheckable(true);
    m_solve = m_keys->addButton(
        bar, "solveFromHereButton", "mode-solution", {}, [this] { solveFromHere(); },
        Qt::ToolButtonTextBesideIcon);
    m_hint = m_keys->addButton(
        bar, "hintButton", "hint", {Qt::Key_H}, [this] { askForHint(); }, Qt::ToolButtonTextBesideIcon);
    return bar;
}

void PlayView::retranslate() {
    m_keys->describe(m_previous, tr("Previous Level"));
    m_keys->describe(m_next, tr("Next Level"));
    m_keys->describe(m_blind, tr("Blind"));
    m_blind->setToolTip(tr("Play with no shortest length, no warnings and no hints"));
    m_keys->describe(m_solve, tr("Solve from here"));
    m_keys->describe(m_undo, tr("Undo the move"));
    m_keys->describe(m_restart, tr("Restart"));
    m_keys->describe(m_hint, tr("Hint"));
    m_stage->setAccessibleName(tr("Board"));
    refresh();
}

StageView* PlayView::stage() const {
    return m_stage;
}

void PlayView::setLevel(LevelPtr level) {
    const Diagnostics problems = level ? level->validate() : Diagnostics();
    const Diagnostic* fault = firstBlocker(problems);
    m_fault = fault ? std::optional(*fault) : std::nullopt;
    const bool playable = level && !fault;

    if (playable && m_attempt && m_attempt->level()->playsLike(*level) &&
        m_attempt->level()->countingMetric() == level->countingMetric()) {
        m_attempt->replaceLevel(level);
        m_stage->showLevel(std::move(level));
        refresh();
        return;
    }
    m_hints->reset();
    m_shortestFromStart.reset();
    m_attempt.reset();
    m_stage->begin(level, playable ? std::optional(level->startPosition()) : std::nullopt);
    if (playable)
        m_attempt.emplace(level, level->startPosition());
    positionChanged();
}

void PlayView::playFrom(const Position& position) {
    if (!m_attempt)
        return;
    m_attempt = Attempt(m_attempt->level(), position);
    m_stage->begin(m_attempt->level(), position);
    positionChanged();
}

void PlayView::setShortest(std::optional<Length> length) {
    m_shortestFromStart = length;
    refresh();
}

void PlayView::setPlace(const QString& title, bool hasPrevious, bool hasNext) {
    m_title->setText(m_title->fontMetrics().elidedText(title, Qt::ElideRight, fontMetrics().height() * 26));
    m_previous->setEnabled(hasPrevious);
    m_next->setEnabled(hasNext);
    refresh();
}

bool PlayView::isBlind() const {
    return m_blind->isChecked();
}

void PlayView::steer(Direction direction) {
    if (!isPlayable())
        return;
    const Level& level = *m_attempt->level();
    if (const auto move =
            controlsFor(level.kind()).step(level, m_attempt->position(), m_stage->held(), direction))
        play(*move);
}

void PlayView::chooseNext(int change) {
    if (!isPlayable())
        return;
    const Level& level = *m_attempt->level();
    std::vector<std::size_t> choices = controlsFor(level.kind()).choices(level, m_attempt->position());
    if (change < 0)
        std::ranges::reverse(choices);
    const auto held = std::ranges::find(choices, m_stage->held());
    if (!choices.empty())
        m_stage->hold(held == choices.end() || held + 1 == choices.end() ? choices.front() : *(held + 1));
}

void PlayView::play(const Move& move, std::size_t stepsShown) {
    const Level& level = *m_attempt->level();
    for (const Move& ahead : controlsFor(level.kind()).pushedAhead(level, m_attempt->position(), move)) {
        m_stage->animate(m_attempt->play(ahead, true));
        if (m_attempt->isWon())
            return positionChanged();
    }
    const Frame frame = m_attempt->play(move);
    m_stage->finish(frame, stepsShown);
    if (!frame.refusal)
        positionChanged();
    else if (const QString why = controlsFor(level.kind()).wordsFor(*frame.refusal); !why.isEmpty())
        m_notice->announce(NoticeBar::Tone::Note, why);
}

void PlayView::undo() {
    m_stage->animate(m_attempt->undo());
    while (m_attempt->isMidPush())
        m_stage->animate(m_attempt->undo());
    positionChanged();
}

void PlayView::restart() {
    // An attempt that began part way goes back there first, and then to the level's own start.
    playFrom(m_attempt->canUndo() ? Position(m_attempt->origin()) : m_attempt->level()->startPosition());
}

void PlayView::askForHint() {
    const Hint* hint = m_hints->hintAt(m_attempt->position());
    if (hint && hint->next && m_hintState == HintState::Answered)
        return play(Move(*hint->next));
    m_wantsWholeWay = false;
    searchHere();
}

void PlayView::solveFromHere() {
    m_wantsWholeWay = true;
    searchHere();
}

void PlayView::searchHere() {
    const HintState before = std::exchange(m_hintState, HintState::Searching);
    if (m_hints->hintAt(m_attempt->position()))
        return searchEnded();
    if (before != HintState::Searching)
        m_hints->searchForHint(m_attempt->level(), m_attempt->position(), before == HintState::Answered);
    refresh();
}

void PlayView::searchEnded() {
    if (m_hintState != HintState::Searching)
        return refresh();
    const Hint* hint = m_hints->hintAt(m_attempt->position());
    const bool showsWay = m_wantsWholeWay && hint && hint->next;
    m_hintState = showsWay ? HintState::Unasked : HintState::Answered;
    refresh();
    if (showsWay)
        Q_EMIT solvedFromHere(m_attempt->level()->startingAt(m_attempt->position()),
                              Moves(hint->way->end() - hint->remaining, hint->way->end()), hint->shortest);
}

void PlayView::positionChanged() {
    m_hintState = HintState::Unasked;
    lookAhead();
    refresh();
}

void PlayView::lookAhead() {
    if (!isPlayable() || !isVisible() || isBlind())
        return m_hints->cancel();
    // Where every move reverses, each position can be won if the first can.
    const bool reverses = m_attempt->level()->traits().isReversible;
    m_hints->glance(m_attempt->level(), reverses ? m_attempt->origin() : m_attempt->position());
}

std::optional<Length> PlayView::shortest() const {
    if (isBlind())
        return std::nullopt;
    const Hint* hint = m_hints->hintAt(m_attempt->origin());
    if (hint && hint->shortest)
        return hint->remaining;
    return m_attempt->isFromStart() ? m_shortestFromStart : std::nullopt;
}

void PlayView::refresh() {
    m_undo->setEnabled(m_attempt && m_attempt->canUndo());
    m_restart->setEnabled(m_attempt && (m_attempt->canUndo() || !m_attempt->isFromStart()));
    m_hint->setEnabled(isPlayable() && !isBlind());
    m_solve->setEnabled(m_hint->isEnabled());
    m_counter->clear();
    m_instructions->clear();
    if (m_attempt) {
        const QString count = lengthText(m_attempt->count(), m_attempt->level()->countingMetric());
        const QString against =
            m_attempt->isFromStart() ? tr("%1 · shortest %2") : tr("%1 · shortest from there %2");
        const std::optional<Length> best = shortest();
        m_counter->setText(best ? against.arg(count).arg(*best) : count);
        m_instructions->setText(controlsFor(m_attempt->level()->kind()).instructions(m_attempt->position()));
    }
    announce();
}

void PlayView::announce() {
    m_stage->setHint(std::nullopt);
    if (m_fault)
        return m_notice->announce(NoticeBar::Tone::Warning,
                                  tr("This level cannot be played yet. %1").arg(worded(m_fault->message)));
    if (!m_attempt)
        return m_notice->hide();
    if (m_attempt->isWon())
        return announceWin();

    const auto isLost = [this](const Position& position) {
        const Hint* hint = m_hints->hintAt(position);
        return hint && !hint->next && !isBlind();
    };
    if (isLost(m_attempt->origin()) && m_attempt->isFromStart())
        m_notice->announce(NoticeBar::Tone::Warning, tr("This level has no solution."));
    else if (isLost(m_attempt->origin()) || isLost(m_attempt->position()))
        m_notice->announce(NoticeBar::Tone::Warning, tr("The level can no longer be won from here."),
                           m_attempt->canUndo() ? Offers{{tr("Undo"), [this] { undo(); }}} : Offers());
    else if (m_hintState != HintState::Unasked)
        announceHint();
    else
        introduce();
}

void PlayView::introduce() {
    constexpr qsizetype longestShown = 160;
    const QString notes = plainLine(m_attempt->level()->annotations.description.notes);
    if (notes.isEmpty() || m_attempt->canUndo())
        return m_notice->hide();
    m_notice->announce(NoticeBar::Tone::Note,
                       notes.size() > longestShown ? notes.left(longestShown) + u'…' : notes);
}

void PlayView::announceWin() {
    const Level& level = *m_attempt->level();
    const Moves moves = m_attempt->moves();
    const QString length = lengthText(Length(moves.size()), level.countingMetric());
    const std::optional<Length> best = shortest();
    QString text = tr("Solved in %1!").arg(length);
    if (best == Length(moves.size()))
        text = tr("Solved in %1. Nobody can do better!").arg(length);
    else if (best)
        text = tr("Solved in %1! It can be done in %2.").arg(length).arg(*best);

    const StoredSolution& stored = level.annotations.solution;
    Offers offers;
    if (m_attempt->isFromStart() && !moves.empty() && (!stored || stored->moves != moves))
        offers.push_back({tr("Store as the solution"), [this, moves] { Q_EMIT storeSolution(moves); }});
    if (moves.size() > 1 && best != Length(moves.size()) && !isBlind() &&
        level.canStartAt(m_attempt->origin()))
        offers.push_back({tr("Shorten"), [this, moves] {
                              const LevelPtr& played = m_attempt->level();
                              Q_EMIT shorten(
                                  m_attempt->isFromStart() ? played : played->startingAt(m_attempt->origin()),
                                  moves);
                          }});
    if (m_next->isEnabled())
        offers.push_back({tr("Next Level"), [this] { m_next->trigger(); }});
    m_notice->announce(NoticeBar::Tone::Success, text, std::move(offers));
}

void PlayView::announceHint() {
    const Hint* hint = m_hints->hintAt(m_attempt->position());
    if (m_hintState == HintState::Searching)
        return m_notice->announce(NoticeBar::Tone::Hint, tr("Looking for a way…"),
                                  {{tr("Cancel"), [this] { positionChanged(); }}});
    if (!hint)
        return m_notice->announce(NoticeBar::Tone::Hint,
                                  tr("No way was found within the limits, but there may be one."),
                                  {{tr("Search longer"), [this] { searchHere(); }}});
    const QString text = hint->shortest ? tr("%1 (%2 to go).") : tr("%1 (%2 to go, not proven shortest).");
    m_notice->announce(NoticeBar::Tone::Hint,
                       text.arg(m_stage->scene()->moveInWords(*hint->next),
                                lengthText(hint->remaining, m_attempt->level()->countingMetric())),
                       {{tr("Play it"), [this] { askForHint(); }}});
    m_stage->setHint(hint->next);
}

void PlayView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void PlayView::showEvent(QShowEvent* /*event*/) {
    positionChanged();
}

void PlayView::hideEvent(QHideEvent* /*event*/) {
    m_hints->cancel();
}

} // namespace bw
