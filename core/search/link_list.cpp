#include "core/search/link_list.h"

#include <algorithm>
#include <bit>

namespace bw {

void LinkList::addBlock() {
    if (m_size + blockSize > UINT32_MAX)
        throw std::bad_alloc();
    m_blocks.push_back(static_cast<Link*>(m_pool->take()));
}

void LinkList::takeAll(LinkList& other) {
    for (std::size_t block = 0; block * blockSize < other.m_size; ++block) {
        Link* const links = other.m_blocks[block];
        append(std::min(blockSize, other.m_size - block * blockSize),
               [links](std::size_t i) { return links[i]; });
        // The first block stays, as the list is sure to be filled again.
        if (block != 0)
            m_pool->giveBack(links);
    }
    other.m_blocks.resize(std::min<std::size_t>(other.m_blocks.size(), 1));
    other.m_size = 0;
}

void LinkList::truncate(std::size_t size) {
    m_size = size;
    for (; m_blocks.size() > std::max<std::size_t>((size + blockSize - 1) / blockSize, 1);
         m_blocks.pop_back())
        m_pool->giveBack(m_blocks.back());
}

std::vector<Label> LinkList::labelsTo(std::size_t index) const {
    std::vector<Label> labels;
    for (; index != 0; index = (*this)[index].parent)
        labels.push_back((*this)[index].label);
    std::ranges::reverse(labels);
    return labels;
}

void LinkList::prune(std::size_t leaves, const Watch& watch) {
    constexpr std::size_t groupsPerCheck = 4096;
    struct Group {
        Word alive;
        std::size_t keptBefore;
    };
    const Buffer<Group> groups = watch.allocate<Group>(m_size / 64 + 1);
    for (std::size_t i = m_size; i-- > 0;) {
        if (i % (64 * groupsPerCheck) == 0)
            watch.check();
        groups[i / 64].alive |= Word(i >= m_size - leaves) << (i % 64);
        const std::size_t parent = (*this)[i].parent;
        groups[parent / 64].alive |= ((groups[i / 64].alive >> (i % 64)) & 1U) << (parent % 64);
    }
    std::size_t kept = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (group % groupsPerCheck == 0)
            watch.check();
        groups[group].keptBefore = kept;
        for (Word rest = groups[group].alive; rest != 0; rest &= rest - 1) {
            const Link link = (*this)[group * 64 + std::size_t(std::countr_zero(rest))];
            const Group& parents = groups[link.parent / 64];
            const int earlier = std::popcount(parents.alive & ((Word(1) << (link.parent % 64)) - 1));
            (*this)[kept++] = {std::uint32_t(parents.keptBefore + std::size_t(earlier)), link.label};
        }
    }
    truncate(kept);
}

} // namespace bw
