#pragma once

#include "core/analysis/study.h"

#include <limits>
#include <set>

namespace bw {

class Random;
struct Recipe;

inline constexpr int mostTeams = 8;
inline constexpr double leastFill = 0.2;
inline constexpr double mostFill = 0.9;

/// What the user asks the generator for.
struct Order {
    const Recipe* recipe = nullptr;
    Size size;
    /// Keys of the recipe's ingredients.
    std::set<std::string, std::less<>> ingredients;
    /// If empty, each level is as long as a brief search makes it.
    std::optional<Length> leastLength;
    /// If it is given, the levels are spread from the least length to this.
    Length mostLength = std::numeric_limits<Length>::max();
    std::size_t count = 1;
    std::uint64_t seed = 0;
    bool isTidy = false;      ///< Fit to ship.
    bool isSymmetric = false; ///< The left and right halves of the ground match.
    /// If it is given, the size grows to this from the first level to the last.
    std::optional<Size> finalSize;
    /// Whether the mechanics come in one at a time, and not all in every level.
    bool isGradual = false;
    // These three are for a recipe that `hasDoors`.
    bool countsDetours = false; ///< The lengths above, and a candidate's, are then detours.
    std::optional<int> teams;
    std::optional<double> fill;
    /// The user's own level, of which the recipe keeps what its family says. It is of the order's size.
    LevelPtr model;

    bool isGraded() const { return mostLength != std::numeric_limits<Length>::max(); }
    Length measureOf(const Level& level, Length length) const {
        return countsDetours ? length - level.exitsNeeded() : length;
    }
    bool asksFor(std::string_view ingredient) const { return ingredients.contains(ingredient); }
};

/// A level on its way to being generated.
struct Candidate {
    LevelPtr level;            ///< Null if the layout gave no puzzle.
    Length length = 0;         ///< As long as the layout and the order allow.
    LevelPtr layout;           ///< What the next change starts from.
    double blemish = 0;        ///< What its looks take off its worth, in moves.
    bool isPresentable = true; ///< False for one that may only be a step on the way.
    std::vector<Cell> focus;   ///< Where a change is likeliest to gain length.
};

/// A family's side of generation, for one attempt on one thread. It may throw as `Watch::guard` expects.
class Mutator {
public:
    struct Context {
        const Order& order;
        const Study& study;
        Random& random;
        int failures = 0; ///< Attempts in a row that fell short, after which more effort is due.
    };

    virtual ~Mutator() = default;

    virtual Candidate fresh() = 0;
    /// After one small random change.
    virtual Candidate varied(const Candidate& candidate) = 0;
    /// How many of the mechanics asked for could be plain floor without changing the length. The count may
    /// end once it is past `mostOfInterest`.
    virtual int idleMechanics(const Candidate& candidate, int mostOfInterest) = 0;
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
    bool isLook = false; ///< It is neither a shape nor needed, and is in every level of a gradual order.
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
    bool canBeTidy = false;
    bool hasDoors = false;
    /// Whether it does no more than find other starts for the order's model.
    bool onlyRearranges = false;
    /// The loss of length that the search accepts about one time in three.
    double temperature = 1;
    /// The changes without a gain after which a first attempt ends.
    std::size_t patience = 0;
    std::unique_ptr<Mutator> (*makeMutator)(const Mutator::Context& context) = nullptr;
    /// Whether a level of the family, finished or not, is of this kind. The first recipe needs none.
    bool (*resembles)(const Level& level) = nullptr;

    bool canBeSymmetric() const { return canBeTidy || hasDoors; }
    /// An order for one level of this size, with the usual ingredients.
    Order usualOrder(Size size) const;
};

/// Those of every family.
std::vector<const Recipe*> allRecipes();
/// The one whose levels are most like this.
const Recipe& recipeResembling(const Level& level);

/// An order for one level like the user's own, which may have no error but may be unfinished.
Order orderLike(LevelPtr model);

/// Why an order cannot be met, where that shows without searching.
std::optional<Diagnostic> faultInOrder(const Order& order);

} // namespace bw
