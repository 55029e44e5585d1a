#pragma once

#include <cstdint>

namespace bw {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// Gives the whole program the studio's flat style, in light or dark colours.
void applyAppearance(Appearance appearance);

} // namespace bw
