#include "editor/picture/guess.h"

namespace bw::picture {
namespace {

/// The least difference of colour that is taken for a gap in the frame.
constexpr float plainGap = 25;

Colour colourOf(const Evidence& evidence, const std::vector<Cell>& cells) {
    Colour sum;
    for (const Cell cell : cells)
        sum += evidence.look(cell).colour;
    return sum / float(cells.size());
}

/// Near 1 for a pure red of any brightness, and 0 for orange, pink and all else.
float rednessOf(Colour colour) {
    return std::max((colour.x() - std::max(colour.y(), colour.z()) - std::abs(colour.y() - colour.z()) / 2) /
                        (colour.x() + 30),
                    0.0F);
}

/// How plainly the frame is open where a piece would lie at its goal, on a side that it could leave by.
float gapAt(const Evidence& evidence, Layout::Kind kind, Area place) {
    float widest = 0;
    for (const Direction way : allDirections) {
        const Cell first = way == Direction::Down    ? Cell{place.last().row, place.corner.column}
                           : way == Direction::Right ? Cell{place.corner.row, place.last().column}
                                                     : place.corner;
        const int width = isHorizontal(way) ? place.size.rows : place.size.columns;
        if (!evidence.size().contains(first + way) && (kind != Layout::Kind::Cars || width == 1))
            widest = std::max(widest, evidence.gapInFrame({first, way}, width));
    }
    return widest;
}

/// The car that is red, or the only one of its colour, or in line with a gap. False if another is as likely.
bool pickCar(const Evidence& evidence, Layout& layout) {
    const std::map<int, std::vector<Cell>> pieces = layout.pieces();
    std::multimap<float, Cell, std::greater<>> ranked;
    for (const auto& [owner, cells] : pieces) {
        if (cells.size() == 1)
            continue;
        const Colour colour = colourOf(evidence, cells);
        float nearest = 100;
        for (const auto& other : pieces)
            if (other.first != owner)
                nearest = std::min(nearest, (colourOf(evidence, other.second) - colour).length());
        const Area extent = Area::around(cells);
        float gap = 0;
        for (const Cell goal : layout.goalsFor(cells.front()))
            gap = std::max(gap, gapAt(evidence, layout.kind, {goal, extent.size}));
        const bool isUsual = extent.size == Size{1, 2} && extent.corner.row == (evidence.size().rows - 1) / 2;
        ranked.emplace(2 * rednessOf(colour) + nearest / 100 + std::min(gap / (3 * plainGap), 0.7F) +
                           (isUsual ? 0.8F : 0),
                       cells.front());
    }
    if (ranked.size() < 2)
        return false;
    layout.target = ranked.begin()->second;
    return ranked.begin()->first > std::next(ranked.begin())->first + 0.6F;
}

/// False if the picture leaves it open.
bool pickGoal(const Evidence& evidence, Layout& layout) {
    const Area target = layout.extentAt(*layout.target);
    std::vector<Cell> goals = layout.goalsFor(*layout.target);
    const Cell usual = goals.front();
    std::erase(goals, target.corner);
    if (goals.empty())
        return false;
    if (layout.kind == Layout::Kind::Tray && isHuarongDao(layout)) {
        layout.goal = usual;
        return usual != target.corner;
    }
    std::multimap<float, Cell, std::greater<>> gaps;
    for (const Cell goal : goals)
        gaps.emplace(gapAt(evidence, layout.kind, {goal, target.size}), goal);
    const auto [widest, atWidest] = *gaps.begin();
    const bool isPlain =
        widest > plainGap && (gaps.size() == 1 || widest > 2 * std::next(gaps.begin())->first);
    layout.goal = isPlain ? atWidest : goals.front();
    // With nothing to show it, a car that starts on the left goes to the right.
    return isPlain || (layout.kind == Layout::Kind::Cars && target.size.rows == 1 &&
                       2 * target.last().column <= evidence.size().columns);
}

} // namespace

void guessTarget(const Evidence& evidence, Guess& guess) {
    Layout& layout = guess.layout;
    const std::map<int, std::vector<Cell>> pieces = layout.pieces();
    bool isSure = !pieces.empty();
    if (layout.kind == Layout::Kind::Cars)
        isSure = pickCar(evidence, layout);
    else if (isSure)
        layout.target = std::ranges::max_element(pieces, {}, [](const auto& piece) {
                            return piece.second.size();
                        })->second.front();
    if (!layout.target)
        guess.doubts.insert(Cell());
    else if (!pickGoal(evidence, layout) || !isSure)
        std::ranges::copy(pieces.at(layout.owners[*layout.target]),
                          std::inserter(guess.doubts, guess.doubts.end()));
}

} // namespace bw::picture
