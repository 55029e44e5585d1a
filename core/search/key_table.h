#pragma once

#include "core/platform/processor.h"
#include "core/search/buffer.h"
#include "core/search/rules.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace bw {

/// A whole position, not a hash of it. No word of a stored key is 0.
template <std::size_t Words>
struct Key {
    std::array<Word, Words> words;

    friend Key operator+(Key a, const Key& b) {
        for (std::size_t i = 0; i < Words; ++i)
            a.words[i] += b.words[i];
        return a;
    }
    friend Key operator-(Key a, const Key& b) {
        for (std::size_t i = 0; i < Words; ++i)
            a.words[i] -= b.words[i];
        return a;
    }
    friend bool operator==(const Key& a, const Key& b) {
        Word difference = 0;
        for (std::size_t i = 0; i < Words; ++i)
            difference |= a.words[i] ^ b.words[i];
        return difference == 0;
    }
    /// The same one of the two in either order, chosen without a branch.
    friend Key lesser(Key a, const Key& b) {
        Word takeB = 0;
        for (std::size_t i = 0; i < Words; ++i)
            takeB = Word(b.words[i] < a.words[i]) | (Word(b.words[i] == a.words[i]) & takeB);
        for (std::size_t i = 0; i < Words; ++i)
            a.words[i] ^= (a.words[i] ^ b.words[i]) & (0 - takeB);
        return a;
    }
};

/// A set of keys in one flat array, filled in batches so that the cache misses overlap.
/// It never grows by itself: the owner keeps it from filling up.
template <std::size_t Words>
class KeyTable {
public:
    static constexpr std::size_t mostSlots = 0xffffffff;

    std::size_t capacity() const { return m_capacity; }

    /// Forgets every key. The old array is freed first, so that both never count at once.
    void reallocate(std::size_t capacity, MemoryBudget& memory) {
        m_slots = {};
        m_capacity = 0;
        m_slots = Buffer<std::atomic<Word>>::zeroed(memory, capacity * Words);
        m_capacity = capacity;
    }

    /// Empties some slots, while no thread is inserting.
    void clear(std::size_t begin, std::size_t end) {
        std::memset(static_cast<void*>(&m_slots[begin * Words]), 0, (end - begin) * sizeof(Key<Words>));
    }

    /// Where the search for a key begins. Starts loading that slot.
    std::uint32_t approach(const Key<Words>& key) const {
        Word hash = 0;
        for (const Word word : key.words)
            hash = (std::rotl(hash, 32) + word) * 0x9e3779b97f4a7c15;
        const auto slot = std::uint32_t(((hash >> 32U) * m_capacity) >> 32U);
        platform::prefetch(&m_slots[slot * Words]);
        return slot;
    }

    bool contains(const Key<Words>& key, std::size_t slot) const {
        for (;; slot = after(slot))
            if (const Key<Words> found = load(slot); found.words[0] == 0 || found == key)
                return found == key;
    }

    /// Inserts keys, given their `approach`. Lists the places in `keys` of the new ones; returns how many.
    std::size_t insertAlone(const Key<Words>* keys, const std::uint32_t* slots, std::size_t count,
                            std::uint16_t* fresh) {
        std::atomic<Word>* const table = m_slots.data();
        std::size_t added = 0;
        for (std::size_t i = 0; i < count; ++i) {
            // New or known is a coin toss, so only a collision may branch.
            const Key<Words> key = keys[i];
            std::size_t slot = slots[i];
            Key<Words> found = loadFrom(table, slot);
            while (std::min(found.words[0], Word(!(found == key))) != 0) {
                slot = after(slot);
                found = loadFrom(table, slot);
            }
            for (std::size_t word = 0; word < Words; ++word)
                table[slot * Words + word].store(key.words[word], std::memory_order_relaxed);
            fresh[added] = std::uint16_t(i);
            added += found.words[0] == 0;
        }
        return added;
    }

    /// The same, while other threads insert too.
    std::size_t insertShared(const Key<Words>* keys, const std::uint32_t* slots, std::size_t count,
                             std::uint16_t* fresh) {
        const std::atomic<Word>* const table = m_slots.data();
        std::size_t unseen = 0;
        for (std::size_t i = 0; i < count; ++i) {
            fresh[unseen] = std::uint16_t(i);
            unseen += !(loadFrom(table, slots[i]) == keys[i]);
        }
        std::size_t added = 0;
        for (std::size_t i = 0; i < unseen; ++i) {
            fresh[added] = fresh[i];
            added += claim(keys[fresh[i]], slots[fresh[i]]);
        }
        return added;
    }

private:
    std::size_t after(std::size_t slot) const { return slot + 1 == m_capacity ? 0 : slot + 1; }
    Key<Words> load(std::size_t slot) const { return loadFrom(m_slots.data(), slot); }

    static Key<Words> loadFrom(const std::atomic<Word>* table, std::size_t slot) {
        Key<Words> key;
        for (std::size_t word = 0; word < Words; ++word)
            key.words[word] = table[slot * Words + word].load(std::memory_order_relaxed);
        return key;
    }

    /// The thread that sets a slot's first word owns it; the others wait for its other words to appear.
    bool claim(const Key<Words>& key, std::size_t slot) {
        for (;; slot = after(slot)) {
            std::atomic<Word>* const words = &m_slots[slot * Words];
            Word first = words[0].load(std::memory_order_relaxed);
            if (first == 0 &&
                words[0].compare_exchange_strong(first, key.words[0], std::memory_order_relaxed)) {
                for (std::size_t word = 1; word < Words; ++word)
                    words[word].store(key.words[word], std::memory_order_relaxed);
                return true;
            }
            bool isSame = first == key.words[0];
            for (std::size_t word = 1; word < Words && isSame; ++word) {
                Word found = 0;
                while (found == 0)
                    found = words[word].load(std::memory_order_relaxed);
                isSame = found == key.words[word];
            }
            if (isSame)
                return false;
        }
    }

    Buffer<std::atomic<Word>> m_slots;
    std::size_t m_capacity = 0;
};

} // namespace bw
