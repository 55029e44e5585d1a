#include "editor/pack/pack_facts.h"

#include "core/analysis/claims.h"
#include "core/analysis/insight.h"
#include "core/io/wording.h"
#include "core/search/solver.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/document/document.h"

namespace bw {
namespace {

constexpr Seconds timeForFacts{3};

LevelFacts factsOf(bool withFigures, const Level& level, const SearchOptions& options) {
    LevelFacts facts{.unsettledIntents = int(level.annotations.intents.size()), .hasFigures = withFigures};
    if (blockerOf(level))
        return facts;
    try {
        const Study study(options);
        ClaimChecker checker(level, study);
        for (const Intent& intent : level.annotations.intents) {
            const Claim claim = checker.check(intent);
            facts.unsettledIntents -= int(claim.holds.has_value());
            if (claim.holds == false)
                facts.brokenIntents.push_back(claim.statement);
        }
        if (withFigures) {
            const Insight insight = analyze(level, Study(options));
            facts.routes = insight.routes;
            if (insight.deadStates)
                facts.deadShare = double(*insight.deadStates) / double(insight.states.value_or(1));
        }
        return facts;
    } catch (const std::bad_alloc&) {
        return facts; // Without an answer it would be asked for again and again.
    }
}

LevelGlance glanceAt(const Level& level, SearchOptions options) {
    if (blockerOf(level))
        return {};
    options.acceptAny = true;
    const Verdict verdict = solve(level, options);
    return {quickFiguresOf(level, verdict), verdict.optimal};
}

} // namespace

PackFacts::PackFacts(Document& document, SolverSettings& settings, SolveCache& cache, QObject* parent)
    : QObject(parent),
      m_cache(cache),
      m_intents(
          cache, [&settings] { return settings.briefOptions(timeForFacts); },
          std::bind_front(factsOf, false)),
      m_figures(
          cache, [&settings] { return settings.briefOptions(timeForFacts); }, std::bind_front(factsOf, true)),
      m_glances(cache, [&settings] { return settings.briefOptions(Seconds(1)); }, glanceAt) {
    m_glances.onAnswer = m_intents.onAnswer = m_figures.onAnswer = [this] { Q_EMIT changed(); };
    // Whoever still cares asks again, so that what is in sight now comes first.
    const auto dropQuestions = [this, &document] {
        for (SolveQueue* queue : {&m_intents, &m_figures, &m_glances})
            queue->dropAllBut(document.pack().levels);
        Q_EMIT changed();
    };
    connect(&document, &Document::changed, this, dropQuestions);
    connect(&document, &Document::levelSwitched, this, dropQuestions);
}

const LevelFacts* PackFacts::withFigures(const LevelPtr& level) {
    if (const LevelFacts* facts = m_cache.findFacts(level); facts && facts->hasFigures)
        return facts;
    m_figures.ask(level);
    return nullptr;
}

const LevelGlance* PackFacts::glance(const LevelPtr& level) {
    const LevelGlance* known = m_cache.findGlance(level);
    if (!known)
        m_glances.ask(level);
    return known;
}

QStringList PackFacts::brokenIntents(const LevelPtr& level) {
    QStringList broken;
    if (const LevelFacts* facts = m_cache.findFacts(level))
        for (const Message& intent : facts->brokenIntents)
            broken << worded(intent);
    else if (!level->annotations.intents.empty())
        m_intents.ask(level);
    return broken;
}

} // namespace bw
