#pragma once

#include "core/rolling/level.h"
#include "core/sliding/level.h"

#include <random>

namespace bw::testing {

/// Rows set apart by '/': '.', '#' and '-' are tiles, and cells with one letter or digit are one piece.
sliding::Level slidingLevel(std::string_view picture, std::vector<sliding::Goal> goals = {});

/// 横刀立马: 81 moves, 90 slides, 116 steps.
sliding::Level classicLevel();

/// A level in which each piece must get from its place in one picture to its place in the other.
sliding::Level rearrangement(std::string_view start, std::string_view goal);

/// Billions of positions, of which a fraction of a second's best-first search finds a solution.
sliding::Level vastLevel();

/// Corner to corner on a square of floor, with one cell in `holeOdds` void and as many fragile.
rolling::Level rollingField(int side, int holeOdds);

/// Rows set apart by '/', in POJ 3322's marks: 'X' is the start and 'O' the goal.
rolling::Level rollingLevel(std::string_view picture);

/// Valid levels that use every rule. A seed gives the same level on every platform.
sliding::Level randomSlidingLevel(std::uint32_t seed);
rolling::Level randomRollingLevel(std::uint32_t seed);

/// Random numbers that, unlike the standard distributions, are the same with every library.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_engine(seed) {}

    int below(int bound) { return int(m_engine() % std::uint32_t(bound)); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool oneIn(int odds) { return below(odds) == 0; }
    Cell cell(Size size) { return {below(size.rows), below(size.columns)}; }

private:
    std::mt19937 m_engine;
};

} // namespace bw::testing
