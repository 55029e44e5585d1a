#pragma once

#include "core/search/block_pool.h"
#include "core/search/key_table.h"
#include "core/search/thread_team.h"
#include "core/search/watch.h"
#include "core/sliding/solver/batch_mover.h"

namespace bw::sliding {

/// A breadth-first search from one position, a whole layer at a time.
///
/// Every move can be undone, so a repeat lies at most two layers back. Older layers keep only their links,
/// four bytes a position, from which the path is rebuilt.
template <std::size_t Words>
class Sweep {
public:
    /// A position of the newest layer: batchSize × its batch + its place there.
    using Index = std::size_t;

    Sweep(const Packing& packing, const Arrangement& root, ThreadTeam& team, Watch& watch);

    Length depth() const { return Length(m_history.size()) - 1; }
    /// The positions in the newest layer. None means that every position has been seen.
    std::size_t width() const { return m_layers[current].size; }

    /// Adds a layer. With `stopAtGoal`, returns a winning position as soon as there is one.
    std::optional<Index> deepen(bool stopAtGoal);
    /// A position in the newest layers of both sweeps: its index here, and there.
    std::optional<std::pair<Index, Index>> meet(const Sweep& other) const;
    std::vector<Hop> hopsTo(Index index) const;

private:
    static constexpr std::size_t chunkSize = 512;
    static constexpr std::size_t previous = 0;
    static constexpr std::size_t current = 1;

    /// A position's key and its mirror image's, which is the same key if mirrors are not merged.
    struct Keys {
        Key<Words> own;
        Key<Words> mirror;
    };

    struct Trail {
        Link* links;
        std::size_t firstParentBatch;
    };

    struct Batch {
        void* planes;
        Keys* keys;
        Trail trail;
        std::size_t size;
    };

    struct Layer {
        std::vector<Batch> batches;
        std::size_t size = 0;
    };

    /// Up to chunkSize keys on their way into the table.
    struct Chunk {
        std::array<Key<Words>, chunkSize> keys;
        std::array<std::uint32_t, chunkSize> slots;
        std::array<std::uint16_t, chunkSize> fresh;
    };

    struct alignas(64) Worker {
        std::unique_ptr<BatchMover> mover;
        std::vector<Batch> children;
        std::optional<std::size_t> unfinished; ///< A batch to expand again once the table has room.
        std::optional<Index> goal;             ///< Among its own children.
        Chunk chunk;
    };

    Worker& worker(std::size_t member);
    const Keys& termsOf(unsigned group, Spot spot) const { return m_terms[group * m_spotCount + spot]; }
    Keys keysAfter(const Keys* parents, BatchHop hop) const;
    Batch newBatch(std::size_t firstParentBatch);
    std::size_t insert(Chunk& chunk, std::size_t count);

    template <class Task>
    void share(std::size_t items, Task task);
    void reportProgress(std::size_t member);
    void makeRoom(std::size_t expected);
    void refillTable();
    void work(std::size_t member, bool stopAtGoal);
    bool expand(Worker& worker, std::size_t parentBatch, bool stopAtGoal);
    void adopt(Worker& worker, std::size_t parentBatch, std::span<const BatchHop> hops, bool stopAtGoal);
    std::optional<Index> finishLayer();

    const Packing& m_packing;
    Arrangement m_root;
    ThreadTeam& m_team;
    Watch& m_watch;
    std::size_t m_spotCount;
    std::vector<Keys> m_terms;
    std::vector<std::unique_ptr<Worker>> m_workers;
    BlockPool m_planePool;
    BlockPool m_keyPool;
    BlockPool m_linkPool;

    std::array<Layer, 2> m_layers;
    std::vector<std::vector<Trail>> m_history;
    KeyTable<Words> m_table;
    std::size_t m_tableLimit = 0;
    std::size_t m_olderKeys = 0; ///< In the table, from before the layer being built.
    std::size_t m_reported = 0;
    bool m_isShared = false;

    alignas(64) std::atomic<std::size_t> m_nextBatch = 0;
    std::atomic<std::size_t> m_added = 0;
    std::atomic<bool> m_isHalted = false;
};

} // namespace bw::sliding
