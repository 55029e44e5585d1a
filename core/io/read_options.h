#pragma once

#include <array>
#include <string>
#include <string_view>

namespace bw {

/// The goals that numbered tiles usually have, the commonest first.
inline constexpr std::array<std::string_view, 3> usualTileGoals{"blank-last", "blank-first", "spiral"};

/// What a text may leave unsaid. Whatever is empty is for the reader to work out.
struct ReadOptions {
    std::string format;
    std::string goal;   ///< One of `usualTileGoals`.
    std::string target; ///< The mark of the piece that must reach the exit.
    std::string empty;  ///< The mark of an empty cell.

    friend bool operator==(const ReadOptions&, const ReadOptions&) = default;
};

} // namespace bw
