#pragma once

#include "core/analysis/recipe.h"

namespace bw::sliding {

std::span<const Recipe> recipes();

} // namespace bw::sliding
