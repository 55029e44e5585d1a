#pragma once

#include "core/design/recipe.h"

namespace bw {

struct GeneratedLevel {
    LevelPtr level; ///< With its par proven.
    Length length = 0;
    Length measure = 0;    ///< What the order counts: the length or the detours.
    std::size_t stage = 0; ///< It rises wherever the order asks for another size or other mechanics.
};

struct Harvest {
    /// Longest first, or shortest first for a graded order. None is a copy or a mirror image of another. At a
    /// limit some may be too short.
    std::vector<GeneratedLevel> levels;
    StopCause stoppedBy = StopCause::None;
    bool gaveUp = false; ///< It stopped as at a time limit, but because many attempts brought nothing better.
};

/// Hears of the best levels so far whenever they change; on any thread, but never on two at once.
using OnHarvest = std::function<void(const std::vector<GeneratedLevel>&)>;

/// Invents levels by annealing, for an order without a fault. On one thread a seed gives the same levels.
Harvest generate(const Order& order, const Study& study, const OnHarvest& onHarvest = {});

/// Equal for levels that are the same but for names, turns and flips.
std::string likenessOf(const Level& level);

} // namespace bw
