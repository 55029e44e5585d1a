#pragma once

#include "core/search/memory_budget.h"
#include "core/sliding/solver/packing.h"

namespace bw::sliding {

inline constexpr std::size_t batchSize = 256;

/// A move from one position of a batch, in one word so that it is stored and loaded at once.
class BatchHop {
public:
    BatchHop() = default;
    BatchHop(unsigned parent, unsigned group, unsigned from)
        : m_bits(parent << 24U | group << 8U | from << 16U) {}
    BatchHop arrivingAt(unsigned to) const { return BatchHop(m_bits | to); }

    unsigned parent() const { return m_bits >> 24U; }
    unsigned group() const { return std::uint8_t(m_bits >> 8U); }
    Spot from() const { return Spot(m_bits >> 16U); }
    Spot to() const { return Spot(m_bits); }

private:
    explicit BatchHop(std::uint32_t bits) : m_bits(bits) {}

    std::uint32_t m_bits;
};

/// How a position was first reached.
struct Link {
    std::uint16_t parent; ///< Counted from the start of the batch that this one's first position came from.
    Spot from;
    Spot to;
};

/// Finds and makes the moves of a whole batch of positions at once. Each thread needs its own.
///
/// A batch is a few planes of bit boards, one board for each position. Together the planes spell, at each
/// piece's spot, the number of its group plus one. Every step is a loop over the batch that has no branch,
/// which lets the compiler use vector instructions and keeps the processor from guessing.
class BatchMover {
public:
    /// With the narrowest board that fits.
    static std::unique_ptr<BatchMover> create(const Packing& packing, MemoryBudget& memory, bool useAvx2);
    virtual ~BatchMover() = default;

    virtual std::size_t batchBytes() const = 0;
    virtual void writeFirst(const Arrangement& corners, void* batch) const = 0;
    /// Every move, except those that cannot lead further than the move before. Valid until the next call.
    virtual std::span<const BatchHop> findHops(const void* batch, std::span<const Link> links) = 0;
    /// Writes the positions after the hops into `children` from `first` on. Returns the first that wins.
    virtual std::optional<std::size_t> apply(const void* parents, std::span<const BatchHop> hops,
                                             void* children, std::size_t first) const = 0;
};

} // namespace bw::sliding
