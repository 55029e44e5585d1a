#pragma once

#include "core/search/buffer.h"
#include "core/search/rules.h"
#include "core/search/watch.h"

namespace bw {

/// A set of equally long states, numbered as they come, each with the one that it came from.
class StateStore {
public:
    using Index = std::uint32_t;

    struct Entry {
        Index index;
        bool isNew;
    };

    /// The root gets the index 0.
    StateStore(State root, MemoryBudget& memory);

    std::size_t size() const { return m_size; }
    /// Valid for as long as the store.
    State operator[](Index index) const { return {record(index) + 1, m_words}; }
    Index parentOf(Index index) const { return Index(*record(index)); }
    void setParent(Index index, Index parent) { *record(index) = parent; }

    /// `watch` is checked while the table grows, after which an interrupted store can still be read.
    Entry add(State state, Index parent, const Watch& watch);
    std::optional<Index> find(State state) const;
    /// The states from the root to `index`.
    std::vector<State> pathTo(Index index) const;

private:
    struct Slot {
        std::uint32_t hash;
        Index indexPlusOne;
    };

    Word* record(Index index) const;
    Slot& slotFor(State state, std::uint32_t hash) const;
    Index append(State state, Index parent);
    void growTable(const Watch& watch);

    MemoryBudget* m_memory;
    std::size_t m_words;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
    unsigned m_chunkShift; ///< Chunks double in size up to 1 << m_chunkShift records.
    std::vector<Buffer<Word>> m_chunks;
    Buffer<Slot> m_table;
};

} // namespace bw
