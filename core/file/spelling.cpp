#include "core/file/spelling.h"

#include "core/file/text.h"
#include "core/model/grid.h"

#include <algorithm>

namespace bw {
namespace {

/// The fewest letters to add, drop, change or swap with their neighbour.
int slipsBetween(std::string_view a, std::string_view b) {
    Grid<int> slips({int(a.size()) + 1, int(b.size()) + 1});
    forEachCell(slips.size(), [&](Cell at) {
        const auto i = std::size_t(at.row);
        const auto j = std::size_t(at.column);
        const auto back = [&](int rows, int columns) { return slips[at - Cell{rows, columns}]; };
        int best = at.row + at.column;
        if (i > 0 && j > 0)
            best = std::min({back(1, 0) + 1, back(0, 1) + 1, back(1, 1) + int(a[i - 1] != b[j - 1])});
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
            best = std::min(best, back(2, 2) + 1);
        slips[at] = best;
    });
    return slips[{int(a.size()), int(b.size())}];
}

} // namespace

std::optional<std::string_view> closestWord(std::string_view word, std::span<const std::string_view> known) {
    std::optional<std::string_view> closest;
    int fewest = word.size() > 4 ? 3 : 2;
    for (const std::string_view candidate : known) {
        if (word.size() > candidate.size() + 2)
            continue;
        if (const int slips = slipsBetween(upperCased(word), upperCased(candidate)); slips < fewest) {
            fewest = slips;
            closest = candidate;
        }
    }
    return closest;
}

} // namespace bw
