#pragma once

#include "core/design/recipe.h"

namespace bw::sliding {

std::span<const Recipe> recipes();
/// Keeps the model's tray, pieces and goals.
const Recipe& modelRecipe();

} // namespace bw::sliding
