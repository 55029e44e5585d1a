#pragma once

#include "core/model/geometry.h"

#include <random>
#include <vector>

namespace bw {

/// Seeded choices. The standard distributions are avoided, as they differ between libraries.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    template <std::integral Number>
    Number below(Number bound) {
        return Number(m_engine() % std::uint64_t(bound));
    }
    bool chance(double odds) { return fraction() < odds; }
    /// Above 0 and at most 1.
    double fraction() { return double((m_engine() >> 11U) + 1) * 0x1p-53; }
    Cell cellOf(Size size) { return size.cellAt(below(size.area())); }

    template <class Items>
    auto& among(Items& items) {
        return items[below(items.size())];
    }
    template <class T>
    void shuffle(std::vector<T>& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace bw
