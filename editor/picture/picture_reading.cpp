#include "editor/picture/picture_reading.h"

#include "editor/picture/grid_search.h"

namespace bw::picture {
namespace {

using Kind = Layout::Kind;

constexpr std::array<Size, 13> usualSizes{
    {{3, 3}, {4, 4}, {5, 5}, {6, 6}, {7, 7}, {8, 8}, {5, 4}, {4, 5}, {6, 4}, {6, 5}, {5, 6}, {4, 3}, {3, 4}}};

struct Candidate {
    PictureReading reading;
    std::shared_ptr<const Evidence> evidence;
    double merit = 0;
};

double pitchOf(const BoardPlace& place) {
    return QLineF(place.corners[0], place.corners[2]).length() /
           std::hypot(place.size.rows, place.size.columns);
}

/// The number of sides that have lines. Those of the board itself should all have one.
float supportOf(const Evidence& evidence) {
    float support = 0;
    forEachSide(evidence.size(), [&](Side side) {
        const float line = evidence.lines()[side];
        support += evidence.size().contains(side.beyond()) ? std::max(line, 0.0F) : line - 0.3F;
    });
    return support;
}

/// Whether most sides between cells have a line, as between tiles.
bool isRuledAllOver(const Evidence& evidence) {
    std::vector<float> lines;
    forEachSide(evidence.size(), [&](Side side) {
        if (evidence.size().contains(side.beyond()))
            lines.push_back(evidence.lines()[side]);
    });
    return quantile(lines, 0.25) > 0;
}

/// A side with no frame and no piece against it could be anywhere.
bool hasOpenSide(const Evidence& evidence, const Layout& layout) {
    std::array<float, 4> frames{};
    std::array<bool, 4> areTouched{};
    forEachSide(evidence.size(), [&](Side side) {
        if (evidence.size().contains(side.beyond()))
            return;
        frames[std::size_t(side.way)] += evidence.lines()[side];
        areTouched[std::size_t(side.way)] |= layout.owners[side.cell] != Layout::floor;
    });
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return frames[std::size_t(way)] < 0 && !areTouched[std::size_t(way)];
    });
}

/// The best first. A grid that could not come near the best so far is not read.
std::vector<Candidate> candidatesAt(const QImage& image, const std::vector<BoardPlace>& places,
                                    std::optional<Kind> wanted) {
    std::multimap<double, std::pair<BoardPlace, std::shared_ptr<const Evidence>>, std::greater<>> grids;
    for (const BoardPlace& place : places) {
        const auto evidence = std::make_shared<const Evidence>(image, place);
        grids.emplace(supportOf(*evidence) * pitchOf(place), std::pair(place, evidence));
    }
    constexpr std::size_t mostRead = 24;
    constexpr double weightOfNumbers = 1.6;
    std::vector<Candidate> candidates;
    double best = 0;
    for (const auto& [most, grid] : grids) {
        if (!candidates.empty() && weightOfNumbers * most < 0.9 * best)
            break;
        const auto& [place, evidence] = grid;
        for (const Kind kind : {Kind::Cars, Kind::Tray, Kind::Tiles}) {
            const bool isWorthReading = kind == Kind::Tiles
                                            ? isRuledAllOver(*evidence)
                                            : most >= 0.9 * best && candidates.size() < mostRead;
            if (wanted ? kind != wanted : !isWorthReading && !candidates.empty())
                continue;
            const Guess guess = kind == Kind::Tiles ? guessTiles(image, place) : guessPieces(*evidence, kind);
            // Lines are everywhere on a screen, but every number once is no accident.
            const double weight = kind == Kind::Tiles && guess.misfit < 1 ? weightOfNumbers : 1;
            const double merit = weight * most - 6 * guess.misfit * pitchOf(place);
            best = std::max(best, merit);
            candidates.push_back({{guess, place}, evidence, merit});
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::merit);
    return candidates;
}

} // namespace

std::optional<PictureReading> readPicture(const QImage& image, const Hints& hints) {
    if (hints.size && (std::max(hints.size->rows, hints.size->columns) > longestSideRead ||
                       std::min(hints.size->rows, hints.size->columns) < 2))
        return std::nullopt;
    const std::span<const Size> sizes =
        hints.size ? std::span(&*hints.size, 1) : std::span<const Size>(usualSizes);
    std::vector<BoardPlace> places;
    if (hints.corners)
        for (const Size size : sizes)
            places.push_back({*hints.corners, size});
    else
        places = likelyGrids(image, sizes);
    const std::vector<Candidate> candidates = candidatesAt(image, places, hints.kind);
    if (candidates.empty() || (candidates[0].merit <= 0 && !hints.corners))
        return std::nullopt;

    const Candidate& best = candidates[0];
    PictureReading reading = best.reading;
    const auto isRival = [&](const Candidate& other) {
        return other.reading.layout != best.reading.layout &&
               other.merit > best.merit - 0.08 * std::abs(best.merit);
    };
    const float mostMisfit = 1.5F + float(reading.place.size.area()) / 10;
    reading.isPlaceDoubtful = reading.misfit > mostMisfit || std::ranges::any_of(candidates, isRival) ||
                              (!hints.corners && hasOpenSide(*best.evidence, reading.layout));
    if (reading.layout.kind != Kind::Tiles)
        guessTarget(*best.evidence, reading);
    return reading;
}

} // namespace bw::picture
