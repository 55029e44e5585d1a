#pragma once

#include "core/design/recipe.h"
#include "core/sliding/level.h"

namespace bw::sliding {

/// Something that the generator can put into a door level, and take out again to see whether it matters.
struct DoorMechanic {
    std::string_view key;
    Message name;
    /// At random, to a level that has pieces and doors. It may fail to.
    void (*add)(Level& level, Random& random);
    /// False if there was none.
    bool (*remove)(Level& level);
    /// False if what is there has lost a part that it needs.
    bool (*isWhole)(const Level& level) = [](const Level& /*level*/) { return true; };
};

std::span<const DoorMechanic> doorMechanics();
/// The outline, and the mechanics.
std::vector<Ingredient> doorIngredients();

/// The teams that have a door which is wide enough for the shape.
std::vector<std::string> teamsFor(const Level& level, const Shape& shape);
/// Those that no piece covers, in a random order.
std::vector<Cell> emptyFloor(const Level& level, Random& random);

} // namespace bw::sliding
