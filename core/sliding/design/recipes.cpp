#include "core/sliding/design/recipes.h"

#include "core/design/area.h"
#include "core/sliding/design/door_furnisher.h"
#include "core/sliding/design/layout_mutator.h"
#include "core/sliding/design/tile_shuffler.h"

namespace bw::sliding {
namespace {

Piece rectangular(Size size, Axis axis = Axis::Free) {
    return {{}, {}, Shape::rectangle(size), axis};
}

LayoutStyle styleWith(const Mutator::Context& context, Piece target, Cell goal) {
    target.id = "A";
    target.at = goal;
    target.passesGates = context.order.asksFor("gates");
    LayoutStyle style;
    style.bare.board = Grid(context.order.size, Tile::Floor);
    style.bare.goals = {{target.id, goal}};
    style.bare.pieces = {std::move(target)};
    style.bare.metric = context.study.options().metric;
    return style;
}

std::vector<Piece> shapesOrdered(const Order& order) {
    std::vector<Piece> kinds;
    for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 3}, Size{3, 1}, Size{2, 2}})
        if (order.asksFor(std::to_string(size.rows) + "x" + std::to_string(size.columns)))
            kinds.insert(kinds.end(), size.area() == 2 ? 6 : 2, rectangular(size));
    if (order.asksFor("corner"))
        forEachCell({2, 2}, [&](Cell missing) {
            std::vector<Cell> cells = Shape::rectangle({2, 2}).cells();
            std::erase(cells, missing);
            kinds.push_back({{}, {}, Shape(cells)});
        });
    return kinds;
}

std::unique_ptr<Mutator> makeKlotskiMutator(const Mutator::Context& context) {
    const Order& order = context.order;
    LayoutStyle style =
        styleWith(context, rectangular({2, 2}), {order.size.rows - 2, (order.size.columns - 2) / 2});
    style.isPacked = true;
    style.firstPieces = maxPieces;
    style.isScreened = order.size.area() > 20;
    style.graphBytes = (style.isScreened ? 2 : 12) * mebibyte;
    style.kinds = shapesOrdered(order);
    return makeMutator(context, std::move(style));
}

std::unique_ptr<Mutator> makeRushHourMutator(const Mutator::Context& context) {
    const Order& order = context.order;
    LayoutStyle style = styleWith(context, rectangular({1, 2}, Axis::Horizontal),
                                  {(order.size.rows - 1) / 2, order.size.columns - 2});
    style.bare.metric = style.bare.metric.value_or(Metric::Slide);
    style.firstPieces = order.size.area() * 4 / 10;
    style.graphBytes = (mebibyte / 2)
                       << std::min(std::max<std::size_t>(order.size.area() / 8, 4) - 4, std::size_t(4));
    for (const auto& [key, length] : {std::pair("cars", 2), std::pair("trucks", 3)})
        for (int copies = order.asksFor(key) ? 7 - 2 * length : 0; copies > 0; --copies) {
            style.kinds.push_back(rectangular({1, length}, Axis::Horizontal));
            style.kinds.push_back(rectangular({length, 1}, Axis::Vertical));
        }
    return makeMutator(context, std::move(style));
}

std::unique_ptr<Mutator> makeDoorsMutator(const Mutator::Context& context) {
    const std::vector<Piece> kinds = shapesOrdered(context.order);
    const Piece& first = context.random.among(kinds);
    const Area place =
        Area{context.random.cellOf(context.order.size), first.shape.size()}.pushedOnto(context.order.size);
    LayoutStyle style = styleWith(context, first, place.corner);
    style.kinds = kinds;
    // A tray that is filled at random has no solution, or none that can be proven, so it fills as that pays.
    style.firstPieces = 2;
    style.isScreened = false;
    style.graphBytes = 2 * mebibyte;
    style.furnish = furnishWithDoors;
    return makeMutator(context, std::move(style));
}

std::unique_ptr<Mutator> makeModelMutator(const Mutator::Context& context) {
    LayoutStyle style{static_cast<const Level&>(*context.order.model)};
    style.bare.annotations = {};
    if (const std::optional<Metric> metric = context.study.options().metric)
        style.bare.metric = metric;
    style.isScreened = false;
    const bool anyRoams = std::ranges::count(style.bare.pieces, Axis::Free, &Piece::axis) != 0;
    style.graphBytes = (anyRoams ? 12 : 1) * mebibyte;
    return makeMutator(context, std::move(style));
}

std::vector<Ingredient> shapeIngredients(const std::set<std::string_view>& usual,
                                         std::vector<Ingredient> more) {
    std::vector<Ingredient> all{
        {"1x1", phrase("ingredient-1x1", "1×1")},          {"1x2", phrase("ingredient-1x2", "1×2")},
        {"2x1", phrase("ingredient-2x1", "2×1")},          {"1x3", phrase("ingredient-1x3", "1×3")},
        {"3x1", phrase("ingredient-3x1", "3×1")},          {"2x2", phrase("ingredient-2x2", "2×2")},
        {"corner", phrase("ingredient-corner", "Corners")}};
    for (Ingredient& shape : all) {
        shape.isShape = true;
        shape.usualFromSide = usual.contains(shape.key) ? std::optional(0) : std::nullopt;
    }
    std::ranges::move(more, std::back_inserter(all));
    return all;
}

} // namespace

const Recipe& modelRecipe() {
    static const Recipe recipe{.key = "sliding",
                               .usualLength = 10,
                               .smallest = {1, 1},
                               .largest = {maxSide, maxSide},
                               .onlyRearranges = true,
                               .temperature = 3,
                               .patience = 100,
                               .makeMutator = makeModelMutator};
    return recipe;
}

std::span<const Recipe> recipes() {
    static const Ingredient walls{"walls", phrase("ingredient-walls", "Walls")};
    static const std::array<Recipe, 4> all{
        {{.key = "sliding",
          .name = phrase("recipe-sliding", "Sliding blocks"),
          .usualSize = {5, 4},
          .usualLength = 60,
          .smallest = {2, 2},
          .largest = {maxSide, maxSide},
          .ingredients = shapeIngredients({"1x1", "1x2", "2x1"},
                                          {walls, {"gates", phrase("ingredient-gates", "Gates")}}),
          .temperature = 6,
          .patience = 60,
          .makeMutator = makeKlotskiMutator},
         {.key = "rush-hour",
          .name = phrase("recipe-rush-hour", "Rush Hour"),
          .usualSize = {6, 6},
          .usualLength = 18,
          .smallest = {2, 3},
          .largest = {maxSide, maxSide},
          .ingredients = {{"cars", phrase("ingredient-cars", "Cars"), 0, true},
                          {"trucks", phrase("ingredient-trucks", "Trucks"), 0, true},
                          walls},
          .temperature = 2.2,
          .patience = 180,
          .makeMutator = makeRushHourMutator},
         {.key = "tiles",
          .name = phrase("recipe-tiles", "Number tiles"),
          .usualSize = {4, 4},
          .usualLength = 30,
          .smallest = {2, 2},
          .largest = {16, 16},
          .temperature = 1,
          .patience = 12,
          .makeMutator = makeTileShuffler},
         {.key = "doors",
          .name = phrase("recipe-doors", "Doors"),
          .usualSize = {5, 5},
          .usualLength = 13,
          .smallest = {3, 3},
          .largest = {maxSide, maxSide},
          .ingredients = shapeIngredients({"1x2", "2x1", "2x2", "corner"}, {walls}),
          .temperature = 0.6,
          .patience = 150,
          .makeMutator = makeDoorsMutator}}};
    return all;
}

} // namespace bw::sliding
