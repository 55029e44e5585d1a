#pragma once

#include <array>
#include <cstdint>
#include <optional>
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

constexpr std::optional<Metric> metricFromKey(std::string_view key) {
    for (const Metric metric : allMetrics)
        if (keyOf(metric) == key)
            return metric;
    return std::nullopt;
}

} // namespace bw
