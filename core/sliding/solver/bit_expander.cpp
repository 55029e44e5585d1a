#include "core/sliding/solver/bit_expander.h"

#include "core/platform/processor.h"
#include "core/search/key_width.h"
#include "core/sliding/solver/board_masks.h"

namespace bw::sliding {
namespace {

/// Loops run in whole strides, over a few unused entries if need be, so that they need no scalar tail.
constexpr std::size_t stride = 16;
/// The widest board is read whole, and one word further, wherever in a key it begins.
constexpr std::size_t spareWords = 5;

template <class Step>
void forEachLane(std::size_t count, Step step) {
    const std::size_t padded = (count + stride - 1) / stride * stride;
    for (std::size_t i = 0; i < padded; ++i)
        step(i);
}

template <class Bits>
class BitExpander final : public Expander {
public:
    BitExpander(const Packing& packing, bool useAvx2)
        : m_packing(packing),
          m_metric(packing.layout().metric),
          m_useAvx2(useAvx2),
          m_rowShift(packing.size().rows > 1 ? unsigned(packing.size().columns) : 0),
          m_words(packing.keyWords() + spareWords),
          m_planes(packing.planeCount()),
          m_spots(packing.layout().groups.size()),
          m_images(packing.isMirrored() ? batchSize * packing.keyWords() : 0),
          m_childKeys((chunkSize + 1) * packing.keyWords()) {
        for (std::size_t group = 0; group < m_spots.size(); ++group)
            m_groups.emplace_back(packing, group);
        m_allSpots = ~Bits{} >> unsigned(8 * sizeof(Bits) - packing.size().area());
        chartPlaces();
        // With only two empty cells, few moves commute, and looking for them costs more than it saves.
        std::size_t empty = 0;
        forEachCell(packing.layout().level.size(),
                    [&](Cell cell) { empty += packing.layout().level.board[cell] != Tile::Wall; });
        for (const Piece& piece : packing.layout().level.pieces)
            empty -= piece.shape.cells().size();
        m_mayCommute = empty > 2 && !packing.layout().traits.uses(mechanic::gliding);
    }

    bool expand(const Batch& batch, const Sink& sink) override {
        m_batch = &batch;
        m_sink = &sink;
        m_hopCount = 0;
        m_goesOn = true;
        m_useAvx2 ? listHopsWithAvx2() : listHopsPortably();
        deliver();
        return m_goesOn;
    }

private:
    using Plane = std::array<Bits, batchSize>;

    /// A piece on one spot.
    struct PlaceMasks {
        Bits spot{};
        Bits cells{};
        Bits oneStep{};    ///< The spots that it can step to.
        unsigned rank = 0; ///< The same for its mirror image.
    };
    /// Room for one more round of a batch on top of a full one.
    using Movers = std::array<Bits, 2 * batchSize>;

    void chartPlaces() {
        m_places.resize(2 * m_packing.placeOf(m_groups.size(), 0));
        for (std::size_t group = 0; group < m_groups.size(); ++group)
            for (const Cell corner : m_packing.places(group)) {
                const Spot spot = m_packing.spotOf(group, corner);
                const std::size_t place = m_packing.placeOf(group, spot);
                const std::size_t image = m_packing.isMirrored() ? m_packing.imageOf(place) : place;
                const Bits own = Bits(1) << spot;
                m_places[image * 2 + 1] = m_places[place * 2] = {
                    own, m_groups[group].shape << spot, stepped(own, m_groups[group].mayStep, m_rowShift),
                    unsigned(std::min(place, image))};
            }
    }

    static Bits stepped(Bits spots, const std::array<Bits, 4>& mayStep, unsigned rowShift) {
        return ((spots & mayStep[0]) >> rowShift) | ((spots & mayStep[1]) << rowShift) |
               ((spots & mayStep[2]) >> 1U) | ((spots & mayStep[3]) << 1U);
    }

    BW_TARGET_AVX2 BW_INLINE_ALL void listHopsWithAvx2() { listHops(); }
    BW_INLINE_ALL void listHopsPortably() { listHops(); }

    void listHops() {
        const std::size_t count = m_batch->size;
        readKeys(count);
        forEachLane(count, [&](std::size_t i) { m_vacant[i] = ~Bits{}; });
        for (std::size_t group = 0; group < m_groups.size(); ++group)
            locate(group, count);
        if (m_packing.isMirrored())
            withKeyWidth(m_packing.keyWords(), [&](auto words) { findImages(count, words); });
        readArrivals(count);
        for (std::size_t group = 0; group < m_groups.size() && m_goesOn; ++group) {
            findMovable(group, count);
            listGroupHops(group, count);
        }
    }

    /// Turns the keys on their side, a row for each word, and cuts the planes out of them.
    void readKeys(std::size_t count) {
        withKeyWidth(m_packing.keyWords(), [&](auto words) {
            for (std::size_t word = 0; word < words; ++word) {
                const Word* BW_RESTRICT keys = m_batch->keys + word;
                Word* BW_RESTRICT row = m_words[word].data();
                for (std::size_t i = 0; i < count; ++i)
                    row[i] = keys[i * words];
            }
        });
        for (std::size_t plane = 0; plane < m_planes.size(); ++plane)
            readBits(plane * m_packing.size().area(), m_allSpots, m_planes[plane].data(), count);
    }

    void readBits(std::size_t first, Bits mask, Bits* BW_RESTRICT bits, std::size_t count) const {
        const auto* const rows = &m_words[first / 64];
        const auto shift = unsigned(first % 64);
        forEachLane(count, [&](std::size_t i) {
            bits[i] = mask & boardOf<Bits>([&](std::size_t word) {
                          return rows[word][i] >> shift | rows[word + 1][i] << 1U << (63 - shift);
                      });
        });
    }

    /// Finds a group's spots, and takes its cells out of the vacant ones.
    void locate(std::size_t group, std::size_t count) {
        if (const Packing::Coding& coding = m_packing.codingOf(group); coding.code == 0) {
            readBits(coding.bit, Bits((1U << m_packing.spotBits()) - 1), m_scratch.data(), count);
            forEachLane(count, [&](std::size_t i) {
                m_scratch[i] = Bits(1) << (unsigned(wordOf(m_scratch[i], 0)) % (8 * sizeof(Bits)));
            });
        } else {
            forEachLane(count, [&](std::size_t i) { m_scratch[i] = ~Bits{}; });
            for (std::size_t plane = 0; plane < m_planes.size(); ++plane) {
                const Bits* BW_RESTRICT bits = m_planes[plane].data();
                const Bits flip = ((coding.code >> plane) & 1U) != 0 ? Bits{} : ~Bits{};
                forEachLane(count, [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (bits[i] ^ flip); });
            }
        }
        Bits* BW_RESTRICT spots = m_spots[group].data();
        forEachLane(count, [&](std::size_t i) {
            spots[i] = m_scratch[i];
            m_vacant[i] = m_vacant[i] & ~m_scratch[i];
        });
        for (const unsigned offset : m_groups[group].offsets)
            forEachLane(count, [&](std::size_t i) { m_vacant[i] = m_vacant[i] & ~(m_scratch[i] << offset); });
    }

    /// Works out the key of each parent's mirror image, once the planes and words have served.
    template <class Width>
    void findImages(std::size_t count, Width words) {
        for (Plane& plane : m_planes)
            forEachLane(count, [&](std::size_t i) { plane[i] = Bits{}; });
        for (std::size_t word = 0; word < words; ++word)
            forEachLane(count, [row = m_words[word].data()](std::size_t i) { row[i] = 0; });
        for (std::size_t group = 0; group < m_groups.size(); ++group) {
            const unsigned code = m_packing.codingOf(m_groups[group].twin).code;
            const Bits* BW_RESTRICT spots = m_spots[group].data();
            if (code == 0) {
                const Word* const terms = m_packing.termsOf(m_packing.placeOf(group, 0)) + words;
                for (std::size_t word = 0; word < words; ++word)
                    for (std::size_t i = 0; i < count; ++i)
                        m_words[word][i] |= terms[lowestBit(spots[i]) * 2 * words + word];
                continue;
            }
            forEachLane(count, [&](std::size_t i) { m_scratch[i] = Bits{}; });
            for (const auto& shift : m_groups[group].mirrorShifts) {
                const Bits from = shift.from;
                const auto up = unsigned(std::max(shift.by, 0));
                const auto down = unsigned(std::max(-shift.by, 0));
                forEachLane(count, [&](std::size_t i) {
                    m_scratch[i] = m_scratch[i] | ((spots[i] & from) << up >> down);
                });
            }
            for (std::size_t plane = 0; plane < m_planes.size(); ++plane)
                if (Bits* BW_RESTRICT bits = m_planes[plane].data(); ((code >> plane) & 1U) != 0)
                    forEachLane(count, [&](std::size_t i) { bits[i] = bits[i] | m_scratch[i]; });
        }
        const std::size_t area = m_packing.size().area();
        for (std::size_t plane = 0; plane < m_planes.size(); ++plane)
            for (std::size_t part = 0; part * 64 < area; ++part) {
                const Bits* BW_RESTRICT bits = m_planes[plane].data();
                Word* BW_RESTRICT low = m_words[plane * area / 64 + part].data();
                Word* BW_RESTRICT high = m_words[plane * area / 64 + part + 1].data();
                const auto shift = unsigned(plane * area % 64);
                forEachLane(count, [&](std::size_t i) {
                    low[i] |= wordOf(bits[i], part) << shift;
                    high[i] |= wordOf(bits[i], part) >> 1U >> (63 - shift);
                });
            }
        for (std::size_t word = 0; word < words; ++word) {
            Word* BW_RESTRICT images = m_images.data() + word;
            for (std::size_t i = 0; i < count; ++i)
                images[i * words] = m_words[word][i];
        }
    }

    /// Reads the move that made each parent, as seen from the parent, which may since have been mirrored.
    void readArrivals(std::size_t count) {
        const Link* const arrivals = m_batch->arrivals;
        const bool areKnown = arrivals && arrivals[0].label != noLabel;
        m_skipsCommuting = areKnown && m_batch->isOfWholeLayer && m_mayCommute;
        if (!areKnown)
            return forEachLane(count, [&](std::size_t i) { m_lastMoved[i] = Bits{}; });
        const unsigned spotBits = m_packing.spotBits();
        const PlaceMasks* BW_RESTRICT places = m_places.data();
        for (std::size_t i = 0; i < count; ++i) {
            const auto hop = std::bit_cast<BitHop>(arrivals[i].label);
            const std::size_t group = std::size_t(hop.group) << spotBits;
            const PlaceMasks& to = places[(group | hop.to) * 2 + hop.extra];
            m_lastMoved[i] = to.spot;
            if (!m_skipsCommuting)
                continue;
            const PlaceMasks& from = places[(group | hop.from) * 2 + hop.extra];
            m_untouched[i] = m_vacant[i] & ~from.cells;
            m_lastRanks[i] = from.rank & (0U - unsigned(hasAny(from.oneStep & to.spot)));
        }
    }

    /// Finds the spots of the group's pieces that can take a step.
    void findMovable(std::size_t group, std::size_t count) {
        const GroupMasks<Bits>& masks = m_groups[group];
        forEachLane(count, [&](std::size_t i) { m_movable[i] = Bits{}; });
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const Bits mayStep = masks.mayStep[direction];
            if (!hasAny(mayStep))
                continue;
            forEachLane(count, [&](std::size_t i) { m_scratch[i] = mayStep; });
            for (const int offset : masks.edge[direction]) {
                const auto shift = unsigned(std::abs(offset));
                if (offset > 0)
                    forEachLane(count,
                                [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (m_vacant[i] >> shift); });
                else
                    forEachLane(count,
                                [&](std::size_t i) { m_scratch[i] = m_scratch[i] & (m_vacant[i] << shift); });
            }
            forEachLane(count, [&](std::size_t i) { m_movable[i] = m_movable[i] | m_scratch[i]; });
        }
        const Bits* BW_RESTRICT spots = m_spots[group].data();
        const Bits resting = masks.restsAfterMove ? ~Bits{} : Bits{};
        forEachLane(count, [&](std::size_t i) {
            m_movable[i] = m_movable[i] & spots[i] & ~(m_lastMoved[i] & resting);
        });

        // Where the goal's piece is too far off, no other has a move to spare.
        for (std::size_t lead = 0; m_batch->movesLeft && lead < m_groups.size(); ++lead)
            if (lead != group && !m_groups[lead].near.empty()) {
                const Bits near = m_groups[lead].within(m_batch->movesLeft);
                for (std::size_t i = 0; i < count; ++i)
                    m_movable[i] = hasAny(m_spots[lead][i] & near) ? m_movable[i] : Bits{};
            }
    }

    /// Takes one movable piece from each position in a round, until none has any left.
    void listGroupHops(std::size_t group, std::size_t count) {
        std::size_t left = 0;
        for (std::size_t i = 0; i < count; ++i) {
            m_parents[left] = unsigned(i);
            left += hasAny(m_movable[i]);
        }
        const Bits shape = m_groups[group].shape;
        const PlaceMasks* const places = &m_places[2 * m_packing.placeOf(group, 0)];
        for (std::size_t movers = 0; left != 0;) {
            const std::size_t round = std::exchange(left, 0);
            for (std::size_t i = 0; i < round; ++i, ++movers) {
                const unsigned parent = m_parents[i];
                const Bits movable = m_movable[parent];
                const Bits rest = withoutLowest(movable);
                const unsigned from = lowestBit(movable);
                m_origins[movers] = movable ^ rest;
                m_room[movers] = m_vacant[parent] | (shape << from);
                if (m_skipsCommuting) {
                    const unsigned ranksLower = places[2 * from].rank < m_lastRanks[parent];
                    const unsigned isAnother = !hasAny(places[2 * from].spot & m_lastMoved[parent]);
                    m_oldRoom[movers] =
                        (m_untouched[parent] | (shape << from)) &
                        boardOf<Bits>([&](std::size_t) { return 0 - Word(ranksLower & isAnother); });
                }
                m_departures[movers] = parent << 24U | unsigned(group) << 16U | from << 8U;
                m_movable[parent] = rest;
                m_parents[left] = parent;
                left += hasAny(rest);
            }
            if (left == 0 || movers > batchSize) {
                findReach(group, movers);
                listArrivals(std::exchange(movers, 0));
            }
        }
    }

    /// Finds where one counted move takes each mover.
    void findReach(std::size_t group, std::size_t movers) {
        const GroupMasks<Bits>& masks = m_groups[group];
        forEachLane(movers, [&](std::size_t i) { m_fits[i] = m_room[i]; });
        for (const unsigned offset : masks.offsets)
            forEachLane(movers, [&](std::size_t i) { m_fits[i] = m_fits[i] & (m_room[i] >> offset); });
        forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_origins[i]; });
        const auto [up, down, left, right] = masks.mayStep;
        const bool glides = m_packing.layout().groups[group].glides;
        if (m_metric == Metric::Slide || glides) {
            flood(movers, {up, down, Bits{}, Bits{}}, true, glides);
            // The column just reached must not seed the row.
            forEachLane(movers, [&](std::size_t i) {
                m_room[i] = m_reach[i];
                m_reach[i] = m_origins[i];
            });
            flood(movers, {Bits{}, Bits{}, left, right}, true, glides);
            forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_reach[i] | m_room[i]; });
        } else {
            flood(movers, masks.mayStep, m_metric == Metric::Move, false);
        }
        const Bits allowed = masks.within(m_batch->movesLeft);
        forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_reach[i] & ~m_origins[i] & allowed; });
        if (m_skipsCommuting)
            skipCommuting(masks, movers);
    }

    /// Drops each step that could as well have come before the last move, if it ranks below that. No position
    /// is lost: of the moves into it from the layer before, the one of the highest rank is never dropped.
    void skipCommuting(const GroupMasks<Bits>& masks, std::size_t movers) {
        forEachLane(movers, [&, mayStep = masks.mayStep, rowShift = m_rowShift](std::size_t i) {
            m_fits[i] = m_oldRoom[i] & stepped(m_origins[i], mayStep, rowShift);
        });
        for (const unsigned offset : masks.offsets)
            forEachLane(movers, [&](std::size_t i) { m_fits[i] = m_fits[i] & (m_oldRoom[i] >> offset); });
        forEachLane(movers, [&](std::size_t i) { m_reach[i] = m_reach[i] & ~m_fits[i]; });
    }

    void flood(std::size_t movers, std::array<Bits, 4> mayStep, bool goesOn, bool keepsOnlyEnds) {
        const unsigned rowShift = m_rowShift;
        for (bool spreads = true; spreads;) {
            Bits gained{};
            forEachLane(movers, [&](std::size_t i) {
                const Bits reach = m_reach[i];
                const Bits fresh = stepped(reach, mayStep, rowShift) & m_fits[i] & ~reach;
                m_reach[i] = reach | fresh;
                gained = gained | fresh;
            });
            spreads = goesOn && hasAny(gained);
        }
        if (!keepsOnlyEnds)
            return;
        const unsigned along = hasAny(mayStep[0] | mayStep[1]) ? rowShift : 1;
        forEachLane(movers, [&](std::size_t i) {
            m_reach[i] = m_reach[i] & ~((m_reach[i] << along) & (m_reach[i] >> along));
        });
    }

    /// Takes one destination from each mover in a round, until none has any left.
    void listArrivals(std::size_t movers) {
        while (movers != 0) {
            const std::size_t round = std::exchange(movers, 0);
            if (m_hopCount + round > m_hops.size())
                deliver();
            std::size_t listed = m_hopCount;
            for (std::size_t i = 0; i < round; ++i) {
                const Bits reach = m_reach[i];
                const std::uint32_t departure = m_departures[i];
                m_hops[listed] = departure | lowestBit(reach);
                listed += hasAny(reach);
                m_reach[movers] = withoutLowest(reach);
                m_departures[movers] = departure;
                movers += hasAny(withoutLowest(reach));
            }
            m_hopCount = listed;
        }
    }

    BW_NEVER_INLINE void deliver() {
        for (std::size_t done = 0; done < m_hopCount && m_goesOn; done += chunkSize) {
            const std::span<const std::uint32_t> hops(&m_hops[done], std::min(chunkSize, m_hopCount - done));
            makeChildren(m_packing, m_batch->keys, m_images.data(), hops, m_childKeys.data(),
                         m_childLinks.data());
            m_goesOn = (*m_sink)(m_childKeys.data(), {m_childLinks.data(), hops.size()});
        }
        m_hopCount = 0;
    }

    // One entry for each position of the batch.
    alignas(64) Plane m_vacant{};
    Plane m_lastMoved{};
    Plane m_untouched{}; ///< The vacant cells that the last move did not leave.
    std::array<unsigned, batchSize>
        m_lastRanks{}; ///< Of where the last move began; 0 unless it was one step.
    Plane m_movable{};
    Plane m_scratch{};
    // One entry for each piece that can move.
    Movers m_origins{};
    Movers m_room{};
    Movers m_oldRoom{}; ///< Empty unless its steps within that may be skipped.
    Movers m_fits{};
    Movers m_reach{};
    std::array<std::uint32_t, 2 * batchSize> m_departures{};
    std::array<unsigned, batchSize> m_parents{};

    Bits m_allSpots{};

    const Packing& m_packing;
    Metric m_metric;
    bool m_useAvx2;
    unsigned m_rowShift;
    bool m_mayCommute = false;
    std::vector<GroupMasks<Bits>> m_groups;
    std::vector<PlaceMasks> m_places; ///< For each place, its own masks and then its image's.
    std::vector<std::array<Word, batchSize>> m_words;
    std::vector<Plane> m_planes;
    std::vector<Plane> m_spots;
    Keys m_images;

    const Batch* m_batch = nullptr;
    const Sink* m_sink = nullptr;
    bool m_goesOn = true;
    bool m_skipsCommuting = false;
    std::array<std::uint32_t, 4 * chunkSize> m_hops; ///< BitHops.
    std::size_t m_hopCount = 0;
    Keys m_childKeys;
    std::array<Link, chunkSize> m_childLinks;
};

} // namespace

std::unique_ptr<Expander> makeBitExpander(const Packing& packing, bool useAvx2) {
    const bool avx2 = useAvx2 && platform::hasAvx2();
    const std::size_t spots = packing.size().area();
    if (spots <= 32)
        return std::make_unique<BitExpander<std::uint32_t>>(packing, avx2);
    if (spots <= 64)
        return std::make_unique<BitExpander<std::uint64_t>>(packing, avx2);
    if (spots <= 128)
        return std::make_unique<BitExpander<WideBoard<2>>>(packing, avx2);
    return std::make_unique<BitExpander<WideBoard<4>>>(packing, avx2);
}

} // namespace bw::sliding
