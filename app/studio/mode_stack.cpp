#include "app/studio/mode_stack.h"

#include "app/studio/session.h"
#include "core/io/wording.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/level_editor.h"
#include "editor/play/play_view.h"
#include "editor/playback/playback_view.h"
#include "editor/style/labels.h"
#include "editor/view/stage_view.h"

#include <QBoxLayout>

namespace bw {

ModeStack::ModeStack(Session& session, QWidget* parent)
    : QStackedWidget(parent),
      m_session(session),
      m_editor(new LevelEditor(session.document)),
      m_player(new PlayView(session.settings)),
      m_playback(new PlaybackView),
      m_caption(new ElidedLabel) {
    addWidget(m_editor);
    addWidget(m_player);
    addWidget(makeSolutionPage());

    // The verdict's signal follows every change of level, so the views never pair a level with stale moves.
    connect(&session.verdict, &LiveVerdict::changed, this, &ModeStack::follow);
    connect(&session.document, &Document::levelSwitched, this, [this] { m_player->setLevel(nullptr); });
    connect(&session.document, &Document::levelChanged, this, [this] {
        if (std::exchange(m_guest, nullptr))
            follow();
    });
    connect(m_playback, &PlaybackView::playFromHere, this, [this](const Position& position) {
        play(m_guest ? m_guest : m_session.document.level());
        m_player->playFrom(position);
    });
    connect(m_player, &PlayView::storeSolution, this, [this](const Moves& moves) {
        if (m_guest)
            Q_EMIT notice(
                tr("This run did not begin at the start of a level in the pack, so it cannot be stored."));
        else
            Q_EMIT runOffered(moves);
    });
    connect(&m_editor->canvas().sketch(), &Sketch::refused, this, &ModeStack::notice);
    follow();
}

QWidget* ModeStack::makeSolutionPage() {
    m_caption->setObjectName("replay-caption");
    m_caption->setContentsMargins(12, 7, 12, 7);
    m_caption->setForegroundRole(QPalette::WindowText);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_caption);
    column->addWidget(makeRule());
    column->addWidget(m_playback, 1);
    page->setFocusProxy(m_playback);
    return page;
}

SceneView& ModeStack::view() {
    if (mode() == Mode::Edit)
        return m_editor->canvas();
    return mode() == Mode::Play ? *m_player->stage() : *m_playback->stage();
}

void ModeStack::setMode(Mode mode) {
    m_guest.reset();
    showPage(mode);
}

void ModeStack::replay(LevelPtr level, Moves moves, const QString& caption) {
    m_guest = level;
    m_playback->setSolution(std::move(level), std::move(moves));
    m_caption->setText(caption);
    showPage(Mode::Solution);
}

void ModeStack::play(LevelPtr level) {
    m_guest = level->playsLike(*m_session.document.level()) ? nullptr : std::move(level);
    showPage(Mode::Play);
}

std::optional<Solution> ModeStack::bestSolution() const {
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    if (verdict && verdict->status == Status::Solved)
        return Solution{verdict->metric, verdict->moves, {}};
    const Level& level = *m_session.document.level();
    const std::optional<Solution>& stored = level.annotations.solution;
    if (!stored || firstBlocker(m_session.verdict.problems()) ||
        faultInSolution(level, stored->moves, stored->metric))
        return std::nullopt;
    return stored;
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
    if (mode() == Mode::Solution && !m_guest)
        followSolution();
    if (mode() != Mode::Play)
        return;
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    m_player->setLevel(m_guest ? m_guest : m_session.document.level());
    m_player->setShortest(!m_guest && verdict && verdict->optimal ? verdict->length : std::nullopt);
}

void ModeStack::followSolution() {
    const std::optional<Verdict>& verdict = m_session.verdict.verdict();
    std::optional<Solution> solution = bestSolution();
    if (!solution) {
        m_playback->clear(m_session.document.level());
        if (!verdict)
            m_caption->setText(tr("Searching…"));
        else
            m_caption->setText(verdict->status == Status::Limit
                                   ? tr("No solution yet. Solve searches further.")
                                   : tr("There is no solution to show."));
        return;
    }
    QString caption = tr("The stored solution: %1");
    if (verdict && verdict->status == Status::Solved)
        caption = verdict->optimal ? tr("A shortest solution: %1")
                                   : tr("A solution that is not proven shortest: %1");
    m_caption->setText(caption.arg(lengthText(Length(solution->moves.size()), solution->metric)));
    m_playback->setSolution(m_session.document.level(), std::move(solution->moves));
}

} // namespace bw
