#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace bw {

/// What counts as one: any route of one piece, one straight run, or one cell.
enum class Metric : std::uint8_t { Move, Slide, Step };

inline constexpr std::array allMetrics{Metric::Move, Metric::Slide, Metric::Step};

/// The name in files and on the command line; never translated.
constexpr std::string_view keyOf(Metric metric) {
    constexpr std::array<std::string_view, 3> keys{"move", "slide", "step"};
    return keys[std::size_t(metric)];
}

} // namespace bw
