#pragma once

#include "core/search/block_pool.h"
#include "core/search/state_space.h"

namespace bw {

/// A list of links that grows a block at a time. As a search's tree, its first link is the root's and each
/// parent is an earlier place in the list.
class LinkList {
public:
    static constexpr std::size_t blockSize = 1024;
    static constexpr std::size_t blockBytes = blockSize * sizeof(Link);

    explicit LinkList(BlockPool& pool) : m_pool(&pool) {}

    std::size_t size() const { return m_size; }
    Link& operator[](std::size_t index) const { return m_blocks[index / blockSize][index % blockSize]; }

    /// Appends `linkAt(0)`, `linkAt(1)`...
    template <class LinkAt>
    void append(std::size_t count, LinkAt linkAt) {
        for (std::size_t done = 0; done < count;) {
            if (m_size == m_blocks.size() * blockSize)
                addBlock();
            const std::size_t part = std::min(count - done, blockSize - m_size % blockSize);
            Link* const links = &(*this)[m_size];
            for (std::size_t i = 0; i < part; ++i)
                links[i] = linkAt(done + i);
            done += part;
            m_size += part;
        }
    }
    /// Copies at most a block's worth.
    void copy(std::size_t first, std::span<Link> links) const {
        const std::size_t part = std::min(links.size(), blockSize - first % blockSize);
        std::copy_n(&(*this)[first], part, links.begin());
        if (part < links.size())
            std::copy_n(&(*this)[first + part], links.size() - part, &links[part]);
    }
    /// Leaves `other` empty.
    void takeAll(LinkList& other);
    void truncate(std::size_t size);

    /// The moves from the root to a position.
    std::vector<Label> labelsTo(std::size_t index) const;
    /// Drops every link that leads to none of the last `leaves`. Few branches of a wide search stay alive for
    /// long.
    void prune(std::size_t leaves, const Watch& watch);

private:
    void addBlock();

    BlockPool* m_pool;
    std::vector<Link*> m_blocks;
    std::size_t m_size = 0;
};

} // namespace bw
