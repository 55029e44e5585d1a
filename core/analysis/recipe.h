#pragma once

#include "core/analysis/study.h"

#include <limits>
#include <set>

namespace bw {

class Random;
struct Recipe;

/// What the user asks the generator for.
struct Order {
    const Recipe* recipe = nullptr;
    Size size;
    /// Keys of the recipe's ingredients.
    std::set<std::string, std::less<>> ingredients;
    /// If empty, each level is as long as a brief search makes it.
    std::optional<Length> leastLength;
    Length mostLength = std::numeric_limits<Length>::max();
    std::size_t count = 1;
    std::uint64_t seed = 0;

    bool asksFor(std::string_view ingredient) const { return ingredients.contains(ingredient); }
};

/// A level on its way to being generated.
struct Candidate {
    LevelPtr level;    ///< Null if the layout gave no puzzle.
    Length length = 0; ///< As long as the layout and the order allow.
    LevelPtr layout;   ///< What the next change starts from.
};

/// A family's side of generation, for one attempt on one thread. It may throw as `Watch::guard` expects.
class Sketcher {
public:
    struct Context {
        const Order& order;
        const Study& study;
        Random& random;
        int failures = 0; ///< Attempts in a row that fell short, after which more effort is due.
    };

    virtual ~Sketcher() = default;

    virtual Candidate fresh() = 0;
    /// After one small random change.
    virtual Candidate varied(const Candidate& candidate) = 0;
    /// How many of the mechanics asked for could be plain floor without changing the length.
    virtual int idleMechanics(const Candidate& candidate) = 0;
    /// The level, tidied. With `another`, a different one from the same layout where that is possible.
    virtual LevelPtr finished(const Candidate& candidate, bool another) = 0;
};

/// A shape that may be used, or a mechanic that must be needed.
struct Ingredient {
    std::string_view key; ///< On the command line; never translated.
    Message name;
    /// It is used unasked on boards whose sides are at least this long.
    std::optional<int> usualFromSide;
    bool isShape = false;
};

/// One kind of level that can be generated.
struct Recipe {
    std::string_view key; ///< On the command line; never translated.
    Message name;
    Size usualSize;
    Length usualLength = 0; ///< A good puzzle of that size, found within a second or so.
    Size smallest;
    Size largest;
    std::vector<Ingredient> ingredients;
    /// The loss of length that the search accepts about one time in three.
    double temperature = 1;
    /// The changes without a gain after which a first attempt ends.
    std::size_t patience = 0;
    std::unique_ptr<Sketcher> (*makeSketcher)(const Sketcher::Context& context) = nullptr;

    /// An order for one level of this size, with the usual ingredients.
    Order usualOrder(Size size) const;
};

/// Those of every family.
std::vector<const Recipe*> allRecipes();

/// Why an order cannot be met, where that shows without searching.
std::optional<Diagnostic> faultInOrder(const Order& order);

} // namespace bw
