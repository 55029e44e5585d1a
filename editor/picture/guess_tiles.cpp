#include "editor/picture/guess.h"
#include "editor/picture/numerals.h"

#include <numeric>

namespace bw::picture {
namespace {

/// A mark that is further than this from its digit may be something else.
constexpr float likeness = 0.25F;
constexpr float leastLossBySwap = 0.05F;

float misfitOfNumber(const std::vector<DigitFit>& digits, std::size_t number) {
    const std::string spelt = number == 0 ? std::string() : std::to_string(number);
    if (spelt.size() != digits.size())
        return 0.8F;
    float misfit = 0;
    for (std::size_t i = 0; i < spelt.size(); ++i)
        misfit += digits[i][std::size_t(spelt[i] - '0')];
    return misfit;
}

/// Half of all orders cannot be solved, and among them is every one with two numbers mistaken for each other.
bool canBeSolved(const std::vector<std::size_t>& numbers, Size size) {
    std::size_t swaps = 0;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (numbers[i] == 0 && size.columns % 2 == 0)
            swaps += std::size_t(size.rows - 1 - size.cellAt(i).row);
        for (std::size_t later = i + 1; later < numbers.size(); ++later)
            swaps += std::size_t(numbers[later] != 0 && numbers[later] < numbers[i]);
    }
    return swaps % 2 == 0;
}

} // namespace

/// Each number is there once, so all are matched together.
Guess guessTiles(const QImage& image, const BoardPlace& place) {
    constexpr int pitch = 72;
    constexpr int rim = 3;
    const Size size = place.size;
    const Pixels pixels = pixelsOf(straightened(image, place, pitch));
    std::vector<std::vector<float>> misfits;
    forEachCell(size, [&](Cell cell) {
        const std::vector<DigitFit> digits = digitsIn(
            pixels, {cell.column * pitch + rim, cell.row * pitch + rim, pitch - 2 * rim, pitch - 2 * rim});
        std::vector<float>& ofCell = misfits.emplace_back(size.area());
        for (std::size_t number = 0; number < size.area(); ++number)
            ofCell[number] = misfitOfNumber(digits, number);
    });
    std::vector<std::size_t> numbers(size.area());
    std::iota(numbers.begin(), numbers.end(), 0);
    const auto lossBySwap = [&](std::size_t a, std::size_t b) {
        return misfits[a][numbers[b]] + misfits[b][numbers[a]] - misfits[a][numbers[a]] -
               misfits[b][numbers[b]];
    };
    for (bool isBetter = true; std::exchange(isBetter, false);)
        for (std::size_t a = 0; a < numbers.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                if (lossBySwap(a, b) < -1e-4F) {
                    std::swap(numbers[a], numbers[b]);
                    isBetter = true;
                }

    Guess guess{{Layout::Kind::Tiles, Grid<int>(size)}};
    std::pair closest(std::numeric_limits<float>::max(), std::set<Cell>());
    for (std::size_t a = 0; a < numbers.size(); ++a) {
        guess.layout.owners[size.cellAt(a)] = int(numbers[a]);
        const float own = misfits[a][numbers[a]];
        const float excess =
            std::max(own - likeness * (numbers[a] < 10 ? 1 : 2), 0.0F) + own - std::ranges::min(misfits[a]);
        guess.misfit += 4 * excess;
        if (excess > 0.15F)
            guess.doubts.insert(size.cellAt(a));
        for (std::size_t b = 0; b < a; ++b) {
            if (lossBySwap(a, b) < leastLossBySwap)
                guess.doubts.insert({size.cellAt(a), size.cellAt(b)});
            if (lossBySwap(a, b) < closest.first)
                closest = {lossBySwap(a, b), {size.cellAt(a), size.cellAt(b)}};
        }
    }
    if (!canBeSolved(numbers, size))
        guess.doubts.merge(closest.second);
    return guess;
}

} // namespace bw::picture
