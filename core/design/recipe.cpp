#include "core/design/recipe.h"

#include "core/design/family_design.h"
#include "core/families.h"

#include <algorithm>

namespace bw {

Order Recipe::usualOrder(Size size) const {
    Order order{this, size};
    order.countsDetours = hasDoors;
    for (const Ingredient& ingredient : ingredients)
        if (ingredient.usualFromSide && *ingredient.usualFromSide <= std::min(size.rows, size.columns))
            order.ingredients.emplace(ingredient.key);
    return order;
}

std::vector<const Recipe*> allRecipes() {
    std::vector<const Recipe*> recipes;
    for (const std::string_view kind : familyKinds)
        for (const Recipe& recipe : designFor(kind).recipes())
            recipes.push_back(&recipe);
    return recipes;
}

const Recipe& recipeResembling(const Level& level) {
    const std::span<const Recipe> recipes = designOf(level).recipes();
    const auto closest = std::ranges::find_if(
        recipes, [&](const Recipe& recipe) { return recipe.resembles && recipe.resembles(level); });
    return closest == recipes.end() ? recipes.front() : *closest;
}

Order orderLike(LevelPtr model) {
    Order order = designOf(*model).modelRecipe().usualOrder(model->size());
    order.model = std::move(model);
    return order;
}

std::optional<Diagnostic> faultInOrder(const Order& order) {
    const Recipe& recipe = *order.recipe;
    const auto fitsIn = [](Size a, Size b) { return a.rows <= b.rows && a.columns <= b.columns; };
    if (!fitsIn(recipe.smallest, order.size) || !fitsIn(order.finalSize.value_or(order.size), recipe.largest))
        return error(phrase("order-size", "The size of a \"%1\" level must be from %2×%3 to %4×%5.")
                         .with(recipe.name, recipe.smallest.rows, recipe.smallest.columns,
                               recipe.largest.rows, recipe.largest.columns));
    if (order.finalSize && (order.model || !fitsIn(order.size, *order.finalSize)))
        return error(
            phrase("order-final-size",
                   "The last size must be at least the first, and cannot be that of a level's own tray."));
    if (order.leastLength.value_or(0) > order.mostLength)
        return error(phrase("order-length", "The least length is above the greatest."));
    if ((order.isTidy && !recipe.canBeTidy) || (order.isSymmetric && !recipe.canBeSymmetric()))
        return error(
            phrase("order-tidy", "A \"%1\" level cannot be made tidy or symmetric.").with(recipe.name));
    if ((order.countsDetours || order.teams || order.fill) && !recipe.hasDoors)
        return error(phrase("order-doors", "Detours, teams and fill are only for the kind \"doors\"."));
    if (const double fill = order.fill.value_or(leastFill); fill < leastFill || fill > mostFill)
        return error(phrase("order-fill", "The fill must be from 0.2 to 0.9."));
    if (order.isSymmetric && order.model)
        return error(phrase("order-symmetric-model", "A level's own outline cannot be made symmetric."));
    if (order.model)
        for (const Diagnostic& problem : order.model->validate())
            if (problem.severity == Severity::Error ||
                (problem.severity == Severity::Unfinished && recipe.onlyRearranges))
                return problem;
    if (recipe.onlyRearranges && !order.ingredients.empty())
        return error(phrase("order-own-pieces",
                            "The level's own tray and pieces are kept, so nothing can be added to them."));

    std::string known;
    bool hasShapes = false;
    bool asksForShape = false;
    for (const Ingredient& ingredient : recipe.ingredients) {
        known.append(known.empty() ? "" : ", ").append(ingredient.key);
        hasShapes = hasShapes || ingredient.isShape;
        asksForShape = asksForShape || (ingredient.isShape && order.asksFor(ingredient.key));
    }
    for (const std::string& key : order.ingredients)
        if (std::ranges::count(recipe.ingredients, key, &Ingredient::key) == 0)
            return error(phrase("order-ingredient", "A \"%1\" level cannot have \"%2\". It can have: %3.")
                             .with(recipe.name, key, known.empty() ? "none" : known));
    if (hasShapes && !asksForShape)
        return error(phrase("order-no-shape", "Allow at least one shape of piece."));
    return std::nullopt;
}

} // namespace bw
