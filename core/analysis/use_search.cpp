#include "core/analysis/use_search.h"

#include "core/search/puzzle.h"

#include <deque>

namespace bw {
namespace {

/// Breadth first by the plain rules, since a search's keys forget which piece is which, and how it went.
class UseSearch {
public:
    UseSearch(const UseRule& rule, const Level& level, Metric metric, const Study& study)
        : m_rule(rule),
          m_level(level),
          m_metric(metric),
          m_study(study),
          m_space(level.compile(metric, {})->everyPosition()),
          m_hasDeadline(level.traits().hasDeadline) {}
    UseSearch(const UseSearch&) = delete;
    UseSearch& operator=(const UseSearch&) = delete;
    ~UseSearch() { m_study.memory().giveBack(m_bytes); }

    bool isBrokenBy(const Moves& solution) const {
        Visit visit{m_level.startPosition()};
        for (const Move& step : m_level.regrouped(solution, Metric::Step))
            if (visit = after(visit, step, stepsAround(visit.position)); visit.state == UseRule::kept)
                return false;
        return breaks(visit);
    }

    std::optional<Moves> run() {
        add({m_level.startPosition()});
        for (std::size_t now = 0; now < m_visits.size(); ++now) {
            m_study.checkpoint(now, m_visits.size());
            if (breaks(m_visits[now]))
                return movesTo(now);
            const std::array<Moves, 2> around = stepsAround(m_visits[now].position);
            for (const Move& step : m_level.stepsFrom(m_visits[now].position, std::nullopt))
                if (Visit next = after(m_visits[now], step, around); next.state != UseRule::kept) {
                    next.parent = now;
                    add(std::move(next));
                }
        }
        return std::nullopt;
    }

private:
    struct Visit {
        Position position;
        Length state = 0;
        Move step;
        bool hasMovedSubject = false; ///< With that step.
        Position before;              ///< Kept only then.
        std::size_t parent = 0;
    };

    bool breaks(const Visit& visit) const {
        return visit.state >= m_rule.leastBroken && m_level.isWon(visit.position);
    }

    /// For each subject that is a cell, the steps that do not enter it.
    std::array<Moves, 2> stepsAround(const Position& position) const {
        std::array<Moves, 2> steps;
        for (std::size_t i = 0; i < m_rule.subjects.size(); ++i)
            if (const Cell* cell = std::get_if<Cell>(&m_rule.subjects[i]))
                steps[i] = m_level.stepsFrom(position, *cell);
        return steps;
    }

    std::vector<std::vector<Cell>> placeOf(const std::string& piece, const Position& position) const {
        return m_level.play(position, {piece}).route;
    }

    Visit after(const Visit& visit, const Move& step, const std::array<Moves, 2>& around) const {
        Visit next{m_level.play(visit.position, step).to, 0, step};
        UseRule::Uses uses{};
        for (std::size_t i = 0; i < m_rule.subjects.size(); ++i) {
            const auto* piece = std::get_if<std::string>(&m_rule.subjects[i]);
            if (!piece) {
                uses[i] = std::ranges::count(around[i], step) == 0;
            } else if (step.piece == *piece ||
                       placeOf(*piece, visit.position) != placeOf(*piece, next.position)) {
                next.hasMovedSubject = true;
                next.before = visit.position;
                uses[i] = !visit.hasMovedSubject || !goesOn(visit, step);
            }
        }
        next.state = m_rule.after(visit.state, uses);
        return next;
    }

    /// Whether the step counts as one with that which led to the visit.
    bool goesOn(const Visit& visit, const Move& step) const {
        return step.piece == visit.step.piece &&
               m_level.regroupedFrom(visit.before, std::array{visit.step, step}, m_metric).size() == 1;
    }

    void add(Visit visit) {
        Keys key = m_hasDeadline ? visit.position.words : m_space->keyOf(visit.position);
        key.push_back(Word(visit.state));
        for (const Intent::Subject& subject : m_rule.subjects)
            if (const auto* piece = std::get_if<std::string>(&subject)) {
                const std::vector<std::vector<Cell>> place = placeOf(*piece, visit.position);
                key.push_back(place.empty() ? 0 : 1 + m_level.size().indexOf(place[0][0]));
            }
        if (visit.hasMovedSubject) {
            key.push_back(Word(visit.step.path.back()));
            key.insert(key.end(), visit.step.piece.begin(), visit.step.piece.end());
        }
        const std::size_t bytes =
            2 * sizeof(Visit) + (key.size() + visit.position.words.size()) * sizeof(Word);
        if (!m_seen.insert(std::move(key)).second)
            return;
        m_study.memory().take(bytes);
        m_bytes += bytes;
        m_visits.push_back(std::move(visit));
    }

    Moves movesTo(std::size_t visit) const {
        Moves steps;
        for (; visit != 0; visit = m_visits[visit].parent)
            steps.push_back(m_visits[visit].step);
        std::ranges::reverse(steps);
        return m_level.regrouped(steps, m_metric);
    }

    const UseRule& m_rule;
    const Level& m_level;
    Metric m_metric;
    const Study& m_study;
    std::unique_ptr<StateSpace> m_space;
    bool m_hasDeadline;
    std::deque<Visit> m_visits;
    std::set<Keys> m_seen;
    std::size_t m_bytes = 0;
};

} // namespace

std::optional<Moves> solutionAgainst(const UseRule& rule, const Level& level, Metric metric,
                                     const Moves& known, const Study& study) {
    UseSearch search(rule, level, metric, study);
    return search.isBrokenBy(known) ? known : search.run();
}

} // namespace bw
