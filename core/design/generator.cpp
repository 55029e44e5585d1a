#include "core/design/generator.h"

#include "core/design/bands.h"
#include "core/design/family_design.h"
#include "core/design/suggestions.h"
#include "core/search/random.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace bw {
namespace {

constexpr int mostFruitlessAttempts = 300;
/// What is left of a candidate's worth for each mechanic that it does not need.
constexpr double idlePenalty = 0.5;
constexpr int mostIdleCounted = 20;
/// A tidy level that is long enough is polished until this share of the recipe's patience brings no gain.
constexpr std::size_t polishingShare = 8;

class Generator {
public:
    Generator(const Order& order, const Study& study, const OnHarvest& onHarvest)
        : m_order(order), m_study(study), m_onHarvest(onHarvest), m_openBands(bandsOf(order)) {}

    Harvest run() {
        m_study.inParallel(std::size_t(m_study.options().threads), [this](std::size_t worker) {
            Random random(m_order.seed + worker * 0x9E3779B97F4A7C15);
            work(random);
        });
        if (m_filled)
            return {levels()};
        if (m_study.mustStop())
            return {levels(), m_study.stopCause()};
        return {levels(), m_giveUpCause, m_giveUpCause == StopCause::Time};
    }

private:
    bool isOver() const { return m_filled || m_fruitless >= mostFruitlessAttempts || m_study.mustStop(); }

    /// The open bands take turns, so that one that cannot be filled does not hold up the others.
    std::optional<Band> nextBand() {
        const std::lock_guard lock(m_mutex);
        if (m_openBands.empty())
            return std::nullopt;
        return m_openBands[m_openBands.size() - 1 - m_turns++ % m_openBands.size()];
    }

    /// Whether a level for it is still wanted.
    bool isOpen(const Band& band) {
        const std::lock_guard lock(m_mutex);
        return std::ranges::any_of(m_openBands, [&](const Band& open) {
            return open.stage == band.stage && open.least == band.least;
        });
    }

    void work(Random& random) {
        int failures = 0;
        int repeats = 0;
        for (std::optional<Band> band; !isOver() && (band = nextBand());) {
            ++m_fruitless;
            const StopCause cause = Watch::guard([&] {
                const Order order = band->narrowed(m_order);
                const Mutator::Context context{order, m_study, random, failures};
                const std::unique_ptr<Mutator> mutator = order.recipe->makeMutator(context);
                const Candidate best = anneal(*mutator, context, *band);
                failures = best.level && best.length >= order.leastLength.value_or(1) ? 0 : failures + 1;
                // When layouts keep coming round again, other starts of the same ones are all that is left.
                if (best.level)
                    repeats = offer(*mutator->finished(best, repeats > 2 && failures == 0), band->stage)
                                  ? 0
                                  : repeats + 1;
            });
            if (cause == StopCause::Memory) {
                const std::lock_guard lock(m_mutex);
                m_giveUpCause = cause;
                return;
            }
        }
    }

    /// The longest candidate of one attempt that needs all of its mechanics; of those that are long enough,
    /// the best looking.
    Candidate anneal(Mutator& mutator, const Mutator::Context& context, const Band& band) {
        const Order& order = context.order;
        const Recipe& recipe = *order.recipe;
        const std::size_t patience = recipe.patience * std::size_t(1 + std::min(context.failures, 3));
        const std::size_t polishing = order.isTidy ? recipe.patience / polishingShare : 0;
        const Length enough = order.leastLength.value_or(order.mostLength);
        const auto merit = [&](const Candidate& candidate) {
            return std::pair(std::min(candidate.length, enough),
                             double(candidate.length) - candidate.blemish);
        };
        Candidate current;
        Candidate best;
        double worth = std::numeric_limits<double>::lowest();
        double record = worth;
        Watch::guard([&] {
            for (std::size_t stale = 0;
                 stale < (!best.level || best.length < enough ? patience : polishing) && !isOver() &&
                 isOpen(band);
                 ++stale) {
                Candidate next = current.level ? mutator.varied(current) : mutator.fresh();
                // The bar is drawn first, so that most candidates fall before their mechanics are tested.
                const double bar = worth + recipe.temperature * std::log(context.random.fraction());
                const auto worthWith = [&](int idle) {
                    return double(next.length) * std::pow(idlePenalty, idle) - next.blemish;
                };
                if (!next.level || worthWith(0) < bar)
                    continue;
                int bearable = 0;
                while (bearable < mostIdleCounted && worthWith(bearable + 1) >= bar)
                    ++bearable;
                const int idle = mutator.idleMechanics(next, bearable);
                if (idle == 0 && next.isPresentable && next.length >= std::min<Length>(enough, 1) &&
                    (!best.level || merit(next) > merit(best)))
                    best = next;
                if (worthWith(idle) < bar)
                    continue;
                worth = worthWith(idle);
                current = std::move(next);
                if (worth > record) {
                    record = worth;
                    stale = 0;
                }
            }
        });
        return best;
    }

    /// Proves a level and keeps it, if it is good enough. False if it was there before.
    bool offer(const Level& level, std::size_t stage) {
        // The best of an attempt is still wanted after a stop, and costs no more than one of its steps.
        SearchOptions proof = m_study.trial(m_study.memory().limit());
        proof.timeout.reset();
        proof.cancel = CancelToken();
        const Verdict verdict = solve(level, proof);
        std::string likeness = likenessOf(level);

        const std::lock_guard lock(m_mutex);
        if (!verdict.length || m_filled || !m_seen.insert(std::move(likeness)).second)
            return false;
        if (!keep(
                {withPar(level, verdict), *verdict.length, m_order.measureOf(level, *verdict.length), stage}))
            return true;
        m_fruitless = 0;
        m_filled = m_openBands.empty();
        m_study.report(m_placed.size(), m_order.count);
        if (m_onHarvest)
            m_onHarvest(levels());
        return true;
    }

    /// In an open band, or else as a stand-in for one, if it is among the longest of those.
    bool keep(GeneratedLevel level) {
        const auto band = std::find_if(m_openBands.rbegin(), m_openBands.rend(), [&](const Band& each) {
            return each.stage == level.stage && each.holds(level.measure);
        });
        const auto place =
            std::ranges::upper_bound(m_standIns, level.measure, std::greater(), &GeneratedLevel::measure);
        if (band != m_openBands.rend()) {
            m_openBands.erase(std::prev(band.base()));
            m_placed.push_back(std::move(level));
        } else if (place - m_standIns.begin() < std::ssize(m_openBands)) {
            m_standIns.insert(place, std::move(level));
        } else {
            return false;
        }
        m_standIns.resize(std::min(m_standIns.size(), m_openBands.size()));
        return true;
    }

    std::vector<GeneratedLevel> levels() const {
        std::vector<GeneratedLevel> all = m_placed;
        all.insert(all.end(), m_standIns.begin(), m_standIns.end());
        std::ranges::stable_sort(all, {}, [this](const GeneratedLevel& level) {
            return std::pair(level.stage, m_order.isGraded() ? level.measure : -level.measure);
        });
        return all;
    }

    const Order& m_order;
    const Study& m_study;
    const OnHarvest& m_onHarvest;
    std::atomic<bool> m_filled = false;
    std::atomic<int> m_fruitless = 0;
    std::mutex m_mutex;
    std::vector<Band> m_openBands;
    std::size_t m_turns = 0;
    std::set<std::string> m_seen;
    std::vector<GeneratedLevel> m_placed;
    std::vector<GeneratedLevel> m_standIns; ///< Longest first.
    StopCause m_giveUpCause = StopCause::Time;
};

} // namespace

Harvest generate(const Order& order, const Study& study, const OnHarvest& onHarvest) {
    return Generator(order, study, onHarvest).run();
}

std::string likenessOf(const Level& level) {
    const FamilyDesign& design = designOf(level);
    std::string least = design.fingerprint(level);
    LevelPtr turned = level.clone();
    for (int turn = 0; turn < 4; ++turn) {
        turned = turned->transformed(Transform::turnClockwise(turned->size()));
        const LevelPtr flipped = turned->transformed(Transform::flipLeftRight(turned->size()));
        least = std::min({least, design.fingerprint(*turned), design.fingerprint(*flipped)});
    }
    return least;
}

} // namespace bw
