#include "core/search/search.h"

#include "core/search/thread_team.h"
#include "core/search/time_share.h"

#include <algorithm>
#include <deque>

namespace bw {
namespace {

// The approximate searches' shares of the time.
constexpr double plainShare = 0.05;
constexpr double anyShare = 0.4; ///< Below a half, so that most of the time goes to a proof within reach.
constexpr double steepShare = 0.8;
constexpr double hopelessShare = 0.95;

constexpr Seconds lookInterval(0.001);

Verdict solverFault() {
    return {.status = Status::Invalid,
            .reason = error(phrase("solver-fault", "The solver found moves that the rules do not allow. This "
                                                   "is a fault in Blockwright, not in the level."))};
}

} // namespace

class Search::Run {
public:
    Run(Search& search, const SearchOptions& options)
        : m_search(search), m_options(options), m_clock(options), m_time(options.timeout) {
        search.m_proofWatch.setOptions(options, [this] { checkProof(); });
    }

    /// Returns if it is settled, and otherwise throws.
    void search(bool isLast) {
        if (isSettled())
            return;
        try {
            if (!m_search.m_proof)
                m_search.m_proof = m_search.m_puzzle->proof(m_search.m_proofWatch);
            m_search.m_proven = m_search.m_proof();
            m_search.m_proof = nullptr;
        } catch (const std::bad_alloc&) {
            m_search.m_proof = nullptr;
            m_search.m_portfolio.forgetFailures();
            takeTurn([&, began = m_clock.elapsed()] { return endWithoutProof(began, isLast); });
            throw;
        }
    }

    bool isSettled() const {
        const Incumbent& incumbent = m_search.m_incumbent;
        return m_search.m_proven || incumbent.isDisproved() || incumbent.hasSeenFault() ||
               incumbent.lengthToBeat() < m_search.m_proofWatch.progress().depth;
    }

    Progress progress() const {
        Progress sum = m_search.m_proofWatch.progress();
        sum.states += m_search.m_trialStates + trialStates();
        sum.elapsed = m_clock.elapsed();
        if (const std::shared_ptr<const Moves> best = m_search.m_incumbent.best())
            sum.bestLength = Length(best->size());
        return sum;
    }

    std::uint64_t trialStates() const {
        std::uint64_t sum = 0;
        for (const Watch& watch : m_trialWatches)
            sum += watch.progress().states;
        return sum;
    }

private:
    bool isOwner() const { return std::this_thread::get_id() == m_owner; }

    /// Any of the proof's threads comes here. The others wait while the owner's has a turn taken.
    void checkProof() {
        if (!isOwner()) {
            m_isTurn.wait(true);
            if (const StopCause cause = m_stop; cause != StopCause::None)
                throw Interrupted{cause};
            return m_clock.check();
        }
        const Seconds now = m_clock.elapsed();
        if (now < m_nextLook)
            return;
        m_nextLook = now + lookInterval;
        m_stop = Watch::guard([&] {
            look();
            m_search.m_forecast.note(m_search.m_proofWatch.progress());
            const double due = share();
            if (const std::optional<Seconds> end = m_time.turnAt(now, due)) {
                m_search.m_portfolio.forgetFailures();
                m_isTurn = true;
                // A shorter solution may bring the proof back within reach.
                takeTurn([&] { return share() < due ? now : *end; });
                m_time.noteTurn(m_clock.elapsed() - now, *end);
            }
        });
        m_isTurn = false;
        m_isTurn.notify_all();
        if (m_stop == StopCause::Memory)
            throw std::bad_alloc();
        if (m_stop != StopCause::None)
            throw Interrupted{m_stop};
    }

    double share() const {
        if (!m_options.acceptAny)
            return plainShare;
        const Length proven = m_search.m_proofWatch.progress().depth;
        const std::shared_ptr<const Moves> best = m_search.m_incumbent.best();
        const Length length = best ? Length(best->size()) : INT32_MAX;
        if (best &&
            !(m_search.m_puzzle->isProofInReach(proven, length) && m_search.m_forecast.mayReach(length)))
            return hopelessShare;
        constexpr Length fewMoves = 4;
        return m_search.m_forecast.isSteep() && length - proven > fewMoves ? steepShare : anyShare;
    }

    /// When the approximate searches end, if the proof ran out of memory at `began`.
    Seconds endWithoutProof(Seconds began, bool isLast) const {
        constexpr Seconds never(std::numeric_limits<double>::infinity());
        // A small budget is full at once, and a share of no time would find nothing.
        constexpr Seconds leastShared(10);
        const Seconds whole = std::min(std::max(began, leastShared), m_options.timeout.value_or(never));
        const Seconds shareEnd = began + whole * plainShare - m_time.spent();
        if (!m_options.acceptAny)
            return shareEnd;
        if (!m_search.m_incumbent.best() || (isLast && m_options.timeout))
            return never;
        // With nothing else to end them, they end when they have long brought no gain.
        return std::max({shareEnd, 2 * began, began + 3 * (m_lastGain.load() - began)});
    }

    /// Runs trials on all threads. Throws only if the whole run must stop.
    void takeTurn(const std::function<Seconds()>& end) {
        ThreadTeam team(m_options.threads);
        SearchOptions single = m_options;
        single.threads = 1;
        while (m_trialWatches.size() < team.size())
            m_trialWatches.emplace_back(single);
        Watch::guard([&] {
            team.run([&](std::size_t member) {
                Seconds nextLook{};
                Watch& watch = m_trialWatches[member];
                watch.setOptions(single, [&] {
                    const Seconds now = m_clock.elapsed();
                    if (now < nextLook)
                        return;
                    nextLook = now + lookInterval;
                    look();
                    if (now >= end())
                        throw Interrupted{StopCause::Time};
                });
                do
                    watch.check();
                while (!isSettled() && m_search.m_portfolio.runTrial(watch, end() - m_clock.elapsed()));
            });
        });
        look();
    }

    /// Tells the listeners what is new, and throws if the run is over.
    void look() {
        constexpr Seconds reportInterval(0.1);
        m_clock.check();
        if (isOwner()) {
            if (std::shared_ptr<const Moves> best = m_search.m_incumbent.best(); best != m_reported) {
                m_reported = std::move(best);
                m_lastGain = m_clock.elapsed();
                if (m_options.onSolution)
                    m_options.onSolution(*m_reported);
            } else if (m_options.onProgress && m_clock.elapsed() - m_lastReport > reportInterval) {
                m_lastReport = m_clock.elapsed();
                m_options.onProgress(progress());
            }
        }
        if (isSettled())
            throw Interrupted{StopCause::Cancelled};
    }

    Search& m_search;
    const SearchOptions& m_options;
    Watch m_clock;
    TimeShare m_time;
    std::thread::id m_owner = std::this_thread::get_id();
    std::deque<Watch> m_trialWatches; ///< By member of the team.
    std::atomic<bool> m_isTurn = false;
    std::atomic<StopCause> m_stop = StopCause::None;
    std::atomic<Seconds> m_lastGain{};
    Seconds m_nextLook{};
    Seconds m_lastReport{};
    std::shared_ptr<const Moves> m_reported;
};

Search::Search(const Level& level, const SearchOptions& options)
    : m_level(level.clone()),
      m_metric(level.countingMetric(options.metric)),
      m_puzzle(m_level->compile(m_metric, options.restriction)),
      m_incumbent(*m_level, m_metric),
      m_portfolio(m_puzzle->methods(), m_incumbent),
      m_proofWatch(options) {
    if (level.isWon(level.startPosition()))
        m_proven = Verdict::shortest(0, {});
    else
        m_proofWatch.proveAtLeast(1);
}

Search::~Search() = default;

Verdict Search::run(const SearchOptions& options, bool isLast) {
    if (std::ranges::count(m_budgets, options.memory) == 0)
        m_budgets.push_back(options.memory);
    Run run(*this, options);
    const StopCause cause = Watch::guard([&] { run.search(isLast); });
    const Progress end = run.progress();
    m_trialStates += run.trialStates();

    Verdict verdict = Verdict::limit(cause, end.depth);
    const std::shared_ptr<const Moves> best = m_incumbent.best();
    if (m_incumbent.hasSeenFault()) {
        verdict = solverFault();
    } else if (m_proven) {
        // The moves may be millions, so the last run makes no copy.
        verdict = replayed(isLast ? std::move(*m_proven) : *m_proven, *m_level, m_metric);
    } else if (m_incumbent.isDisproved()) {
        verdict = Verdict::unsolvable();
    } else if (best && run.isSettled()) {
        verdict = Verdict::shortest(*end.bestLength, *best);
    } else if (best) {
        verdict.moves = *best;
        if (options.acceptAny) {
            verdict.status = Status::Solved;
            verdict.length = end.bestLength;
        }
    }
    verdict.metric = m_metric;
    verdict.states = end.states;
    verdict.elapsed = end.elapsed;
    return verdict;
}

Verdict replayed(Verdict verdict, const Level& level, Metric metric) {
    const bool isSound = verdict.moves.empty() || (Length(verdict.moves.size()) == verdict.length &&
                                                   !faultInSolution(level, verdict.moves, metric));
    return isSound ? std::move(verdict) : solverFault();
}

} // namespace bw
