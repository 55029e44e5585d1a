#pragma once

#include "core/design/recipe.h"

namespace bw {

/// What an order asks of one of its levels.
struct Band {
    std::optional<Length> least;
    Length most = 0;
    Size size;
    std::vector<std::string_view> mechanicsLeftOut;
    std::size_t stage = 0; ///< Equal for neighbours that differ only in their lengths.

    bool holds(Length length) const { return length >= least.value_or(1) && length <= most; }
    /// The order for this level alone.
    Order narrowed(Order order) const;
};

/// From the first level to the last.
std::vector<Band> bandsOf(const Order& order);

} // namespace bw
