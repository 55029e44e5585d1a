#include "core/sliding/solver/tiles/tile_cost.h"

#include "core/model/grid.h"

#include <cmath>
#include <numeric>
#include <stdexcept>

namespace bw::sliding {

TileWeights::TileWeights(std::span<const std::int16_t> weights)
    : m_ofCells(weights.begin(), weights.begin() + CellFeatures().size()) {
    for (const std::vector<std::uint16_t>& numbers : weightNumbers())
        if (std::ranges::max(numbers) >= weights.size())
            throw std::logic_error("The tile weights are for other features: run ./dev fit-tiles.");
    for (const Placement& placement : placements) {
        const TileWindow& window = tileWindows[placement.window];
        const std::vector<std::uint16_t>& numbers = weightNumbers()[placement.window];
        // What the window holds besides the tile, in the order in which `inPlacement` counts.
        std::vector<std::size_t> others{0};
        for (std::size_t cell = 0; cell < window.size; ++cell)
            if (cell != placement.own)
                for (const std::size_t held : std::exchange(others, {}))
                    for (std::size_t heading = 0; heading < window.base(); ++heading)
                        others.push_back(held + heading * window.placeValue(cell));
        const std::size_t unit = window.placeValue(placement.own);
        for (std::size_t own = 0; own < window.base(); ++own)
            for (const std::size_t held : others)
                m_ofWindows.push_back(
                    std::int16_t(weights[numbers[held + own * unit]] -
                                 weights[numbers[held + gapHeading(window.reach()) * unit]]));
    }
}

const TileWeights& TileWeights::fitted() {
    static constexpr std::int16_t values[] = {
    // NOLINT(*-avoid-c-arrays): the file gives the size.
#include "core/sliding/solver/tiles/tile_weights.inc"
    };
    static const TileWeights weights(values);
    return weights;
}

int TileWeights::ofCell(const CellFeatures& features) const {
    return int(std::lround(std::inner_product(features.begin(), features.end(), m_ofCells.begin(), 0.F)));
}

TileCost::TileCost(const TileFrame& frame, const TileWeights& weights)
    : m_weights(weights), m_area(frame.size().area()) {
    const auto headingsBy = [](auto headingFor) {
        return TileWeights::Headings{headingFor(TileWindow::longReach), headingFor(TileWindow::shortReach)};
    };
    const Size size = frame.size();
    forEachCell(size, [&](Cell at) {
        std::ranges::transform(TileWeights::nearOffsets, m_near.emplace_back().begin(), [&](Cell offset) {
            const bool isInside = size.contains(at + offset);
            const std::size_t cell = size.indexOf(isInside ? at + offset : at);
            return NearCell{TileCell(cell), std::uint32_t((isInside ? cell : m_area) * m_area)};
        });
        const auto cell = TileCell(size.indexOf(at));
        const int ofGap = weights.ofCell(featuresOf(frame, cell, frame.gapHome()));
        forEachCell(size, [&](Cell home) {
            const auto tile = TileCell(size.indexOf(home));
            m_headings.push_back(headingsBy([&](int reach) { return headingOf(frame, at, tile, reach); }));
            m_costs.push_back(weights.ofCell(featuresOf(frame, cell, tile)) - ofGap);
        });
    });
    m_headings.insert(m_headings.end(), m_area, headingsBy(outsideHeading));
}

} // namespace bw::sliding
