#pragma once

#include "core/model/pack.h"

namespace bw {

/// The built-in packs, with titles and notes in the user's language. The first level of the first is
/// 横刀立马.
std::vector<Pack> builtInPacks();

} // namespace bw
