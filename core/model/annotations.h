#pragma once

#include "core/model/metric.h"
#include "core/model/move.h"

#include <functional>
#include <map>
#include <memory>
#include <variant>

namespace bw {

/// A count of moves under some metric.
using Length = std::int64_t;

/// The texts of a pack or a level in one more language. An empty one stays as it is written.
struct Translation {
    std::string title;
    std::string notes;
    std::string chapter;
    Extras extras;

    friend bool operator==(const Translation&, const Translation&) = default;
};

/// What a pack or a level says of itself. An empty text is left out of the file.
struct Description {
    std::string title;
    std::string author;
    std::string notes;
    std::map<std::string, Translation> translations; ///< By the code of the language, such as "zh".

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
    /// A cell, which a move uses by entering it, or the id of a piece, which it uses by moving it.
    using Subject = std::variant<Cell, std::string>;

    static constexpr Length mostTimes = 1000;

    struct Needs {
        Subject subject;
        Length times = 1; ///< At least.
        friend bool operator==(const Needs&, const Needs&) = default;
    };
    /// The second is never used until the first has been.
    struct Order {
        Subject first;
        Subject second;
        friend bool operator==(const Order&, const Order&) = default;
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

    std::variant<Needs, Order, Unique, LengthWithin, NoDeadEnds, RoutesAtMost> claim;
    Extras extras;
    std::array<Extras, 2> subjectExtras; ///< Unknown keys beside each subject's "cell" or "piece".

    std::vector<Subject*> subjects() {
        if (auto* order = std::get_if<Order>(&claim))
            return {&order->first, &order->second};
        auto* needs = std::get_if<Needs>(&claim);
        return needs ? std::vector{&needs->subject} : std::vector<Subject*>();
    }
    /// The subjects that are cells, or those that are ids.
    template <class Sort>
    std::vector<Sort> named() const {
        Intent copy{claim};
        std::vector<Sort> found;
        for (const Subject* subject : copy.subjects())
            if (const Sort* one = std::get_if<Sort>(subject))
                found.push_back(*one);
        return found;
    }
    void moveCells(const std::function<void(Cell&)>& move) {
        for (Subject* subject : subjects())
            if (Cell* cell = std::get_if<Cell>(subject))
                move(*cell);
    }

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
