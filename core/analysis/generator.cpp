#include "core/analysis/generator.h"

#include "core/analysis/designer.h"
#include "core/analysis/random.h"
#include "core/analysis/suggestions.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace bw {
namespace {

constexpr int mostFruitlessAttempts = 300;
/// What is left of a candidate's worth for each mechanic that it does not need.
constexpr double idlePenalty = 0.5;

class Generator {
public:
    Generator(const Order& order, const Study& study, const OnHarvest& onHarvest)
        : m_order(order), m_study(study), m_onHarvest(onHarvest) {}

    Harvest run() {
        m_study.inParallel(std::size_t(m_study.options().threads), [this](std::size_t worker) {
            Random random(m_order.seed + worker * 0x9E3779B97F4A7C15);
            work(random);
        });
        if (m_filled)
            m_harvest.stoppedBy = StopCause::None;
        else if (m_study.mustStop())
            m_harvest.stoppedBy = m_study.stopCause();
        else if (m_harvest.stoppedBy == StopCause::None)
            m_harvest.stoppedBy = StopCause::Time;
        return m_harvest;
    }

private:
    bool isOver() const { return m_filled || m_fruitless >= mostFruitlessAttempts || m_study.mustStop(); }
    bool isLongEnough(Length length) const { return length >= m_order.leastLength.value_or(1); }

    void work(Random& random) {
        int failures = 0;
        int repeats = 0;
        while (!isOver()) {
            ++m_fruitless;
            const StopCause cause = Watch::guard([&] {
                const Sketcher::Context context{m_order, m_study, random, failures};
                const std::unique_ptr<Sketcher> sketcher = m_order.recipe->makeSketcher(context);
                const Candidate best = anneal(*sketcher, context);
                failures = isLongEnough(best.length) ? 0 : failures + 1;
                // When layouts keep coming round again, other starts of the same ones are all that is left.
                if (best.level)
                    repeats =
                        offer(*sketcher->finished(best, repeats > 2 && failures == 0)) ? 0 : repeats + 1;
            });
            if (cause == StopCause::Memory) {
                const std::lock_guard lock(m_mutex);
                m_harvest.stoppedBy = cause;
                return;
            }
        }
    }

    /// The longest candidate of one attempt that needs all of its mechanics.
    Candidate anneal(Sketcher& sketcher, const Sketcher::Context& context) const {
        const Recipe& recipe = *m_order.recipe;
        const std::size_t patience = recipe.patience * std::size_t(1 + std::min(context.failures, 3));
        const Length enough = m_order.leastLength.value_or(m_order.mostLength);
        Candidate current;
        Candidate best;
        double worth = 0;
        double record = 0;
        Watch::guard([&] {
            for (std::size_t stale = 0; stale < patience && best.length < enough && !isOver(); ++stale) {
                Candidate next = current.level ? sketcher.varied(current) : sketcher.fresh();
                // The bar is drawn first, so that most candidates fall before their mechanics are tested.
                const double bar = worth + recipe.temperature * std::log(context.random.fraction());
                if (!next.level || double(next.length) < bar)
                    continue;
                const int idle = sketcher.idleMechanics(next);
                const double nextWorth = double(next.length) * std::pow(idlePenalty, idle);
                if (idle == 0 && next.length > best.length)
                    best = next;
                if (nextWorth < bar)
                    continue;
                current = std::move(next);
                worth = nextWorth;
                if (worth > record) {
                    record = worth;
                    stale = 0;
                }
            }
        });
        return best;
    }

    /// Proves a level and adds it to the harvest, if it is good enough. False if it was there before.
    bool offer(const Level& level) {
        // The best of an attempt is still wanted after a stop, and costs no more than one of its steps.
        SearchOptions proof = m_study.trial(m_study.memory().limit());
        proof.timeout.reset();
        proof.cancel = CancelToken();
        const Verdict verdict = solve(level, proof);
        std::string likeness = likenessOf(level);

        const std::lock_guard lock(m_mutex);
        if (!verdict.length || m_filled || !m_seen.insert(std::move(likeness)).second)
            return false;
        std::vector<GeneratedLevel>& levels = m_harvest.levels;
        const auto place =
            std::ranges::upper_bound(levels, *verdict.length, std::greater(), &GeneratedLevel::length);
        if (std::size_t(place - levels.begin()) >= m_order.count)
            return true;
        levels.insert(place, {withPar(level, verdict), *verdict.length});
        levels.resize(std::min(levels.size(), m_order.count));
        m_fruitless = 0;

        const auto found = std::size_t(std::ranges::count_if(
            levels, [&](const GeneratedLevel& each) { return isLongEnough(each.length); }));
        m_filled = found == m_order.count;
        m_study.report(found, m_order.count);
        if (m_onHarvest)
            m_onHarvest(levels);
        return true;
    }

    const Order& m_order;
    const Study& m_study;
    const OnHarvest& m_onHarvest;
    std::atomic<bool> m_filled = false;
    std::atomic<int> m_fruitless = 0;
    std::mutex m_mutex;
    std::set<std::string> m_seen;
    Harvest m_harvest;
};

} // namespace

Harvest generate(const Order& order, const Study& study, const OnHarvest& onHarvest) {
    return Generator(order, study, onHarvest).run();
}

std::string likenessOf(const Level& level) {
    const Designer& designer = designerOf(level);
    std::string least = designer.fingerprint(level);
    LevelPtr turned = level.clone();
    for (int turn = 0; turn < 4; ++turn) {
        turned = turned->transformed(Transform::turnClockwise(turned->size()));
        const LevelPtr flipped = turned->transformed(Transform::flipLeftRight(turned->size()));
        least = std::min({least, designer.fingerprint(*turned), designer.fingerprint(*flipped)});
    }
    return least;
}

} // namespace bw
