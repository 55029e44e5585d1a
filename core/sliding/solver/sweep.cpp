#include "core/sliding/solver/sweep.h"

#include <limits>

namespace bw::sliding {

template <std::size_t Words>
Sweep<Words>::Sweep(const Packing& packing, const Arrangement& root, ThreadTeam& team, Watch& watch)
    : m_packing(packing),
      m_root(root),
      m_team(team),
      m_watch(watch),
      m_spotCount(packing.size().area()),
      m_terms(root.size() * m_spotCount),
      m_workers(team.size()),
      m_planePool(worker(0).mover->batchBytes(), watch.memory()),
      m_keyPool(batchSize * sizeof(Keys), watch.memory()),
      m_linkPool(batchSize * sizeof(Link), watch.memory()) {
    for (std::size_t group = 0; group < root.size(); ++group)
        for (const Packing::Place& place : packing.places(group)) {
            Keys& terms = m_terms[group * m_spotCount + place.spot];
            const Packing::Term mirror = packing.isMirrored() ? place.mirrorTerm : place.term;
            terms.own.words[place.term.word] = place.term.value;
            terms.mirror.words[mirror.word] = mirror.value;
        }

    // Counting each word from 1 keeps it from looking like an empty slot.
    Keys keys;
    keys.own.words.fill(1);
    keys.mirror = keys.own;
    for (std::size_t group = 0; group < root.size(); ++group)
        for (const Cell corner : root[group]) {
            const Keys& terms = termsOf(unsigned(group), packing.spotOf(group, corner));
            keys = {keys.own + terms.own, keys.mirror + terms.mirror};
        }

    Batch batch = newBatch(0);
    worker(0).mover->writeFirst(root, batch.planes);
    batch.keys[0] = keys;
    batch.trail.links[0] = {0, noSpot, noSpot};
    batch.size = 1;
    m_layers[current] = {{batch}, 1};
    m_history.push_back({batch.trail});
    m_watch.count(1);
    makeRoom(1);
}

template <std::size_t Words>
auto Sweep<Words>::worker(std::size_t member) -> Worker& {
    std::unique_ptr<Worker>& worker = m_workers[member];
    if (!worker) {
        worker = std::make_unique<Worker>();
        worker->mover = BatchMover::create(m_packing, m_watch.memory(), m_watch.options().useAvx2);
    }
    return *worker;
}

template <std::size_t Words>
inline auto Sweep<Words>::keysAfter(const Keys* parents, BatchHop hop) const -> Keys {
    const Keys& parent = parents[hop.parent()];
    const Keys& from = termsOf(hop.group(), hop.from());
    const Keys& to = termsOf(hop.group(), hop.to());
    return {parent.own - from.own + to.own, parent.mirror - from.mirror + to.mirror};
}

template <std::size_t Words>
auto Sweep<Words>::newBatch(std::size_t firstParentBatch) -> Batch {
    return {m_planePool.take(),
            static_cast<Keys*>(m_keyPool.take()),
            {static_cast<Link*>(m_linkPool.take()), firstParentBatch},
            0};
}

template <std::size_t Words>
std::size_t Sweep<Words>::insert(Chunk& chunk, std::size_t count) {
    return m_isShared ? m_table.insertShared(chunk.keys.data(), chunk.slots.data(), count, chunk.fresh.data())
                      : m_table.insertAlone(chunk.keys.data(), chunk.slots.data(), count, chunk.fresh.data());
}

/// Runs a task on the whole team if it has enough batches to be worth waking it.
template <std::size_t Words>
template <class Task>
void Sweep<Words>::share(std::size_t items, Task task) {
    m_isShared = m_team.size() > 1 && items >= 4 * m_team.size();
    m_isShared ? m_team.run(task) : task(0);
}

template <std::size_t Words>
void Sweep<Words>::reportProgress(std::size_t member) {
    if (member != 0)
        return m_watch.check();
    const std::size_t added = m_added.load(std::memory_order_relaxed);
    m_watch.advance(added - std::exchange(m_reported, added));
}

/// Makes sure that the table takes about `expected` more keys, by dropping old layers and by growing.
template <std::size_t Words>
void Sweep<Words>::makeRoom(std::size_t expected) {
    // Each thread may add a chunk after the limit is reached.
    const std::size_t margin =
        chunkSize * (m_layers[current].batches.size() >= 4 * m_team.size() ? m_team.size() : 1);
    if (m_olderKeys + m_added + expected < m_tableLimit && m_tableLimit + margin < m_table.capacity())
        return;
    m_olderKeys = m_layers[previous].size + m_layers[current].size;
    const std::size_t needed = m_olderKeys + m_added + expected;

    // A sparse table has fewer collisions and is refilled less often, which pays while it fits the cache.
    constexpr std::size_t slotBytes = sizeof(Key<Words>);
    constexpr std::size_t cacheSlots = mebibyte / 2 / slotBytes;
    const std::size_t wanted = std::max({3 * needed, std::min(32 * needed, cacheSlots), 4 * margin});
    const std::size_t affordable = m_table.capacity() + m_watch.memory().available() / slotBytes / 2;
    const std::size_t capacity = std::min({wanted + wanted / 2, affordable, KeyTable<Words>::mostSlots});

    if (m_table.capacity() < wanted && capacity > m_table.capacity() + m_table.capacity() / 8) {
        m_table.reallocate(capacity, m_watch.memory());
    } else {
        constexpr std::size_t slotsPerPart = 1 << 16;
        std::atomic<std::size_t> cleared = 0;
        share(m_table.capacity() / slotsPerPart * 4, [&](std::size_t member) {
            for (std::size_t begin = 0; (begin = cleared.fetch_add(slotsPerPart)) < m_table.capacity();) {
                m_table.clear(begin, std::min(begin + slotsPerPart, m_table.capacity()));
                reportProgress(member);
            }
        });
    }
    const std::size_t slots = m_table.capacity();
    const std::size_t relaxed = slots / (slots > 2 * cacheSlots ? 2 : 4);
    m_tableLimit =
        std::min(std::max(relaxed, needed + needed / 2), slots - std::min(slots, slots / 8 + margin + 1));
    if (m_tableLimit <= m_olderKeys + m_added + (m_olderKeys + m_added) / 32)
        throw std::bad_alloc();
    refillTable();
}

template <std::size_t Words>
void Sweep<Words>::refillTable() {
    std::vector<const Batch*> live;
    for (const Layer& layer : m_layers)
        for (const Batch& batch : layer.batches)
            live.push_back(&batch);
    for (const std::unique_ptr<Worker>& worker : m_workers)
        for (std::size_t i = 0; worker && i < worker->children.size(); ++i)
            live.push_back(&worker->children[i]);

    std::atomic<std::size_t> taken = 0;
    share(live.size(), [&](std::size_t member) {
        Chunk& chunk = worker(member).chunk;
        for (std::size_t index = 0; (index = taken++) < live.size();) {
            const Batch& batch = *live[index];
            for (std::size_t i = 0; i < batch.size; ++i) {
                chunk.keys[i] = lesser(batch.keys[i].own, batch.keys[i].mirror);
                chunk.slots[i] = m_table.approach(chunk.keys[i]);
            }
            insert(chunk, batch.size);
            reportProgress(member);
        }
    });
}

template <std::size_t Words>
auto Sweep<Words>::deepen(bool stopAtGoal) -> std::optional<Index> {
    const std::size_t growth =
        std::min(width() * width() / std::max<std::size_t>(m_layers[previous].size, 1), 4 * width());
    const auto hasGoal = [](const std::unique_ptr<Worker>& worker) { return worker && worker->goal; };
    m_nextBatch = 0;
    makeRoom(growth + growth / 8);
    for (;;) {
        m_isHalted = false;
        share(m_layers[current].batches.size(), [&](std::size_t member) { work(member, stopAtGoal); });
        if (!m_isHalted || std::ranges::any_of(m_workers, hasGoal))
            return finishLayer();
        makeRoom(m_added / 2 + 1);
    }
}

template <std::size_t Words>
void Sweep<Words>::work(std::size_t member, bool stopAtGoal) {
    Worker& self = worker(member);
    while (!m_isHalted.load(std::memory_order_relaxed) && !m_team.isFailing()) {
        if (!self.unfinished)
            self.unfinished = m_nextBatch.fetch_add(1, std::memory_order_relaxed);
        if (*self.unfinished >= m_layers[current].batches.size())
            return self.unfinished.reset();
        if (!expand(self, *self.unfinished, stopAtGoal))
            return m_isHalted.store(true, std::memory_order_relaxed);
        self.unfinished.reset();
        reportProgress(member);
    }
}

/// False if it stopped early, at a goal or a full table.
template <std::size_t Words>
bool Sweep<Words>::expand(Worker& worker, std::size_t parentBatch, bool stopAtGoal) {
    const Batch& parents = m_layers[current].batches[parentBatch];
    const std::span<const BatchHop> hops =
        worker.mover->findHops(parents.planes, {parents.trail.links, parents.size});
    Chunk& chunk = worker.chunk;
    std::array<BatchHop, chunkSize> freshHops;

    for (std::size_t done = 0; done < hops.size(); done += chunkSize) {
        if (m_olderKeys + m_added.load(std::memory_order_relaxed) >= m_tableLimit)
            return false;
        if (done != 0)
            m_watch.check();
        const std::size_t count = std::min(chunkSize, hops.size() - done);
        Key<Words>* BW_RESTRICT keys = chunk.keys.data();
        for (std::size_t i = 0; i < count; ++i) {
            const Keys after = keysAfter(parents.keys, hops[done + i]);
            keys[i] = lesser(after.own, after.mirror);
            chunk.slots[i] = m_table.approach(keys[i]);
        }
        const std::size_t added = insert(chunk, count);
        m_added.fetch_add(added, std::memory_order_relaxed);
        for (std::size_t i = 0; i < added; ++i)
            freshHops[i] = hops[done + chunk.fresh[i]];
        adopt(worker, parentBatch, {freshHops.data(), added}, stopAtGoal);
        if (worker.goal)
            return false;
    }
    m_planePool.giveBack(parents.planes);
    return true;
}

/// Appends the positions after the hops to the worker's part of the next layer.
template <std::size_t Words>
void Sweep<Words>::adopt(Worker& worker, std::size_t parentBatch, std::span<const BatchHop> hops,
                         bool stopAtGoal) {
    constexpr std::size_t linkableBatches =
        (std::size_t(std::numeric_limits<decltype(Link::parent)>::max()) + 1) / batchSize;
    const Batch& parents = m_layers[current].batches[parentBatch];
    std::vector<Batch>& children = worker.children;
    while (!hops.empty()) {
        if (children.empty() || children.back().size == batchSize ||
            parentBatch - children.back().trail.firstParentBatch >= linkableBatches)
            children.push_back(newBatch(parentBatch));
        Batch& batch = children.back();
        const std::span<const BatchHop> part = hops.first(std::min(hops.size(), batchSize - batch.size));
        const std::size_t firstParent = (parentBatch - batch.trail.firstParentBatch) * batchSize;
        Keys* BW_RESTRICT keys = batch.keys + batch.size;
        Link* BW_RESTRICT links = batch.trail.links + batch.size;
        for (std::size_t i = 0; i < part.size(); ++i) {
            const BatchHop hop = part[i];
            keys[i] = keysAfter(parents.keys, hop);
            links[i] = {std::uint16_t(firstParent + hop.parent()), hop.from(), hop.to()};
        }
        const std::optional<std::size_t> winner =
            worker.mover->apply(parents.planes, part, batch.planes, batch.size);
        if (winner && stopAtGoal)
            worker.goal = (children.size() - 1) * batchSize + *winner;
        batch.size += part.size();
        hops = hops.subspan(part.size());
    }
}

template <std::size_t Words>
auto Sweep<Words>::finishLayer() -> std::optional<Index> {
    for (const Batch& batch : m_layers[previous].batches)
        m_keyPool.giveBack(batch.keys);
    std::swap(m_layers[previous], m_layers[current]);
    Layer& layer = m_layers[current];
    layer.batches.clear();
    layer.size = m_added.exchange(0);
    m_olderKeys += layer.size;
    m_watch.count(layer.size - std::exchange(m_reported, 0));

    std::optional<Index> goal;
    for (const std::unique_ptr<Worker>& worker : m_workers) {
        if (!worker)
            continue;
        if (worker->goal)
            goal = layer.batches.size() * batchSize + *worker->goal;
        layer.batches.insert(layer.batches.end(), worker->children.begin(), worker->children.end());
        worker->children.clear();
    }
    std::vector<Trail>& trails = m_history.emplace_back(layer.batches.size());
    std::ranges::transform(layer.batches, trails.begin(), &Batch::trail);
    return goal;
}

template <std::size_t Words>
auto Sweep<Words>::meet(const Sweep& other) const -> std::optional<std::pair<Index, Index>> {
    const std::vector<Batch>& theirs = other.m_layers[current].batches;
    const auto indexThere = [&](const Key<Words>& key) {
        for (std::size_t batch = 0;; ++batch)
            for (std::size_t i = 0; i < theirs[batch].size; ++i)
                if (theirs[batch].keys[i].own == key)
                    return batch * batchSize + i;
    };
    std::array<std::uint32_t, batchSize> slots;
    for (std::size_t number = 0; number < m_layers[current].batches.size(); ++number) {
        const Batch& batch = m_layers[current].batches[number];
        for (std::size_t i = 0; i < batch.size; ++i)
            slots[i] = other.m_table.approach(batch.keys[i].own);
        // Their table also holds older layers, but the sweeps would have met sooner in those.
        for (std::size_t i = 0; i < batch.size; ++i)
            if (other.m_table.contains(batch.keys[i].own, slots[i]))
                return std::pair(number * batchSize + i, indexThere(batch.keys[i].own));
        m_watch.check();
    }
    return std::nullopt;
}

template <std::size_t Words>
std::vector<Hop> Sweep<Words>::hopsTo(Index index) const {
    std::vector<Link> links(m_history.size() - 1);
    for (std::size_t layer = links.size(); layer > 0; --layer) {
        const Trail& trail = m_history[layer][index / batchSize];
        links[layer - 1] = trail.links[index % batchSize];
        index = trail.firstParentBatch * batchSize + links[layer - 1].parent;
    }

    std::array<std::size_t, noSpot> groupAt{};
    for (std::size_t group = 0; group < m_root.size(); ++group)
        for (const Cell corner : m_root[group])
            groupAt[m_packing.spotOf(group, corner)] = group;
    std::vector<Hop> hops;
    for (const Link link : links) {
        const std::size_t group = groupAt[link.to] = groupAt[link.from];
        hops.push_back({group, m_packing.cornerOf(group, link.from), m_packing.cornerOf(group, link.to)});
    }
    return hops;
}

template class Sweep<1>;
template class Sweep<2>;
template class Sweep<Packing::mostKeyWords>;

} // namespace bw::sliding
