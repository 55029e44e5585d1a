#pragma once

#include "core/design/recipe.h"

namespace bw::rolling {

std::span<const Recipe> recipes();

} // namespace bw::rolling
