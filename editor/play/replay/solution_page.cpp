#include "editor/play/replay/solution_page.h"

#include "core/io/wording.h"
#include "core/search/solver.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/base/style/labels.h"
#include "editor/base/view/stage_view.h"
#include "editor/play/controls.h"
#include "editor/play/replay/playback_view.h"
#include "editor/play/replay/spread_view.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QPushButton>
#include <QStackedWidget>

namespace bw {

SolutionPage::SolutionPage(const SolverSettings& settings, QWidget* parent)
    : QWidget(parent),
      m_settings(settings),
      m_caption(new ElidedLabel),
      m_views(new QStackedWidget),
      m_playback(new PlaybackView),
      m_spread(new SpreadView) {
    m_caption->setObjectName("replay-caption");
    m_caption->setForegroundRole(QPalette::WindowText);
    m_views->addWidget(m_playback);
    m_views->addWidget(m_spread);
    setFocusProxy(m_playback);

    auto* line = new QHBoxLayout;
    line->setContentsMargins(12, 3, 8, 3);
    line->setSpacing(6);
    line->addWidget(m_caption, 1);
    m_shorten = addOffer(line, "shortenButton", tr("Shorten"));
    m_shorten->setToolTip(tr("Looks for a shorter solution near this one"));
    m_store = addOffer(line, "storeShortenedButton", tr("Store as the solution"));
    m_shortest = addOffer(line, "shortestButton", tr("Shortest"));
    m_stepByStep = addOffer(line, "stepByStepButton", tr("Step by Step"));
    m_stepByStep->setToolTip(tr("A row at a time, as a person would solve it"));
    auto* methods = new QButtonGroup(this);
    for (QPushButton* method : {m_shortest, m_stepByStep}) {
        method->setCheckable(true);
        methods->addButton(method);
    }
    m_shortest->setChecked(true);
    connect(methods, &QButtonGroup::buttonClicked, this, &SolutionPage::methodChosen);
    m_stepping.onFinished = [this](Verdict verdict) {
        m_caption->setText(verdict.length ? tr("A row at a time, and not the shortest: %1")
                                                .arg(lengthText(*verdict.length, verdict.metric))
                                          : tr("There is no solution to show."));
        if (verdict.stages)
            m_playback->setSolution(m_steppedLevel, std::move(verdict.moves), std::move(*verdict.stages));
    };
    m_watch = addOffer(line, "watchSearchButton", tr("Watch the Search"));
    m_watch->setCheckable(true);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(line);
    column->addWidget(makeRule());
    column->addWidget(m_views, 1);

    connect(m_playback, &PlaybackView::playFromHere, this, &SolutionPage::playFromHere);
    connect(m_shorten, &QPushButton::clicked, this, &SolutionPage::shorten);
    connect(m_store, &QPushButton::clicked, this,
            [this] { Q_EMIT storeSolution(Moves(m_playback->timeline()->moves())); });
    m_shortening.onFinished = [this](Moves moves) { showShortened(std::move(moves)); };
    m_shortening.onOutOfMemory = [this] { showShortened(m_playback->timeline()->moves()); };
    connect(m_watch, &QPushButton::clicked, this, &SolutionPage::searchToggled);
}

QPushButton* SolutionPage::addOffer(QBoxLayout* line, const char* name, const QString& text) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(QLatin1String(name));
    button->setFocusPolicy(Qt::TabFocus);
    line->addWidget(button);
    return button;
}

SceneView& SolutionPage::board() const {
    if (m_views->currentWidget() == m_spread)
        return m_spread->board();
    return *m_playback->stage();
}

QAction* SolutionPage::routeToggle() const {
    return m_playback->routeToggle();
}

void SolutionPage::turnTo(QWidget* view, const QString& caption) {
    m_spread->cancel();
    m_shortening.cancel();
    m_stepping.cancel();
    m_steppedLevel.reset();
    for (QPushButton* offer : {m_shorten, m_store})
        offer->hide();
    m_caption->setText(caption);
    m_watch->setChecked(view == m_spread);
    m_views->setCurrentWidget(view);
    setFocusProxy(view);
}

void SolutionPage::showMoves(LevelPtr level, Moves moves, const QString& caption, bool isShortest) {
    turnTo(m_playback, caption);
    m_playback->setSolution(std::move(level), std::move(moves));
    const Timeline* timeline = m_playback->timeline();
    m_shorten->setVisible(!isShortest && timeline && timeline->length() > 1 &&
                          timeline->level()->isWon(timeline->positionAfter(timeline->length())));
}

void SolutionPage::shorten() {
    constexpr Seconds longest{10};
    const Timeline& timeline = *m_playback->timeline();
    turnTo(m_playback, tr("Shortening…"));
    Q_EMIT shortening(timeline.level());
    SearchOptions options = m_settings.options();
    options.timeout = std::min(options.timeout.value_or(longest), longest);
    m_shortening.start(
        [level = timeline.level(), moves = timeline.moves(), options](const auto& context) mutable {
            options.cancel = context.cancel;
            return bw::shorten(*level, level->regrouped(moves, level->countingMetric()), options);
        });
}

void SolutionPage::showShortened(Moves moves) {
    const LevelPtr level = m_playback->timeline()->level();
    const Metric metric = level->countingMetric();
    const auto before = Length(level->regrouped(m_playback->timeline()->moves(), metric).size());
    const auto after = Length(level->regrouped(moves, metric).size());
    if (after >= before)
        return turnTo(m_playback,
                      tr("No shorter solution was found near this one: %1").arg(lengthText(before, metric)));
    showMoves(level, std::move(moves),
              tr("Shortened from %1 to %2.").arg(lengthText(before, metric), lengthText(after, metric)));
    m_store->show();
}

bool SolutionPage::showsSteps(const LevelPtr& level) {
    if (!m_stepByStep->isChecked() || !controlsFor(level->kind()).hasRowMethod(*level))
        return false;
    if (level != m_steppedLevel) {
        showLevelOnly(level, tr("Searching…"));
        m_steppedLevel = level;
        m_stepping.start(
            [level](const auto& context) { return solveByRows(*level, {.cancel = context.cancel}); });
    }
    return true;
}

void SolutionPage::offerMethods(const Level& level) {
    const bool hasChoice = !m_watch->isChecked() && controlsFor(level.kind()).hasRowMethod(level);
    for (QPushButton* method : {m_shortest, m_stepByStep})
        method->setVisible(hasChoice);
}

void SolutionPage::showLevelOnly(LevelPtr level, const QString& caption) {
    turnTo(m_playback, caption);
    m_playback->clear(std::move(level));
}

void SolutionPage::showAttempt(const LevelPtr& level, const Moves& moves) {
    showMoves(level, moves, {});
    const Timeline& timeline = *m_playback->timeline();
    const Position end = timeline.positionAfter(timeline.length());
    const Metric metric = level->countingMetric();
    if (const std::optional<Move>& refused = timeline.refusedMove())
        m_caption->setText(tr("Move %1 is not legal. %2")
                               .arg(timeline.length() + 1)
                               .arg(worded(level->play(end, *refused).refusal->message)));
    else if (level->isWon(end))
        m_caption->setText(tr("These moves solve the level in %1.")
                               .arg(lengthText(Length(level->regrouped(moves, metric).size()), metric)));
    else
        m_caption->setText(tr("These moves are legal, but end short of the goal."));
    m_playback->transport().seek(0);
    m_playback->transport().play();
}

void SolutionPage::showSearch(const LevelPtr& level) {
    turnTo(m_spread, tr("A breadth-first search: each layer is one move further from the start."));
    // Only the first layers of a large level could be followed by eye.
    SearchOptions options = m_settings.options();
    options.timeout = Seconds(3);
    options.memory = std::make_shared<MemoryBudget>(64 * mebibyte, options.memory);
    m_spread->watch(level, std::move(options));
}

} // namespace bw
