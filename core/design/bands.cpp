#include "core/design/bands.h"

namespace bw {
namespace {

/// The first stretch of levels has no mechanic. Each later one brings in the next: alone at first, and then
/// beside one that is known.
std::vector<std::string_view> leftOutOf(const Order& order, std::size_t index) {
    std::vector<std::string_view> mechanics;
    for (const Ingredient& each : order.recipe->ingredients)
        if (!each.isShape && !each.isLook && order.asksFor(each.key))
            mechanics.push_back(each.key);
    // With too few levels for all the stretches, the plain one goes first.
    const std::size_t skipped = order.count <= mechanics.size() ? 1 : 0;
    const std::size_t halves = 2 * index * (mechanics.size() + 1 - skipped) / order.count;
    const std::size_t stretch = halves / 2 + skipped;
    if (stretch > 0)
        mechanics.erase(mechanics.begin() + std::ptrdiff_t(stretch - 1));
    if (stretch > 1 && halves % 2 == 1)
        mechanics.erase(mechanics.begin() + std::ptrdiff_t(index % (stretch - 1)));
    return mechanics;
}

Size sizeFor(const Order& order, std::size_t index) {
    const Size last = order.finalSize.value_or(order.size);
    const auto between = [&](int from, int to) {
        const auto steps = std::max<std::size_t>(order.count - 1, 1);
        return from + int((std::size_t(to - from) * index + steps / 2) / steps);
    };
    return {between(order.size.rows, last.rows), between(order.size.columns, last.columns)};
}

} // namespace

Order Band::narrowed(Order order) const {
    order.leastLength = least;
    order.mostLength = most;
    order.size = size;
    for (const std::string_view key : mechanicsLeftOut)
        order.ingredients.erase(std::string(key));
    return order;
}

std::vector<Band> bandsOf(const Order& order) {
    const auto count = Length(order.count);
    std::vector<Band> bands;
    for (std::size_t i = 0; i < order.count; ++i) {
        Band band{order.leastLength, order.mostLength, sizeFor(order, i)};
        if (order.isGraded()) {
            const Length least = order.leastLength.value_or((order.mostLength + count) / (count + 1));
            const Length span = order.mostLength - least + 1;
            band.least = least + Length(i) * span / count;
            band.most = std::max(*band.least, least + Length(i + 1) * span / count - 1);
        }
        if (order.isGradual)
            band.mechanicsLeftOut = leftOutOf(order, i);
        if (i > 0)
            band.stage =
                bands.back().stage + std::size_t(band.size != bands.back().size ||
                                                 band.mechanicsLeftOut != bands.back().mechanicsLeftOut);
        bands.push_back(std::move(band));
    }
    return bands;
}

} // namespace bw
