#pragma once

#include "core/analysis/recipe.h"

namespace bw::rolling {

std::span<const Recipe> recipes();

} // namespace bw::rolling
