#include "editor/picture/guess.h"

namespace bw::picture {
namespace {

constexpr std::size_t beamWidth = 24;
/// A layout that fits within this of the best makes doubtful the cells where they differ.
constexpr float leastLead = 0.5F;

struct PieceShape {
    Size size;
    float rarity = 0;
};

/// A toy has no fixed blocks.
std::vector<PieceShape> shapesOf(Layout::Kind kind, bool isToy) {
    if (kind == Layout::Kind::Cars)
        return {{{1, 2}},    {{2, 1}},   {{1, 3}}, {{3, 1}}, {{1, 1}, isToy ? 1.5F : 0.22F},
                {{1, 4}, 1}, {{4, 1}, 1}};
    return {{{1, 1}},       {{1, 2}},    {{2, 1}},    {{2, 2}},   {{1, 3}, 0.6F},
            {{3, 1}, 0.6F}, {{2, 3}, 1}, {{3, 2}, 1}, {{3, 3}, 1}};
}

/// Which cells look like the floor, from -1 to 1, if the floor looks like one of them.
using Floor = Grid<float>;

std::vector<Floor> possibleFloors(const Evidence& evidence) {
    constexpr std::size_t mostSamples = 4;
    const auto difference = [&](Cell a, Cell b) {
        return (evidence.look(a).colour - evidence.look(b).colour).length() +
               std::abs(evidence.look(a).texture - evidence.look(b).texture);
    };
    std::vector<Cell> cells = Area{{}, evidence.size()}.cells();
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return evidence.unlikeFloor(cell); });
    std::vector<Cell> samples;
    std::vector floors{Floor(evidence.size(), -1)};
    for (const Cell sample : cells) {
        if (samples.size() == mostSamples ||
            std::ranges::any_of(samples, [&](Cell other) { return difference(sample, other) < 20; }))
            continue;
        samples.push_back(sample);
        for (const float tolerance : {20.0F, 50.0F, 110.0F}) {
            Floor floor(evidence.size());
            forEachCell(floor.size(), [&](Cell cell) {
                floor[cell] =
                    std::clamp(2 * std::log(tolerance / (difference(cell, sample) + 4)), -1.0F, 1.0F);
            });
            if (std::ranges::count(floors, floor) == 0)
                floors.push_back(std::move(floor));
        }
    }
    return floors;
}

float misfitOfPiece(Area piece, const Seams& seams, const Floor& floor) {
    float misfit = 0;
    piece.forEach([&](Cell cell) {
        misfit += 0.6F * std::max(floor[cell], 0.0F);
        for (const Direction way : allDirections)
            misfit += piece.contains(cell + way) ? 0.5F * std::max(seams[{cell, way}], 0.0F)
                                                 : 0.7F * std::max(-seams[{cell, way}], 0.0F);
    });
    return misfit;
}

/// Each piece's owner is one more than the index of its first cell, so that equal layouts are equal grids.
std::vector<Guess> bestTilings(Layout::Kind kind, std::span<const PieceShape> shapes, const Seams& seams,
                               const Floor& floor) {
    const Size size = floor.size();
    std::vector<Guess> beam{{{kind, Grid<int>(size)}}};
    struct Step {
        float misfit;
        std::size_t from;
        std::optional<Area> piece;
    };
    forEachCell(size, [&](Cell cell) {
        std::vector<Step> steps;
        steps.reserve(beam.size() * (shapes.size() + 1));
        for (std::size_t i = 0; i < beam.size(); ++i)
            steps.push_back(
                {beam[i].misfit +
                     (beam[i].layout.owners[cell] == Layout::floor ? 1.3F * std::max(-floor[cell], 0.0F) : 0),
                 i});
        for (const PieceShape& shape : shapes) {
            const Area piece{cell, shape.size};
            if (!size.contains(piece.last()))
                continue;
            const float misfit = shape.rarity + misfitOfPiece(piece, seams, floor);
            for (std::size_t i = 0; i < beam.size(); ++i) {
                bool isFree = true;
                piece.forEach([&](Cell part) { isFree &= beam[i].layout.owners[part] == Layout::floor; });
                if (isFree)
                    steps.push_back({beam[i].misfit + misfit, i, piece});
            }
        }
        std::ranges::stable_sort(steps, {}, &Step::misfit);
        std::vector<Guess> next;
        for (const Step& step : std::span(steps).first(std::min(steps.size(), beamWidth))) {
            if (step.misfit > steps.front().misfit + 5)
                break;
            Guess& guess = next.emplace_back(Guess{beam[step.from].layout, step.misfit});
            if (step.piece)
                step.piece->forEach(
                    [&](Cell part) { guess.layout.owners[part] = int(size.indexOf(cell)) + 1; });
        }
        beam = std::move(next);
    });
    return beam;
}

/// Floor has a line between every two of its cells, or between none.
float misfitOfFloor(const Evidence& evidence, const Seams& seams, const Grid<int>& owners) {
    std::vector<float> between;
    forEachSide(owners.size(), [&](Side side) {
        if (owners[side.cell] == Layout::floor && owners.valueOr(side.beyond(), 1) == Layout::floor)
            between.push_back(seams[side]);
    });
    std::vector<float> unlike;
    forEachCell(owners.size(), [&](Cell cell) {
        if (owners[cell] == Layout::floor)
            unlike.push_back(evidence.unlikeFloor(cell));
    });
    float misfit = unlike.empty() ? 1 : 1.5F * quantile(unlike, 0.5);
    for (const float usual = quantile(between, 0.5); const float seam : between)
        misfit += 0.5F * std::max(std::abs(seam - usual) - 0.8F, 0.0F);
    return misfit;
}

/// Colours alone say less than lines, and a toy's tray is duller than its cars.
float misfitOfToy(const Evidence& evidence, const Layout& layout) {
    float vividness = 0;
    forEachCell(evidence.size(), [&](Cell cell) {
        if (layout.owners[cell] == Layout::floor)
            vividness = std::max(vividness, vividnessOf(evidence.look(cell).colour));
    });
    return 0.3F + 5 * vividness;
}

std::map<std::size_t, int> piecesByArea(const Layout& layout) {
    std::map<std::size_t, int> counts;
    for (const auto& piece : layout.pieces())
        ++counts[piece.second.size()];
    return counts;
}

/// How far it is from a puzzle that anyone would set.
float oddnessOf(const Layout& layout) {
    std::map<std::size_t, int> counts = piecesByArea(layout);
    if (layout.kind == Layout::Kind::Cars)
        return float(std::max(4 - counts[2] - counts[3], 0) * 2 + std::max(counts[1] - 3, 0) +
                     3 * std::max(5 - layout.owners.size().columns, 0));
    const bool hasTarget = !counts.empty() && counts.rbegin()->first >= 4 && counts.rbegin()->second == 1;
    if (!hasTarget || !layout.owners.contains(Layout::floor))
        return 12;
    return !isHuarongDao(layout) ? 1.6F : counts[1] == 4 ? 0 : 0.7F;
}

std::set<Cell> cellsThatFitBadly(const Layout& layout, const Seams& seams) {
    std::set<Cell> cells;
    forEachSide(layout.owners.size(), [&](Side side) {
        const int near = layout.owners[side.cell];
        const int far = layout.owners.valueOr(side.beyond(), -1);
        if (far >= 0 && (near == far ? near != Layout::floor && seams[side] > 0.9F : seams[side] < -0.7F))
            cells.insert({side.cell, side.beyond()});
    });
    return cells;
}

} // namespace

bool isHuarongDao(const Layout& layout) {
    std::map<std::size_t, int> counts = piecesByArea(layout);
    return layout.owners.size() == Size{5, 4} && counts[4] == 1 && counts[1] >= 4 &&
           counts[1] + 2 * counts[2] == 14 && counts.size() == 3;
}

Guess guessPieces(const Evidence& evidence, Layout::Kind kind) {
    std::vector<std::pair<Guess, const Seams*>> guesses;
    for (const Floor& floor : possibleFloors(evidence))
        for (const Seams* seams : {&evidence.lines(), &evidence.colourChanges()}) {
            const bool byColour = seams != &evidence.lines();
            if (byColour && kind != Layout::Kind::Cars)
                continue;
            for (Guess& guess : bestTilings(kind, shapesOf(kind, byColour), *seams, floor)) {
                guess.misfit += misfitOfFloor(evidence, *seams, guess.layout.owners) +
                                oddnessOf(guess.layout) +
                                (byColour ? misfitOfToy(evidence, guess.layout) : 0);
                guesses.emplace_back(std::move(guess), seams);
            }
        }
    auto [best, seams] =
        *std::ranges::min_element(guesses, {}, [](const auto& each) { return each.first.misfit; });
    best.doubts = cellsThatFitBadly(best.layout, *seams);
    for (const auto& [rival, unused] : guesses)
        if (rival.misfit < best.misfit + leastLead)
            forEachCell(evidence.size(), [&, &doubts = best.doubts, &own = best.layout.owners,
                                          &other = rival.layout.owners](Cell cell) {
                if (own[cell] != other[cell])
                    doubts.insert(cell);
            });
    return best;
}

} // namespace bw::picture
