#pragma once

#include <array>
#include <string_view>

namespace bw {

struct SpriteDrawing {
    std::string_view sprite;
    std::string_view svg; ///< On a square of 64.
};

// clang-format off
inline constexpr auto spriteDrawings = std::to_array<SpriteDrawing>({
    {"floor",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#e4e7ec" stroke="#c3c9d3" stroke-width="2"/>)"},
    {"wall",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#4b5361" stroke="#343a45" stroke-width="2"/>)"
     R"(<path d="M2 22H62M2 42H62M32 2V22M17 22V42M47 22V42M32 42V62" fill="none" stroke="#343a45" stroke-width="2"/>)"},
    {"fragile",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#f2a65a" stroke="#cf7f2e" stroke-width="2"/>)"
     R"(<path d="M14 12 30 30 24 50M30 30 52 24" fill="none" stroke="#a85f16" stroke-width="2"/>)"},
    {"ice",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#c9ecfa" stroke="#8fcbe3" stroke-width="2"/>)"
     R"(<path d="M14 34 34 14M24 48 48 24" fill="none" stroke="#fff" stroke-width="4"/>)"},
    {"crumbling",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#c9b295" stroke="#a08563" stroke-width="2"/>)"
     R"(<path d="M2 24H20L28 36H44L50 62M28 36 20 62M36 2 44 36 62 28" fill="none" stroke="#7d6445" stroke-width="2"/>)"},
    {"gate",
     R"(<rect x="1" y="1" width="62" height="62" rx="3" fill="#e4e7ec" stroke="#c3c9d3" stroke-width="2"/>)"
     R"(<path d="M6 22 22 6M6 42 42 6M10 58 58 10M30 58 58 30" fill="none" stroke="#8d96a6" stroke-width="3"/>)"},
    {"piece",
     R"(<rect x="3" y="3" width="58" height="58" rx="5" fill="#5b8fd6" stroke="#2f5c9a" stroke-width="2"/>)"},
    {"goal",
     R"(<path d="M7 7H57V57H7Z" fill="none" stroke="#d1343f" stroke-width="4" stroke-dasharray="9 5"/>)"},
    {"start",
     R"(<rect x="10" y="10" width="44" height="44" rx="4" fill="#a8402f" stroke="#6e2417" stroke-width="3"/>)"},
    {"bridge",
     R"(<path d="M6 6H58V58H6Z" fill="none" stroke="#7a55c7" stroke-width="4" stroke-dasharray="5 5"/>)"},
    {"bridge-true",
     R"(<rect x="4" y="4" width="56" height="56" fill="#b7a0e8"/>)"
     R"(<path d="M6 6H58V58H6ZM6 23H58M6 41H58" fill="none" stroke="#7a55c7" stroke-width="3"/>)"},
    {"switch",
     R"(<circle cx="32" cy="32" r="15" fill="#7a55c7"/>)"},
    {"switch-heavy",
     R"(<path d="M18 18 46 46M46 18 18 46" fill="none" stroke="#7a55c7" stroke-width="9"/>)"},
    {"splitter",
     R"(<path d="M26 16A17 17 0 0 0 26 48M38 16A17 17 0 0 1 38 48" fill="none" stroke="#0f7f8c" stroke-width="6"/>)"},
    {"teleporter",
     R"(<circle cx="32" cy="32" r="19" fill="none" stroke="#0f7f8c" stroke-width="4"/>)"
     R"(<circle cx="32" cy="32" r="8" fill="#0f7f8c"/>)"},
    {"destination",
     R"(<path d="M14 24V14H24M40 14H50V24M50 40V50H40M24 50H14V40" fill="none" stroke="#0f7f8c" stroke-width="4"/>)"},
    {"gem",
     R"(<path d="M32 52 13 27 22 15H42L51 27Z" fill="#f2c230" stroke="#a67c00" stroke-width="3"/>)"},
    {"door",
     R"svg(<path d="M2 0H62V6H42L32 0 22 6H2ZM32 8 44 22H20Z" fill="#1d9a6c" transform="rotate(0 32 32)"/>)svg"},
    {"door-D",
     R"svg(<path d="M2 0H62V6H42L32 0 22 6H2ZM32 8 44 22H20Z" fill="#1d9a6c" transform="rotate(180 32 32)"/>)svg"},
    {"door-L",
     R"svg(<path d="M2 0H62V6H42L32 0 22 6H2ZM32 8 44 22H20Z" fill="#1d9a6c" transform="rotate(270 32 32)"/>)svg"},
    {"door-R",
     R"svg(<path d="M2 0H62V6H42L32 0 22 6H2ZM32 8 44 22H20Z" fill="#1d9a6c" transform="rotate(90 32 32)"/>)svg"},
    {"mark",
     R"(<path d="M12 34V8L34 15 15 22V34Z" fill="#d6409f"/>)"},
    {"locked",
     R"(<rect x="42" y="48" width="16" height="12" rx="2" fill="#59616f"/>)"
     R"(<path d="M45 48V45A5 5 0 0 1 55 45V48" fill="none" stroke="#59616f" stroke-width="2"/>)"},
});
// clang-format on

} // namespace bw
