#include "core/search/relaxation.h"

#include <algorithm>

namespace bw {

class Relaxation::BoundedExpander final : public Expander {
public:
    BoundedExpander(const Relaxation& bounds, std::unique_ptr<Expander> inner, std::size_t words)
        : m_bounds(bounds), m_inner(std::move(inner)), m_words(words), m_keys(chunkSize * words) {}

    bool expand(const Batch& batch, const Sink& sink) override {
        const Keys& mask = m_bounds.m_mask;
        const auto sift = [&](const Word* keys, std::span<const Link> links) {
            for (std::size_t i = 0; i < links.size(); ++i)
                for (std::size_t word = 0; word < mask.size(); ++word)
                    m_keys[i * mask.size() + word] = keys[i * m_words + word] & mask[word];
            m_bounds.m_keys.find(m_notes, m_keys.data(), links.size());
            std::size_t kept = 0;
            for (std::size_t i = 0; i < links.size(); ++i)
                if (m_bounds.m_distances[m_notes.indexes[i]] <= batch.movesLeft.value_or(dead - 1)) {
                    std::copy_n(keys + i * m_words, m_words, &m_keys[kept * m_words]);
                    m_links[kept++] = links[i];
                }
            return sink(m_keys.data(), {m_links.data(), kept});
        };
        return m_inner->expand(batch, std::cref(sift));
    }

private:
    const Relaxation& m_bounds;
    std::unique_ptr<Expander> m_inner;
    std::size_t m_words;
    Keys m_keys;
    std::array<Link, chunkSize> m_links;
    KeySet::Writer m_notes;
};

std::unique_ptr<Expander> Relaxation::bounded(std::unique_ptr<Expander> expander,
                                              std::size_t keyWords) const {
    return std::make_unique<BoundedExpander>(*this, std::move(expander), keyWords);
}

std::unique_ptr<Relaxation> Relaxation::of(const StateSpace& easier, const Position& start, Keys mask,
                                           std::size_t mostPositions, Watch& watch) {
    /// One of a list of the moves into a position.
    struct Arrival {
        KeySet::Index from;
        KeySet::Index next;
    };
    auto result = std::make_unique<Relaxation>(std::move(mask), watch);
    KeySet& keys = result->m_keys;
    KeySet::Writer writer;
    BudgetVector<KeySet::Index> firstArrivals(watch.memory());
    BudgetVector<Arrival> arrivals(watch.memory());
    const auto onNew = [&](KeySet::Index first, std::span<const std::uint16_t> places) {
        firstArrivals.resize(first + places.size(), KeySet::absent);
    };
    keys.add(writer, easier.keyOf(start).data(), 1, false, onNew);
    const std::unique_ptr<Expander> expander = easier.makeExpander();
    for (KeySet::Index first = 0; first < firstArrivals.size();) {
        if (firstArrivals.size() > mostPositions)
            return nullptr;
        const std::size_t count =
            std::min(Expander::batchSize - first % Expander::batchSize, firstArrivals.size() - first);
        expander->expand({keys[first], count}, [&](const Word* children, std::span<const Link> links) {
            keys.add(writer, children, links.size(), false, onNew);
            for (std::size_t i = 0; i < links.size(); ++i)
                arrivals.push_back({first + links[i].parent, std::exchange(firstArrivals[writer.indexes[i]],
                                                                           KeySet::Index(arrivals.size()))});
            return true;
        });
        first += KeySet::Index(count);
        watch.advance(count);
    }

    BudgetVector<std::int32_t>& distances = result->m_distances;
    distances.assign(firstArrivals.size(), dead);
    BudgetVector<KeySet::Index> queue(watch.memory());
    for (KeySet::Index index = 0; index < distances.size(); ++index)
        if (easier.firstGoal(keys[index], 1) == 0)
            distances[queue.emplace_back(index)] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head)
        for (KeySet::Index arrival = firstArrivals[queue[head]]; arrival != KeySet::absent;
             arrival = arrivals[arrival].next)
            if (const KeySet::Index from = arrivals[arrival].from; distances[from] == dead) {
                distances[from] = distances[queue[head]] + 1;
                queue.push_back(from);
            }
    return result;
}

} // namespace bw
