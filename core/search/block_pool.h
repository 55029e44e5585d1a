#pragma once

#include "core/search/watch.h"

#include <algorithm>
#include <mutex>

namespace bw {

/// Hands out equal blocks of uninitialised memory, aligned to a cache line, to any thread.
class BlockPool {
public:
    BlockPool(std::size_t blockBytes, const Watch& watch) : m_blockBytes(blockBytes), m_watch(watch) {}

    void* take() {
        const std::lock_guard lock(m_mutex);
        if (m_free.empty())
            addSlab();
        void* block = m_free.back();
        m_free.pop_back();
        return block;
    }

    void giveBack(void* block) {
        const std::lock_guard lock(m_mutex);
        m_free.push_back(block);
    }

private:
    void addSlab() {
        constexpr std::size_t cacheLine = 64;
        constexpr std::size_t hugePage = 2 * mebibyte;
        // Small searches stay small; larger ones get huge pages, which cost far fewer faults.
        const std::size_t wanted = m_slabs.size() < 4
                                       ? (4 * m_blockBytes) << m_slabs.size()
                                       : hugePage << std::min<std::size_t>(m_slabs.size() / 32, 3);
        std::size_t bytes =
            std::max(std::min(wanted, m_watch.memory().available() / 4), m_blockBytes + cacheLine);
        void* next = m_slabs.emplace_back(m_watch.allocate<std::byte>(bytes, false)).data();
        for (std::align(cacheLine, m_blockBytes, next, bytes); bytes >= m_blockBytes; bytes -= m_blockBytes)
            m_free.push_back(static_cast<std::byte*>(next) + (bytes / m_blockBytes - 1) * m_blockBytes);
    }

    std::size_t m_blockBytes;
    const Watch& m_watch;
    std::mutex m_mutex;
    std::vector<Buffer<std::byte>> m_slabs;
    std::vector<void*> m_free;
};

} // namespace bw
