#include "editor/design/insight/insight_section.h"

#include "core/io/wording.h"
#include "core/search/puzzle.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/design/insight/bar_chart.h"
#include "editor/design/insight/quick_section.h"
#include "editor/document/solve_cache.h"
#include "editor/edit/inspector/form_fields.h"

#include <QFormLayout>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>

namespace bw {

InsightSection::InsightSection(const DesignDesk& desk, QWidget* parent)
    : QWidget(parent),
      m_cache(desk.cache),
      m_routeChoice(new QWidget),
      m_routeNumber(new QSpinBox),
      m_approach(new QPushButton(icon("play"), tr("Replay the Closest Approach"))),
      m_depths(new BarChart),
      m_study(
          new LiveStudy(desk, tr("Listing every position…"), std::bind_front(&InsightSection::plan, this))) {
    (new QVBoxLayout(this))->setContentsMargins({});
    QFormLayout& form = *addSection(*this, tr("Figures"));
    m_positions =
        addFigure(form, "positionsFigure", tr("Positions"), tr("Those that can be reached from the start."));
    m_dead = addFigure(form, "deadFigure", tr("Dead positions"),
                       tr("Those from which the goal cannot be reached."));
    m_solutions = addFigure(form, "solutionsFigure", tr("Shortest solutions"),
                            tr("Distinct shortest sequences of positions."));
    m_routes = addFigure(form, "routesFigure", tr("Routes"),
                         tr("Shortest solutions that differ in more than the order of their moves."));
    m_farthest = addFigure(form, "farthestFigure", tr("Farthest position"),
                           tr("The longest shortest solution from any position."));
    addRouteChoice();
    m_approach->setObjectName("closestApproachButton");
    layout()->addWidget(m_approach);
    layout()->addWidget(m_study);
    m_depths->setObjectName("depthChart");
    m_depths->setAccessibleName(tr("Positions by depth"));
    addSection(*this, tr("Positions by depth"))->addRow(m_depths);

    connect(m_study, &LiveStudy::outdated, this, [this] { showInsight(nullptr); });
    connect(m_approach, &QPushButton::clicked, this, [this] {
        Q_EMIT replayRequested(
            m_insight->approach->moves,
            tr("The closest approach. Cells left to the goal: %1").arg(m_insight->approach->gap));
    });
    showInsight(nullptr);
}

void InsightSection::addRouteChoice() {
    auto* replay = new QPushButton(icon("play"), tr("Replay Route"));
    replay->setObjectName("replayRouteButton");
    m_routeNumber->setObjectName("routeNumberBox");
    m_routeNumber->setAccessibleName(tr("Number of the route"));
    auto* row = new QHBoxLayout(m_routeChoice);
    row->setContentsMargins({});
    row->addWidget(replay, 1);
    row->addWidget(m_routeNumber);
    layout()->addWidget(m_routeChoice);
    const auto replayChosen = [this] {
        const int number = m_routeNumber->value();
        Q_EMIT replayRequested(m_insight->routeSolutions[std::size_t(number - 1)],
                               tr("Route %1 of %2").arg(number).arg(m_routes->text()));
    };
    connect(replay, &QPushButton::clicked, this, replayChosen);
}

StudyBar::Work InsightSection::plan(const LevelPtr& level, const Verdict& verdict) {
    if (verdict.status == Status::Invalid) {
        m_study->conclude(StopCause::None, worded(verdict.reason->message));
        return {};
    }
    return [this, level, isOpen = !SolveCache::isProof(verdict),
            isSolved = verdict.length.has_value()](const Study& study, const StudyBar::Post& post) {
        const bool hasNoDeadEnds = isSolved && level->compile(level->countingMetric(), {})->isNeverSpoilt();
        const auto show = [&](Insight found) {
            if (hasNoDeadEnds)
                found.deadStates = 0;
            post([this, level, isOpen, found = std::make_shared<const Insight>(std::move(found))] {
                if (isOpen && SolveCache::isProof(found->verdict))
                    m_cache.remember(level, found->verdict, true);
                showInsight(found);
            });
        };
        Insight whole = analyze(*level, study, InsightScope::WithCells, show);
        const StopCause cause = whole.stoppedBy;
        show(std::move(whole));
        post([this, cause] { m_study->conclude(cause); });
    };
}

void InsightSection::showInsight(std::shared_ptr<const Insight> insight) {
    m_insight = std::move(insight);
    for (QLabel* figure : {m_positions, m_dead, m_solutions, m_routes, m_farthest}) {
        figure->setText(m_insight ? tr("not known") : QStringLiteral("–"));
        figure->setToolTip({});
    }
    m_approach->setVisible(m_insight && m_insight->approach);
    const int replays = m_insight ? int(m_insight->routeSolutions.size()) : 0;
    m_routeChoice->setVisible(replays > 0);
    m_routeNumber->setRange(1, std::max(replays, 1));
    m_depths->setSeries({});
    if (m_insight) {
        showFigures(*m_insight);
        showDepths(*m_insight);
    }
    Q_EMIT insightChanged();
}

void InsightSection::showFigures(const Insight& insight) {
    const QString seen = locale().toString(qulonglong(insight.statesSeen));
    m_positions->setText(insight.states ? seen : tr("at least %1").arg(seen));
    if (insight.deadStates)
        m_dead->setText(locale().toString(qulonglong(*insight.deadStates)));
    if (insight.routes) {
        const QString routes = locale().toString(qulonglong(*insight.routes));
        m_routes->setText(insight.routes == mostRoutesCounted ? tr("at least %1").arg(routes) : routes);
    }
    if (insight.farthest)
        m_farthest->setText(lengthText(*insight.farthest, insight.verdict.metric));
    else if (insight.verdict.status == Status::Unsolvable)
        m_farthest->setText(tr("none"));
    if (!insight.shortestSolutions)
        return;
    constexpr qsizetype mostDigits = 12;
    const QString digits = QString::fromStdString(*insight.shortestSolutions);
    m_solutions->setText(
        digits.size() <= mostDigits
            ? locale().toString(digits.toULongLong())
            : tr("about %1.%2e%3").arg(digits.first(1), digits.sliced(1, 2)).arg(digits.size() - 1));
    m_solutions->setToolTip(digits);
}

void InsightSection::showDepths(const Insight& insight) {
    BarChart::Series series;
    for (const std::size_t count : insight.statesByDepth)
        series.values.emplace_back(qint64(count));
    if (insight.verdict.length)
        series.marked = int(*insight.verdict.length);
    series.describe = [this](int depth) {
        const QString count = locale().toString(qulonglong(m_insight->statesByDepth[std::size_t(depth)]));
        return (m_insight->verdict.length == depth
                    ? tr("Positions at depth %1, where the goal is first reached: %2")
                    : tr("Positions at depth %1: %2"))
            .arg(depth)
            .arg(count);
    };
    m_depths->setSeries(std::move(series));
}

} // namespace bw
