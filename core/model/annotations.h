#pragma once

#include "core/model/metric.h"
#include "core/model/move.h"

#include <map>
#include <memory>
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

/// A solution or none. Copies share it: the undo history holds many copies of a level, and it may be long.
class StoredSolution {
public:
    StoredSolution() = default;
    StoredSolution(Solution solution) : m_solution(std::make_shared<const Solution>(std::move(solution))) {}

    explicit operator bool() const { return m_solution != nullptr; }
    const Solution& operator*() const { return *m_solution; }
    const Solution* operator->() const { return m_solution.get(); }

    friend bool operator==(const StoredSolution& a, const StoredSolution& b) {
        return a.m_solution == b.m_solution || (a && b && *a == *b);
    }

private:
    std::shared_ptr<const Solution> m_solution;
};

/// A thing of the user's own on a cell, which has no bearing on play.
struct Mark {
    Cell at;
    std::string name;
    Extras extras;

    friend bool operator==(const Mark&, const Mark&) = default;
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

    struct NoDeadEnds {
        friend bool operator==(const NoDeadEnds&, const NoDeadEnds&) = default;
    };
    struct RoutesAtMost {
        Length most = 1;
        friend bool operator==(const RoutesAtMost&, const RoutesAtMost&) = default;
    };

    std::variant<NeedsCell, NeedsPiece, Unique, LengthWithin, NoDeadEnds, RoutesAtMost> claim;
    Extras extras;
    Extras needsExtras; ///< Unknown keys inside "needs".

    friend bool operator==(const Intent&, const Intent&) = default;
};

/// The part of a level that every family shares and no solver reads.
struct Annotations {
    Description description;
    Par par;
    StoredSolution solution;
    std::vector<Cell> locked;
    std::vector<Intent> intents;
    std::vector<Mark> marks;
    std::string id; ///< Unique in the pack; empty until something needs it.
    std::string chapter;
    bool isDraft = false;
    Extras extras;

    /// For an edit that changes play.
    void dropResults() {
        par = {};
        solution = {};
    }

    friend bool operator==(const Annotations&, const Annotations&) = default;
};

} // namespace bw
