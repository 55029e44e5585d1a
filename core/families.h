#pragma once

#include <array>
#include <stdexcept>
#include <string_view>

// The only list of puzzle families. Each name is a folder in core/ and in editor/, a namespace,
// and the "kind" of its levels.
#define BW_FOR_EACH_FAMILY(apply, Facet, accessor)                                                           \
    apply(sliding, Facet, accessor) apply(rolling, Facet, accessor)

#define BW_FAMILY_KIND(family, Facet, accessor) std::string_view(#family),
#define BW_FAMILY_DECLARATION(family, Facet, accessor)                                                       \
    namespace family {                                                                                       \
    const Facet& accessor();                                                                                 \
    }
#define BW_FAMILY_LOOKUP(family, Facet, accessor)                                                            \
    if (kind == #family)                                                                                     \
        return family::accessor();

// A facet is one interface that every family implements: its file formats, its painter, its tools.
// In namespace bw, BW_DEFINE_FACET(Artist, artist) defines `artistFor(kind)` over each `family::artist()`.
#define BW_DEFINE_FACET(Facet, accessor)                                                                     \
    BW_FOR_EACH_FAMILY(BW_FAMILY_DECLARATION, Facet, accessor)                                               \
    const Facet& accessor##For(std::string_view kind) {                                                      \
        BW_FOR_EACH_FAMILY(BW_FAMILY_LOOKUP, Facet, accessor)                                                \
        throw std::invalid_argument("not a puzzle family");                                                  \
    }

namespace bw {

inline constexpr std::array familyKinds{BW_FOR_EACH_FAMILY(BW_FAMILY_KIND, none, none)};

} // namespace bw
