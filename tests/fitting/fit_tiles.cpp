// Fits the weights of the tile beam's cost by self-play, and prints them as tile_weights.inc.
//
// A beam solves a shuffled board. In each layer, the position that led to the solution should have ranked
// above the others; a step of logistic regression makes that likelier.

#include "core/model/grid.h"
#include "core/search/random.h"
#include "core/sliding/solver/tiles/tile_beam.h"

#include <cmath>
#include <iostream>
#include <numeric>

namespace bw::sliding {
namespace {

using Tiles = std::vector<TileCell>;

struct Features {
    CellFeatures ofCells{};
    std::vector<std::uint16_t> ofWindows; ///< The numbers of their weights.
};

class Fit {
public:
    Fit() : m_weights(1U + std::ranges::max(weightNumbers().back())), m_squares(m_weights.size(), 2) {
        m_weights[2] = m_weights[3] = 1; // Steps from home are enough to solve some boards.
    }

    std::vector<std::int16_t> weights() const {
        constexpr float scale = 64;
        std::vector<std::int16_t> rounded;
        rounded.reserve(m_weights.size());
        for (const float weight : m_weights)
            rounded.push_back(std::int16_t(std::lround(weight * scale)));
        return rounded;
    }

    /// The first position is the one that won.
    void learn(const std::vector<Features>& rivals, float rate) {
        std::vector<float> odds;
        odds.reserve(rivals.size());
        for (const Features& rival : rivals)
            odds.push_back(costOf(rival));
        const float least = std::ranges::min(odds);
        for (float& each : odds)
            each = std::exp(least - each);
        const float sum = std::accumulate(odds.begin(), odds.end(), 0.F);
        std::vector<float> slopes(m_weights.size());
        for (std::size_t i = 0; i < rivals.size(); ++i) {
            const float error = odds[i] / sum - float(i == 0);
            for (std::size_t j = 0; j < rivals[i].ofCells.size(); ++j)
                slopes[j] += error * (rivals[i].ofCells[j] - rivals[0].ofCells[j]);
            for (const std::uint16_t number : rivals[i].ofWindows)
                slopes[number] += error;
        }
        // AdaGrad, since some contents are a thousand times as common as others.
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            m_squares[i] += slopes[i] * slopes[i];
            m_weights[i] += rate * slopes[i] / std::sqrt(m_squares[i]);
        }
    }

private:
    float costOf(const Features& features) const {
        float cost =
            std::inner_product(features.ofCells.begin(), features.ofCells.end(), m_weights.begin(), 0.F);
        for (const std::uint16_t number : features.ofWindows)
            cost += m_weights[number];
        return cost;
    }

    std::vector<float> m_weights;
    std::vector<float> m_squares;
};

Features featuresOf(const TileFrame& frame, const Tiles& tiles) {
    constexpr Cell margin{2, 2};
    const Size size = frame.size();
    Features features;
    for (std::size_t cell = 0; cell < tiles.size(); ++cell)
        std::ranges::transform(features.ofCells, featuresOf(frame, TileCell(cell), tiles[cell]),
                               features.ofCells.begin(), std::plus());
    for (const int reach : {TileWindow::longReach, TileWindow::shortReach}) {
        Grid<Heading> headings({size.rows + 4 * margin.row, size.columns + 4 * margin.column},
                               outsideHeading(reach));
        forEachCell(size, [&](Cell at) {
            headings[at + margin + margin] = headingOf(frame, at, tiles[size.indexOf(at)], reach);
        });
        for (std::size_t index = 0; index < tileWindows.size(); ++index)
            if (const TileWindow& window = tileWindows[index]; window.reach() == reach)
                forEachCell({size.rows + margin.row, size.columns + 2 * margin.column}, [&](Cell at) {
                    std::size_t held = 0;
                    for (std::size_t i = window.size; i-- > 0;)
                        held = held * window.base() + headings[at + margin + window.cells[i]];
                    if (held + 1 != weightNumbers()[index].size()) // Else it is all outside.
                        features.ofWindows.push_back(weightNumbers()[index][held]);
                });
    }
    return features;
}

/// A search from the goal has the gap's home anywhere.
TilePosition shuffledBoard(int side, Random& random) {
    const Size size{side, side - int(random.chance(0.25))};
    const TileFrame frame(size, random.chance(0.5) ? Cell() : random.cellOf(size));
    TilePosition board{frame, Tiles(size.area()), frame.gapHome()};
    std::iota(board.tiles.begin(), board.tiles.end(), 0);
    for (std::size_t steps = size.area() * size.area() * (1 + random.below(8U)); steps > 0; --steps)
        board.moveGapTo(random.among(frame.neighbours(board.gap)));
    return board;
}

void learnFromBoard(Fit& fit, int side, std::size_t width, float rate, Random& random) {
    constexpr std::size_t rivalCount = 15;
    constexpr std::size_t easyLayers = 35; // No wide beam goes wrong this near the goal.
    TilePosition board = shuffledBoard(side, random);
    TilePosition end = board;
    Watch watch({});
    std::vector<std::vector<Tiles>> rivals;
    const GapPath path = searchTileBeam(
        end, width, 0, watch, TileWeights(fit.weights()), [&](std::size_t size, const auto& tilesOf) {
            rivals.emplace_back();
            for (std::size_t i =
                     size > width / 2 && random.chance(18.0 / double(board.tiles.size())) ? 0 : rivalCount;
                 i < rivalCount; ++i) {
                const TileCell* const tiles = tilesOf(random.below(size));
                rivals.back().emplace_back(tiles, tiles + board.tiles.size());
            }
        });
    for (std::size_t layer = 0; layer + easyLayers < path.size(); ++layer) {
        board.moveGapTo(path[layer]);
        if (rivals[layer].empty())
            continue;
        std::vector features{featuresOf(board.frame, board.tiles)};
        for (const Tiles& rival : rivals[layer])
            features.push_back(featuresOf(board.frame, rival));
        fit.learn(features, rate);
    }
}

/// Narrow beams learn the rough weights cheaply. Large boards are among the rest so that the beam does not
/// stick on them, at widths that they could be given.
std::vector<std::int16_t> fittedWeights() {
    struct Round {
        int boards;
        double width; ///< On 7×7.
        float firstRate;
        float lastRate;
    };
    Fit fit;
    Random random(1);
    for (const Round round : {Round{2000, 100, 0.1F, 0.05F},
                              {3000, 400, 0.1F, 0.05F},
                              {1500, 1500, 0.08F, 0.05F},
                              {3000, 4500, 0.06F, 0.003F}})
        for (int board = 0; board < round.boards; ++board) {
            const int side =
                round.width < 1000 || random.chance(0.8) ? 6 + random.below(2) : 8 + random.below(9);
            const double width = std::max(round.width * std::pow(7.0 / side, 5), 0.6 * side * side);
            learnFromBoard(fit, side, std::size_t(width),
                           std::lerp(round.firstRate, round.lastRate, float(board) / float(round.boards)),
                           random);
        }
    return fit.weights();
}

} // namespace
} // namespace bw::sliding

int main() {
    constexpr std::size_t perLine = 24;
    const std::vector<std::int16_t> weights = bw::sliding::fittedWeights();
    std::cout << "// Written by `./dev fit-tiles`.";
    for (std::size_t i = 0; i < weights.size(); ++i)
        std::cout << (i % perLine == 0 ? "\n" : "") << weights[i] << ',';
    std::cout << '\n';
}
