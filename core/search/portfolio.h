#pragma once

#include "core/search/incumbent.h"
#include "core/search/watch.h"

namespace bw {

/// One run of an approximate search.
struct Trial {
    double effort; ///< 1 at first. The work should grow in proportion.
    std::uint64_t seed;
    Watch& watch;
    Incumbent& incumbent;
    bool hasImproved = false;

    void offer(const Moves& solution) { hasImproved |= incumbent.offer(solution); }
    /// The size of a search that is `first` at first.
    std::size_t scaled(double first) const { return std::size_t(std::min(first * effort, 1e9)); }
};

/// An approximate search. Several threads may run it at once.
struct Method {
    enum class Input : std::uint8_t {
        Start,
        StartUnsolved, ///< It is only for a first answer.
        BestSolution
    };

    std::string_view name;
    Input input;
    /// Of the effort, with each trial. An erratic search gains more from many trials than from large ones.
    double growth;
    std::function<void(Trial&)> run;
};

/// Shares time among approximate searches, by weights that favour those that last improved the best solution.
/// None is ever starved.
class Portfolio {
public:
    /// Tells the time by a trial's watch.
    using Clock = std::function<Seconds(const Watch&)>;

    /// The first method should be the likeliest to find some solution. It is favoured until others improve.
    Portfolio(std::vector<Method> methods, Incumbent& incumbent, Clock clock = &Watch::elapsed);

    /// Runs the method that is due, with no more effort than it can likely finish in `timeLeft`. False if all
    /// have been given up for want of memory. Thread-safe.
    bool runTrial(Watch& watch, Seconds timeLeft);
    /// For when more memory may be free.
    void forgetFailures();

private:
    struct Entry {
        Method method;
        double effort = 1;
        std::uint64_t trials = 0;
        int running = 0;
        int failures = 0;  ///< Trials that ran out of memory.
        double gains = 0;  ///< Each counts half as much as the next that any method made.
        Seconds charged{}; ///< The time that it has had, divided by its weight at the time.
        Seconds lastTrial{};
        Seconds perEffort{}; ///< In the last trial that ended by itself with all the effort that was due.

        double weight() const { return 1 + 3 * gains; }
        double effortWithin(Seconds timeLeft) const;
    };

    Entry* due();

    Incumbent& m_incumbent;
    Clock m_clock;
    std::mutex m_mutex;
    std::vector<Entry> m_entries;
};

} // namespace bw
