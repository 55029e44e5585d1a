#pragma once

#include "core/model/metric.h"
#include "core/model/move.h"

#include <map>
#include <variant>

namespace bw {

/// A count of moves under some metric.
using Length = std::int64_t;

/// What a pack or a level says of itself. An empty text is left out of the file.
struct Description {
    std::string title;
    std::string author;
    std::string notes;

    friend bool operator==(const Description&, const Description&) = default;
};

/// The shortest lengths that the author claims; an empty length claims that there is no solution.
struct Par {
    std::map<Metric, std::optional<Length>> lengths;
    Extras extras;

    friend bool operator==(const Par&, const Par&) = default;
};

struct Solution {
    Metric metric = Metric::Move;
    Moves moves;
    Extras extras;

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// A claim about every solution, under the level's own metric.
struct Intent {
    struct NeedsCell {
        Cell cell;
        friend bool operator==(const NeedsCell&, const NeedsCell&) = default;
    };
    struct NeedsPiece {
        std::string piece;
        friend bool operator==(const NeedsPiece&, const NeedsPiece&) = default;
    };
    struct Unique {
        friend bool operator==(const Unique&, const Unique&) = default;
    };
    struct LengthWithin {
        Length least = 0;
        Length most = 0;
        friend bool operator==(const LengthWithin&, const LengthWithin&) = default;
    };

    std::variant<NeedsCell, NeedsPiece, Unique, LengthWithin> claim;
    Extras extras;
    Extras needsExtras; ///< Unknown keys inside "needs".

    friend bool operator==(const Intent&, const Intent&) = default;
};

/// The part of a level that every family shares and no solver reads.
struct Annotations {
    Description description;
    Par par;
    std::optional<Solution> solution;
    std::vector<Cell> locked;
    std::vector<Intent> intents;
    Extras extras;

    /// For an edit that changes play.
    void dropResults() {
        par = {};
        solution.reset();
    }

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

} // namespace bw
