#include "core/search/state_store.h"

#include <algorithm>
#include <bit>

namespace bw {
namespace {

constexpr unsigned firstChunkShift = 7;
constexpr std::size_t firstTableSize = 512;
constexpr std::size_t mostStates = std::size_t(1) << 31U;

std::uint32_t hashOf(State state) {
    Word hash = 0;
    for (const Word word : state) {
        hash = (hash ^ word) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 29U;
    }
    return std::uint32_t((hash * 0xbf58476d1ce4e5b9) >> 32U);
}

} // namespace

StateStore::StateStore(State root, MemoryBudget& memory)
    : m_memory(&memory),
      m_words(root.size()),
      m_chunkShift(unsigned(std::bit_width(std::clamp(memory.limit() / 128, mebibyte / 4, 8 * mebibyte) /
                                           ((m_words + 1) * sizeof(Word))))),
      m_table(Buffer<Slot>::zeroed(memory, firstTableSize)) {
    slotFor(root, hashOf(root)) = {hashOf(root), append(root, 0) + 1};
}

Word* StateStore::record(Index index) const {
    // Chunk 0 holds the first indexes; each later one begins at a power of two, then at a multiple of one.
    const auto width = unsigned(std::bit_width(index));
    std::size_t chunk = 0;
    std::size_t offset = index;
    if (width > m_chunkShift) {
        chunk = m_chunkShift - firstChunkShift + (index >> m_chunkShift);
        offset &= (std::size_t(1) << m_chunkShift) - 1;
    } else if (width > firstChunkShift) {
        chunk = width - firstChunkShift;
        offset -= std::size_t(1) << (width - 1);
    }
    return &m_chunks[chunk][offset * (m_words + 1)];
}

StateStore::Slot& StateStore::slotFor(State state, std::uint32_t hash) const {
    for (std::size_t i = hash;; ++i) {
        Slot& slot = m_table[i & (m_table.size() - 1)];
        if (slot.indexPlusOne == 0 ||
            (slot.hash == hash && std::ranges::equal(state, (*this)[slot.indexPlusOne - 1])))
            return slot;
    }
}

StateStore::Index StateStore::append(State state, Index parent) {
    if (m_size == mostStates)
        throw std::bad_alloc();
    if (m_size == m_capacity) {
        const std::size_t records =
            std::clamp(m_size, std::size_t(1) << firstChunkShift, std::size_t(1) << m_chunkShift);
        m_chunks.push_back(Buffer<Word>::uninitialised(*m_memory, records * (m_words + 1)));
        m_capacity += records;
    }
    const auto index = Index(m_size++);
    setParent(index, parent);
    std::ranges::copy(state, record(index) + 1);
    return index;
}

void StateStore::growTable(const Watch& watch) {
    constexpr std::size_t slotsPerCheck = 1 << 16;
    Buffer<Slot> larger = Buffer<Slot>::zeroed(*m_memory, m_table.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (std::size_t i = 0; i < m_table.size(); ++i) {
        if ((i + 1) % slotsPerCheck == 0)
            watch.check();
        if (m_table[i].indexPlusOne == 0)
            continue;
        std::size_t place = m_table[i].hash & mask;
        while (larger[place].indexPlusOne != 0)
            place = (place + 1) & mask;
        larger[place] = m_table[i];
    }
    m_table = std::move(larger);
}

StateStore::Entry StateStore::add(State state, Index parent, const Watch& watch) {
    if (m_size * 8 > m_table.size() * 5)
        growTable(watch);
    const std::uint32_t hash = hashOf(state);
    Slot& slot = slotFor(state, hash);
    if (slot.indexPlusOne != 0)
        return {slot.indexPlusOne - 1, false};
    slot = {hash, append(state, parent) + 1};
    return {slot.indexPlusOne - 1, true};
}

std::optional<StateStore::Index> StateStore::find(State state) const {
    const Slot& slot = slotFor(state, hashOf(state));
    return slot.indexPlusOne == 0 ? std::nullopt : std::optional(slot.indexPlusOne - 1);
}

std::vector<State> StateStore::pathTo(Index index) const {
    std::vector<State> path{(*this)[index]};
    for (; index != 0; index = parentOf(index))
        path.push_back((*this)[parentOf(index)]);
    std::ranges::reverse(path);
    return path;
}

} // namespace bw
