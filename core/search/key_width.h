#pragma once

#include "core/search/state_space.h"

namespace bw {

/// Calls `work` with a key's number of words: as a constant if it is small, so that loops over it unroll.
template <class Work>
decltype(auto) withKeyWidth(std::size_t words, Work&& work) {
    switch (words) {
    case 1:
        return work(std::integral_constant<std::size_t, 1>());
    case 2:
        return work(std::integral_constant<std::size_t, 2>());
    case 3:
        return work(std::integral_constant<std::size_t, 3>());
    default:
        return work(words);
    }
}

} // namespace bw
