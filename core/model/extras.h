#pragma once

#include <string>
#include <vector>

namespace bw {

/// A key of a JSON object that Blockwright does not know, kept through load and save.
struct ExtraKey {
    std::string name;
    std::string json; ///< The value, as compact JSON text.

    friend bool operator==(const ExtraKey&, const ExtraKey&) = default;
};

using Extras = std::vector<ExtraKey>;

} // namespace bw
