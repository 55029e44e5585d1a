#include "editor/pack/pack_facts.h"

#include "core/analysis/claims.h"
#include "core/analysis/insight.h"
#include "core/io/wording.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/document/document.h"

namespace bw {
namespace {

constexpr Seconds timeForFacts{3};

PackFacts::Facts factsOf(const Level& level, bool withFigures, const SearchOptions& options) {
    PackFacts::Facts facts{.hasFigures = withFigures};
    if (blockerOf(level)) {
        facts.unsettledIntents = int(level.annotations.intents.size());
        return facts;
    }
    const Study study(options);
    ClaimChecker checker(level, study);
    for (const Intent& intent : level.annotations.intents) {
        const Claim claim = checker.check(intent);
        if (!claim.holds)
            ++facts.unsettledIntents;
        else if (!*claim.holds)
            facts.brokenIntents << worded(claim.statement);
    }
    if (withFigures) {
        const Insight insight = analyze(level, Study(options));
        facts.routes = insight.routes;
        if (insight.states && insight.deadStates)
            facts.deadShare = double(*insight.deadStates) / double(*insight.states);
    }
    return facts;
}

} // namespace

PackFacts::PackFacts(Document& document, SolverSettings& settings, QObject* parent)
    : QObject(parent), m_document(document), m_settings(settings) {
    m_job.onFinished = [this](Facts facts) { keep(std::move(facts)); };
    m_job.onOutOfMemory = [this] {
        const auto& [level, withFigures] = m_queue.front();
        keep({.unsettledIntents = int(level->annotations.intents.size()), .hasFigures = withFigures});
    };
    connect(&document, &Document::changed, this, &PackFacts::dropQuestions);
    connect(&document, &Document::levelSwitched, this, &PackFacts::dropQuestions);
}

QStringList PackFacts::brokenIntents(const LevelPtr& level) {
    const Facts* facts = level->annotations.intents.empty() ? nullptr : ask({level, false});
    return facts ? facts->brokenIntents : QStringList();
}

const PackFacts::Facts* PackFacts::ask(const Question& question) {
    const auto found = m_facts.find(question.first);
    if (found != m_facts.end() && (found->second.hasFigures || !question.second))
        return &found->second;
    if (m_asked.insert(question).second) {
        m_queue.push_back(question);
        answerNext();
    }
    return nullptr;
}

void PackFacts::answerNext() {
    if (m_queue.empty() || m_job.isRunning())
        return;
    m_job.start([question = m_queue.front(), options = m_settings.options()](const auto& job) mutable {
        options.threads = 1;
        options.timeout = timeForFacts;
        options.cancel = job.cancel;
        return factsOf(*question.first, question.second, options);
    });
}

void PackFacts::keep(Facts facts) {
    if (Facts& kept = m_facts[m_queue.front().first]; !kept.hasFigures)
        kept = std::move(facts);
    m_asked.erase(m_queue.front());
    m_queue.pop_front();
    answerNext();
    Q_EMIT changed();
}

/// Whoever still cares asks again, so that what is in sight now comes first.
void PackFacts::dropQuestions() {
    if (m_job.isRunning() && std::ranges::count(m_document.pack().levels, m_queue.front().first) == 0)
        m_job.cancel();
    m_queue.resize(m_job.isRunning() ? 1 : 0);
    m_asked = {m_queue.begin(), m_queue.end()};
    std::erase_if(m_facts, [](const auto& entry) { return entry.first.expired(); });
    Q_EMIT changed();
}

} // namespace bw
