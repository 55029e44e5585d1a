#include "editor/play/play_view.h"

#include "core/io/wording.h"
#include "editor/painting/drawing.h"
#include "editor/painting/move_caption.h"
#include "editor/play/adviser.h"
#include "editor/play/notice_bar.h"
#include "editor/play/play_stage.h"
#include "editor/view/key_commands.h"

#include <QEvent>
#include <QLabel>

namespace bw {

PlayView::PlayView(const SolverSettings& settings, QWidget* parent)
    : QWidget(parent),
      m_adviser(new Adviser(settings, this)),
      m_keys(new KeyCommands(this)),
      m_stage(new PlayStage),
      m_notice(new NoticeBar(m_stage)),
      m_counter(new QLabel),
      m_instructions(new QLabel) {
    setObjectName(QStringLiteral("playView"));
    m_stage->setObjectName(QStringLiteral("playStage"));
    m_keys->watch(m_stage);
    setFocusProxy(m_stage);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_stage);
    layout->addLayout(makeBar());

    constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
    for (const Direction direction : allDirections)
        m_keys->add({arrowKeys[std::size_t(direction)]}, [this, direction] { steer(direction); });
    m_keys->add({Qt::Key_Space}, [this] { chooseNext(1); });
    m_keys->add({Qt::SHIFT | Qt::Key_Space}, [this] { chooseNext(-1); });

    connect(m_stage, &PlayStage::moveRequested, this, &PlayView::play);
    connect(m_adviser, &Adviser::searched, this, [this] {
        if (m_hintState == HintState::Searching)
            m_hintState = HintState::Answered;
        refresh();
    });
    retranslate();
}

QLayout* PlayView::makeBar() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(12, 6, 8, 6);
    bar->setSpacing(2);
    m_counter->setObjectName(QStringLiteral("playCounter"));
    QFont bold;
    bold.setBold(true);
    m_counter->setFont(bold);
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
    m_hint = m_keys->addButton(
        bar, "hintButton", "hint", {Qt::Key_H}, [this] { askForHint(); }, Qt::ToolButtonTextBesideIcon);
    return bar;
}

void PlayView::retranslate() {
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
    m_adviser->reset();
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

void PlayView::steer(Direction direction) {
    if (!isPlayable())
        return;
    const Level& level = *m_attempt->level();
    if (const auto move =
            controlsFor(level.kind()).step(level, m_attempt->position(), m_stage->held(), direction))
        play(*move, false);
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

void PlayView::play(const Move& move, bool carried) {
    const Frame frame = m_attempt->play(move);
    if (carried)
        m_stage->jumpTo(frame.to);
    else
        m_stage->animate(frame);
    if (!frame.refused)
        positionChanged();
}

void PlayView::undo() {
    m_stage->animate(m_attempt->undo());
    positionChanged();
}

void PlayView::restart() {
    // An attempt that began part way goes back there first, and then to the level's own start.
    playFrom(m_attempt->canUndo() ? Position(m_attempt->origin()) : m_attempt->level()->startPosition());
}

void PlayView::askForHint() {
    if (m_hintState == HintState::Searching)
        return;
    const bool triedBefore = m_hintState == HintState::Answered;
    const Advice* advice = m_adviser->adviceAt(m_attempt->position());
    if (advice && advice->next && triedBefore)
        return play(Move(*advice->next), false);
    m_hintState = advice ? HintState::Answered : HintState::Searching;
    if (!advice)
        m_adviser->searchForHint(m_attempt->level(), m_attempt->position(), triedBefore);
    refresh();
}

void PlayView::positionChanged() {
    m_hintState = HintState::Unasked;
    lookAhead();
    refresh();
}

void PlayView::lookAhead() {
    if (!isPlayable() || !isVisible())
        return m_adviser->cancel();
    // Where every move reverses, each position can be won if the first can.
    const bool reverses = controlsFor(m_attempt->level()->kind()).movesReverse();
    m_adviser->glance(m_attempt->level(), reverses ? m_attempt->origin() : m_attempt->position());
}

std::optional<Length> PlayView::shortest() const {
    const Advice* advice = m_adviser->adviceAt(m_attempt->origin());
    if (advice && advice->shortest)
        return advice->remaining;
    return m_attempt->isFromStart() ? m_shortestFromStart : std::nullopt;
}

void PlayView::refresh() {
    m_undo->setEnabled(m_attempt && m_attempt->canUndo());
    m_restart->setEnabled(m_attempt && (m_attempt->canUndo() || !m_attempt->isFromStart()));
    m_hint->setEnabled(isPlayable());
    m_counter->clear();
    m_instructions->clear();
    if (m_attempt) {
        const QString count = lengthText(m_attempt->count(), m_attempt->level()->countingMetric());
        const QString against =
            m_attempt->isFromStart() ? tr("%1 · shortest %2") : tr("%1 · shortest from there %2");
        const std::optional<Length> best = shortest();
        m_counter->setText(best ? against.arg(count).arg(*best) : count);
        m_instructions->setText(controlsFor(m_attempt->level()->kind()).instructions());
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
        const Advice* advice = m_adviser->adviceAt(position);
        return advice && !advice->next;
    };
    if (isLost(m_attempt->origin()) && m_attempt->isFromStart())
        m_notice->announce(NoticeBar::Tone::Warning, tr("This level has no solution."));
    else if (isLost(m_attempt->origin()) || isLost(m_attempt->position()))
        m_notice->announce(NoticeBar::Tone::Warning, tr("The level can no longer be won from here."),
                           m_attempt->canUndo() ? tr("Undo") : QString(), [this] { undo(); });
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

    const std::optional<Solution>& stored = level.annotations.solution;
    if (!m_attempt->isFromStart() || moves.empty() || (stored && stored->moves == moves))
        return m_notice->announce(NoticeBar::Tone::Success, text);
    m_notice->announce(NoticeBar::Tone::Success, text, tr("Store as the solution"),
                       [this, moves] { Q_EMIT storeSolution(moves); });
}

void PlayView::announceHint() {
    const Advice* advice = m_adviser->adviceAt(m_attempt->position());
    if (m_hintState == HintState::Searching)
        return m_notice->announce(NoticeBar::Tone::Hint, tr("Looking for a way…"), tr("Cancel"),
                                  [this] { positionChanged(); });
    if (!advice)
        return m_notice->announce(NoticeBar::Tone::Hint,
                                  tr("No way was found within the limits, but there may be one."),
                                  tr("Search longer"), [this] { askForHint(); });
    const QString text =
        advice->shortest ? tr("Try %1 (%2 to go).") : tr("Try %1 (%2 to go, not proven shortest).");
    m_notice->announce(NoticeBar::Tone::Hint,
                       text.arg(moveCaption(*m_stage->scene(), *advice->next),
                                lengthText(advice->remaining, m_attempt->level()->countingMetric())),
                       tr("Play it"), [this] { askForHint(); });
    m_stage->setHint(advice->next);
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
    m_adviser->cancel();
}

} // namespace bw
