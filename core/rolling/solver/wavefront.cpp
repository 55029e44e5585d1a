#include "core/rolling/solver/wavefront.h"

#include "core/search/buffer.h"

#include <bit>

namespace bw::rolling {
namespace {

constexpr int patchSide = 8;

/// One bit for each cell of an 8×8 patch: bit 8 × row + column.
using Bits = std::uint64_t;

constexpr Bits leftColumns(unsigned count) {
    return 0x0101010101010101 * ((Bits(1) << count) - 1);
}

// Each shift keeps what stays in the patch; each spill is what enters the neighbour on that side.
constexpr Bits right(Bits bits, unsigned n) {
    return (bits << n) & ~leftColumns(n);
}
constexpr Bits left(Bits bits, unsigned n) {
    return (bits & ~leftColumns(n)) >> n;
}
constexpr Bits down(Bits bits, unsigned n) {
    return bits << (8 * n);
}
constexpr Bits up(Bits bits, unsigned n) {
    return bits >> (8 * n);
}
constexpr Bits spillRight(Bits bits, unsigned n) {
    return left(bits, 8 - n);
}
constexpr Bits spillLeft(Bits bits, unsigned n) {
    return right(bits, 8 - n);
}
constexpr Bits spillDown(Bits bits, unsigned n) {
    return up(bits, 8 - n);
}
constexpr Bits spillUp(Bits bits, unsigned n) {
    return down(bits, 8 - n);
}

/// A set of blocks in one patch, each marked at its top left cell.
struct Blocks {
    Bits standing;
    Bits wide;
    Bits tall;

    Bits any() const { return standing | wide | tall; }
    int count() const { return std::popcount(standing) + std::popcount(wide) + std::popcount(tall); }
    friend Blocks operator&(Blocks a, Blocks b) {
        return {a.standing & b.standing, a.wide & b.wide, a.tall & b.tall};
    }
    void flip(Blocks other) {
        standing ^= other.standing;
        wide ^= other.wide;
        tall ^= other.tall;
    }
};

struct Patch {
    Blocks open;                 ///< Supported, and not yet reached.
    std::array<Blocks, 2> front; ///< Reached at the last even and odd depth.
};

class Wavefront {
public:
    Wavefront(const TileMap& tiles, Watch& watch)
        : m_watch(watch),
          m_size(tiles.size()),
          // A ring of void patches spares every test of the edge.
          m_patchCounts{(m_size.rows + patchSide - 1) / patchSide + 2,
                        (m_size.columns + patchSide - 1) / patchSide + 2},
          m_patches(Buffer<Patch>::zeroed(watch.memory(), m_patchCounts.area())),
          m_lists(Buffer<std::uint32_t>::uninitialised(watch.memory(), 2 * (m_patchCounts.area() + 1))) {
        if (watch.options().wantMoves)
            m_labels = Buffer<std::array<Blocks, 3>>::zeroed(watch.memory(), m_patchCounts.area());
        findSupport(tiles);
    }

    Verdict search(Block start, Cell goal) {
        constexpr std::size_t patchesPerCheck = 1 << 15;
        const BlockBit first = bitOf(start);
        const BlockBit last = bitOf({goal, goal, 2});
        const std::uint64_t supported = countOpen();
        Patch& firstPatch = m_patches[first.patch];
        firstPatch.open.flip(firstPatch.open & first.bit);
        firstPatch.front[0] = first.bit;
        m_lists[0] = std::uint32_t(first.patch);

        std::optional<Length> length;
        std::size_t sinceCheck = 0;
        Length depth = 0;
        for (std::size_t active = 1; active != 0 && !length; ++depth) {
            m_watch.proveAtLeast(depth + 1);
            if (sinceCheck += active; sinceCheck > patchesPerCheck)
                m_watch.advance(std::exchange(sinceCheck, 0));
            active = spread(depth, active);
            if ((m_patches[last.patch].front[std::size_t(depth + 1) % 2] & last.bit).any() != 0)
                length = depth + 1;
        }
        // Until here the count was of patches, of which each held at least one position.
        const std::uint64_t reached = supported - countOpen();
        m_watch.count(reached - std::min(reached, m_watch.progress().states));
        if (!length)
            return Verdict::unsolvable();
        return Verdict::shortest(*length, m_labels.size() != 0 ? walkBack(start, goal, *length) : Moves());
    }

private:
    struct BlockBit {
        std::size_t patch;
        Blocks bit;
    };

    BlockBit bitOf(Block block) const {
        const Cell cell = block.first + Cell{patchSide, patchSide};
        const Bits bit = Bits(1) << unsigned(cell.row % patchSide * patchSide + cell.column % patchSide);
        const Cell extent = block.last - block.first;
        return {m_patchCounts.indexOf({cell.row / patchSide, cell.column / patchSide}),
                {block.isStanding() ? bit : 0, extent.column != 0 ? bit : 0, extent.row != 0 ? bit : 0}};
    }

    void findSupport(const TileMap& tiles) {
        // First `standing` gets the firm cells and `wide` the solid ones.
        for (int row = 0; row < m_size.rows; ++row) {
            const auto shift = unsigned(row % patchSide * patchSide);
            Patch* patch = &m_patches[m_patchCounts.indexOf({row / patchSide + 1, 1})];
            TileMap::RowBits bits;
            for (int column = 0; column < m_size.columns; column += patchSide, ++patch) {
                if (column % TileMap::chunkSide == 0)
                    bits = tiles.rowBits(row, column / TileMap::chunkSide);
                patch->open.standing |= (bits.firm & 0xffU) << shift;
                patch->open.wide |= (bits.solid & 0xffU) << shift;
                bits = {bits.solid >> 8U, bits.firm >> 8U};
            }
        }
        const auto stride = std::size_t(m_patchCounts.columns);
        for (std::size_t i = 0; i + stride < m_patches.size(); ++i) {
            Blocks& open = m_patches[i].open;
            const Bits solid = open.wide;
            open.wide = solid & (left(solid, 1) | spillLeft(m_patches[i + 1].open.wide, 1));
            open.tall = solid & (up(solid, 1) | spillUp(m_patches[i + stride].open.wide, 1));
        }
    }

    std::uint64_t countOpen() const {
        std::uint64_t count = 0;
        for (std::size_t i = 0; i < m_patches.size(); ++i)
            count += std::uint64_t(m_patches[i].open.count());
        return count;
    }

    /// Rolls every block of one depth in all four directions. Returns how many patches the next depth has.
    std::size_t spread(Length depth, std::size_t active) {
        const std::size_t now = std::size_t(depth) % 2;
        const std::size_t then = 1 - now;
        const std::uint32_t* const list = &m_lists[now * m_lists.size() / 2];
        std::uint32_t* const nextList = &m_lists[then * m_lists.size() / 2];
        const auto stride = std::uint32_t(m_patchCounts.columns);
        Patch* const patches = m_patches.data();

        std::size_t listed = 0;
        const auto arrive = [&](std::uint32_t index, Blocks blocks) {
            Patch& patch = patches[index];
            const Blocks fresh = blocks & patch.open;
            nextList[listed] = index;
            listed += std::size_t(patch.front[then].any() == 0) & std::size_t(fresh.any() != 0);
            patch.open.flip(fresh);
            patch.front[then].flip(fresh);
        };
        for (std::size_t i = 0; i < active; ++i) {
            const std::uint32_t index = list[i];
            const Blocks blocks = std::exchange(patches[index].front[now], {});
            if (m_labels.size() != 0 && depth != 0)
                m_labels[index][std::size_t(depth % 3)].flip(blocks);
            const auto [standing, wide, tall] = blocks;
            arrive(index, {right(wide, 2) | left(wide, 1) | down(tall, 2) | up(tall, 1),
                           right(standing, 1) | left(standing, 2) | down(wide, 1) | up(wide, 1),
                           down(standing, 1) | up(standing, 2) | right(tall, 1) | left(tall, 1)});
            arrive(index + 1, {spillRight(wide, 2), spillRight(standing, 1), spillRight(tall, 1)});
            arrive(index - 1, {spillLeft(wide, 1), spillLeft(standing, 2), spillLeft(tall, 1)});
            arrive(index + stride, {spillDown(tall, 2), spillDown(wide, 1), spillDown(standing, 1)});
            arrive(index - stride, {spillUp(tall, 1), spillUp(wide, 1), spillUp(standing, 2)});
        }
        return listed;
    }

    /// Past the start every roll can be undone, so neighbours differ in depth by at most one, and the
    /// depth modulo 3 is enough to tell the way back.
    Moves walkBack(Block start, Cell goal, Length length) const {
        m_watch.checkRoomForMoves(length);
        Moves moves(static_cast<std::size_t>(length));
        Block block{goal, goal, 2};
        for (Length depth = length - 1; depth >= 0; --depth)
            for (const Direction direction : allDirections) {
                const Block before = block.tipped(opposite(direction));
                const BlockBit place = bitOf(before);
                if (depth == 0 ? before == start
                               : (m_labels[place.patch][std::size_t(depth % 3)] & place.bit).any() != 0) {
                    moves[std::size_t(depth)].path = {direction};
                    block = before;
                    break;
                }
            }
        return moves;
    }

    Watch& m_watch;
    Size m_size;
    Size m_patchCounts;
    Buffer<Patch> m_patches;
    Buffer<std::uint32_t> m_lists;          ///< The patches of each front, in two halves.
    Buffer<std::array<Blocks, 3>> m_labels; ///< The blocks reached, by depth modulo 3.
};

} // namespace

Verdict searchWavefront(const TileMap& tiles, Block start, Cell goal, Watch& watch) {
    return Wavefront(tiles, watch).search(start, goal);
}

} // namespace bw::rolling
