#include "editor/pack/pack_solver.h"

#include "core/search/solver.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/document/document.h"

namespace bw {

PackSolver::PackSolver(Document& document, SolverSettings& settings, SolveCache& cache, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_cache(cache),
      m_queue(
          cache,
          [this, &settings] {
              SearchOptions options = settings.options();
              options.wantMoves = m_record == Record::ParAndSolution;
              return options;
          },
          [](const Level& level, const SearchOptions& options) { return solve(level, options); }) {
    m_queue.onAnswer = [this] { Q_EMIT progressed(++m_done, m_total); };
    m_queue.onIdle = [this] { finish(); };
    connect(&document, &Document::aboutToReset, this, [this] {
        m_queue.dropAllBut({});
        Q_EMIT ended({});
    });
}

void PackSolver::start(Record record) {
    m_queue.dropAllBut({});
    m_record = record;
    m_done = m_total = m_document.levelCount();
    for (const LevelPtr& level : m_document.pack().levels)
        if (const Verdict* known =
                record == Record::ParAndSolution ? m_cache.findAnswer(level) : m_cache.find(level);
            !known || !SolveCache::isProof(*known)) {
            m_queue.ask(level);
            --m_done;
        }
    Q_EMIT progressed(m_done, m_total);
    if (m_done == m_total)
        finish();
}

void PackSolver::finish() {
    std::map<Status, int> tally;
    for (const LevelPtr& level : m_document.pack().levels) {
        const Verdict* known = m_cache.find(level);
        const bool settled = known && (SolveCache::isProof(*known) || known->status == Status::Invalid);
        ++tally[settled ? known->status : Status::Limit];
    }
    if (m_record != Record::Nothing)
        recordProofs();
    Q_EMIT ended(tr("Solved: %1 · Unsolvable: %2 · Invalid: %3 · Not settled: %4")
                     .arg(tally[Status::Solved])
                     .arg(tally[Status::Unsolvable])
                     .arg(tally[Status::Invalid])
                     .arg(tally[Status::Limit]));
}

void PackSolver::recordProofs() {
    // Verdicts are looked up by level, so one that was edited meanwhile gets no stale par.
    std::vector<LevelPtr> levels = m_document.pack().levels;
    for (LevelPtr& level : levels) {
        const Verdict* known = m_cache.find(level);
        if (!known || !SolveCache::isProof(*known))
            continue;
        const std::shared_ptr<Level> proven = level->clone();
        auto& pars = proven->annotations.par.lengths;
        // Only its author may say that a level is meant to have no solution: such a par lets it pass a check.
        if (known->length)
            pars[known->metric] = known->length;
        else
            std::erase_if(pars, [](const auto& par) { return par.second.has_value(); });
        // The author's own solution stays, if it is as short.
        if (StoredSolution& stored = proven->annotations.solution;
            m_record == Record::ParAndSolution && known->length && SolveCache::hasMoves(*known) &&
            (!stored || stored->moves.size() != known->moves.size() ||
             faultInSolution(*level, stored->moves, known->metric)))
            stored = Solution{known->metric, known->moves};
        if (proven->annotations == level->annotations)
            continue;
        m_cache.remember(proven, *known);
        level = proven;
    }
    if (levels != m_document.pack().levels)
        m_document.splice(0, m_document.levelCount(), std::move(levels), m_document.currentIndex(),
                          m_record == Record::Par ? tr("Record Par") : tr("Store Solutions"));
}

} // namespace bw
