#pragma once

#include "core/sliding/solver/corner.h"

namespace bw::sliding {

/// A cell's number as a corner, so that a shift is a difference of two.
constexpr int numberOf(Cell offset) {
    return offset.row * maxSide + offset.column;
}

/// A group, laid out for speed. Cells go by their numbers.
class Chart {
public:
    struct Doorway {
        const Exit* exit;
        std::vector<int> swept;
    };

    explicit Chart(const Group& source) : group(&source), cells(numbersOf(source.shape.cells())) {
        for (const Direction way : allDirections) {
            for (const Cell cell : source.shape.cells())
                if (!source.shape.contains(cell + way))
                    fronts[std::size_t(way)].push_back(numberOf(cell + way));
            for (const Cell from : source.steps[std::size_t(way)].cells())
                m_ways[cornerAt(from)] |= stepBit(way);
        }
        for (const Exit& exit : source.exits) {
            m_ways[cornerAt(exit.from)] |= exitBit(exit.way);
            doorways.push_back({&exit, numbersOf(exit.swept.cells())});
        }
    }

    bool canStep(int corner, Direction way) const {
        return (m_ways[std::size_t(corner)] & stepBit(way)) != 0;
    }
    bool hasExit(int corner, Direction way) const {
        return (m_ways[std::size_t(corner)] & exitBit(way)) != 0;
    }

    const Group* group;
    std::vector<int> cells;                 ///< From the corner.
    std::array<std::vector<int>, 4> fronts; ///< By direction, the cells that a step enters.
    std::vector<Doorway> doorways;

private:
    static constexpr std::uint8_t stepBit(Direction way) { return std::uint8_t(1U << unsigned(way)); }
    static constexpr std::uint8_t exitBit(Direction way) { return std::uint8_t(16U << unsigned(way)); }
    static std::vector<int> numbersOf(const std::vector<Cell>& some) {
        std::vector<int> numbers(some.size());
        std::ranges::transform(some, numbers.begin(), numberOf);
        return numbers;
    }

    std::array<std::uint8_t, cornerCount> m_ways{}; ///< By corner.
};

} // namespace bw::sliding
