#include "editor/picture/picture_reading.h"

#include "core/search/solver.h"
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

/// Whether a part of a larger board could not pass for it.
bool isUsual(const Layout& layout) {
    return layout.kind == Kind::Tiles || isHuarongDao(layout) ||
           (layout.kind == Kind::Cars && layout.owners.size() == Size{6, 6});
}

/// A side with no frame could be anywhere. For a usual board, a piece against it will do.
bool hasOpenSide(const Evidence& evidence, const Layout& layout) {
    std::array<std::vector<float>, 4> frames;
    std::array<bool, 4> areTouched{};
    forEachSide(evidence.size(), [&](Side side) {
        if (evidence.size().contains(side.beyond()))
            return;
        frames[std::size_t(side.way)].push_back(evidence.lines()[side]);
        areTouched[std::size_t(side.way)] |= layout.owners[side.cell] != Layout::floor;
    });
    return std::ranges::any_of(allDirections, [&](Direction way) {
        const std::vector<float>& frame = frames[std::size_t(way)];
        return isUsual(layout) ? quantile(frame, 0.5) < 0 && !areTouched[std::size_t(way)]
                               : quantile(frame, 0.2) < 0;
    });
}

/// Whether a board that was looked for is likely to be all of one that a game would set.
bool isWhole(const QImage& image, const Evidence& evidence, const PictureReading& reading) {
    const double reach = pitchOf(reading.place) / 5;
    const QRectF withFrame = reading.place.corners.boundingRect().adjusted(-reach, -reach, reach, reach);
    if (hasOpenSide(evidence, reading.layout) ||
        (!isUsual(reading.layout) && !QRectF(image.rect()).contains(withFrame)))
        return false;
    const Verdict verdict = solve(*reading.layout.level(), {.mostStates = 100'000, .wantMoves = false});
    return verdict.status != Status::Unsolvable &&
           (isUsual(reading.layout) || verdict.length.value_or(3) > 2);
}

/// The best first. A grid that could not come near the best so far is not read.
std::vector<Candidate> candidatesAt(const QImage& image, const std::vector<BoardPlace>& places,
                                    std::optional<Kind> wanted, std::vector<Candidate> candidates = {}) {
    std::multimap<double, std::pair<BoardPlace, std::shared_ptr<const Evidence>>, std::greater<>> grids;
    for (const BoardPlace& place : places) {
        const auto evidence = std::make_shared<const Evidence>(image, place);
        grids.emplace(supportOf(*evidence) * pitchOf(place), std::pair(place, evidence));
    }
    constexpr std::size_t mostRead = 24;
    constexpr double weightOfNumbers = 1.6;
    const std::size_t mostCandidates = candidates.size() + mostRead;
    double best = candidates.empty() ? 0 : candidates[0].merit;
    for (const auto& [most, grid] : grids) {
        if (!candidates.empty() && weightOfNumbers * most < 0.9 * best)
            break;
        const auto& [place, evidence] = grid;
        for (const Kind kind : {Kind::Cars, Kind::Tray, Kind::Tiles}) {
            const bool isWorthReading = kind == Kind::Tiles
                                            ? isRuledAllOver(*evidence)
                                            : most >= 0.9 * best && candidates.size() < mostCandidates;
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

/// The same upright grid, with up to three more rows or columns on one side.
std::vector<BoardPlace> extensionsOf(const BoardPlace& place, const QImage& image) {
    const QRectF area = place.corners.boundingRect();
    const QSizeF cell(area.width() / place.size.columns, area.height() / place.size.rows);
    std::vector<BoardPlace> places;
    for (const Direction way : allDirections)
        for (int more = 1; more <= 3; ++more) {
            const Cell step = offsetOf(way);
            const QRectF wider =
                area | area.translated(step.column * more * cell.width(), step.row * more * cell.height());
            const Size size{place.size.rows + std::abs(step.row) * more,
                            place.size.columns + std::abs(step.column) * more};
            if (canBeRead(size) && QRectF(image.rect()).adjusted(-4, -4, 4, 4).contains(wider))
                places.push_back({QPolygonF(wider).first(4), size});
        }
    return places;
}

} // namespace

std::optional<PictureReading> readPicture(const QImage& image, const Hints& hints) {
    if (hints.size && !canBeRead(*hints.size))
        return std::nullopt;
    const std::span<const Size> sizes =
        hints.size ? std::span(&*hints.size, 1) : std::span<const Size>(usualSizes);
    std::vector<BoardPlace> places;
    if (hints.corners)
        for (const Size size : sizes)
            places.push_back({*hints.corners, size});
    else
        places = likelyGrids(image, sizes);
    std::vector<Candidate> candidates = candidatesAt(image, places, hints.kind);
    // A board of an unusual size is first found in part.
    for (double merit = 0; !hints.corners && !hints.size && !candidates.empty() &&
                           candidates[0].merit > merit && !isUsual(candidates[0].reading.layout);) {
        merit = candidates[0].merit;
        places = extensionsOf(candidates[0].reading.place, image);
        candidates = candidatesAt(image, places, hints.kind, std::move(candidates));
    }
    if (candidates.empty() || (candidates[0].merit <= 0 && !hints.corners))
        return std::nullopt;

    const Candidate& best = candidates[0];
    PictureReading reading = best.reading;
    const auto isRival = [&](const Candidate& other) {
        return other.reading.layout != best.reading.layout &&
               other.merit > best.merit - 0.08 * std::abs(best.merit);
    };
    const float mostMisfit = 1.5F + float(reading.place.size.area()) / 10;
    if (reading.layout.kind != Kind::Tiles)
        guessTarget(*best.evidence, reading);
    reading.isPlaceDoubtful =
        reading.misfit > (isUsual(reading.layout) || hints.corners ? mostMisfit : mostMisfit / 2) ||
        std::ranges::any_of(candidates, isRival) ||
        (!hints.corners && !isWhole(image, *best.evidence, reading));
    return reading;
}

} // namespace bw::picture
