#include "core/sliding/design/recipes.h"

#include "core/sliding/design/changes.h"
#include "core/sliding/design/door_mechanics.h"
#include "core/sliding/design/door_mutator.h"
#include "core/sliding/design/layout_mutator.h"
#include "core/sliding/design/number_tiles.h"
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

/// A piece of two cells is listed `dominoes` times, another rectangle twice, and any other once in each turn.
std::vector<Piece> shapesOrdered(const Order& order, std::size_t dominoes) {
    std::vector<Piece> kinds;
    for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 3}, Size{3, 1}, Size{2, 2}})
        if (order.asksFor(std::to_string(size.rows) + "x" + std::to_string(size.columns)))
            kinds.insert(kinds.end(), size.area() == 2 ? dominoes : 2, rectangular(size));
    const std::array<std::pair<std::string_view, std::vector<Cell>>, 4> polyominoes{
        {{"corner", {{0, 0}, {1, 0}, {1, 1}}},
         {"t", {{0, 0}, {0, 1}, {0, 2}, {1, 1}}},
         {"long-l", {{0, 0}, {1, 0}, {2, 0}, {2, 1}}},
         {"plus", {{0, 1}, {1, 0}, {1, 1}, {1, 2}, {2, 1}}}}};
    for (auto [key, cells] : polyominoes)
        for (int turn = 0; turn < 4 && order.asksFor(key); ++turn) {
            for (Cell& cell : cells)
                cell = {cell.column, -cell.row};
            if (turn == 0 || key != "plus")
                kinds.push_back({{}, {}, Shape(cells)});
        }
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
    style.kinds = shapesOrdered(order, 6);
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
    return makeDoorMutator(context, shapesOrdered(context.order, 1));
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

bool hasTeams(const bw::Level& level) {
    return !teamsOf(static_cast<const Level&>(level)).empty();
}

bool hasOnlyCars(const bw::Level& level) {
    const std::vector<Piece>& pieces = static_cast<const Level&>(level).pieces;
    return !pieces.empty() && std::ranges::count(pieces, Axis::Free, &Piece::axis) == 0 && !hasTeams(level);
}

bool isOfNumberTiles(const bw::Level& level) {
    return areShuffleableTiles(static_cast<const Level&>(level));
}

std::vector<Ingredient> shapeIngredients(const std::map<std::string_view, int>& usualFromSide,
                                         std::vector<Ingredient> more) {
    std::vector<Ingredient> all{
        {"1x1", phrase("ingredient-1x1", "1×1")},          {"1x2", phrase("ingredient-1x2", "1×2")},
        {"2x1", phrase("ingredient-2x1", "2×1")},          {"1x3", phrase("ingredient-1x3", "1×3")},
        {"3x1", phrase("ingredient-3x1", "3×1")},          {"2x2", phrase("ingredient-2x2", "2×2")},
        {"corner", phrase("ingredient-corner", "Corner")}, {"t", phrase("ingredient-t", "T")},
        {"long-l", phrase("ingredient-long-l", "Long L")}, {"plus", phrase("ingredient-plus", "Plus")}};
    for (Ingredient& shape : all) {
        shape.isShape = true;
        shape.usualFromSide =
            usualFromSide.contains(shape.key) ? std::optional(usualFromSide.at(shape.key)) : std::nullopt;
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
          .ingredients = shapeIngredients({{"1x1", 0}, {"1x2", 0}, {"2x1", 0}},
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
          .makeMutator = makeRushHourMutator,
          .resembles = hasOnlyCars},
         {.key = "tiles",
          .name = phrase("recipe-tiles", "Number tiles"),
          .usualSize = {4, 4},
          .usualLength = 30,
          .smallest = {2, 2},
          .largest = {16, 16},
          .temperature = 1,
          .patience = 12,
          .makeMutator = makeTileShuffler,
          .resembles = isOfNumberTiles},
         {.key = "doors",
          .name = phrase("recipe-doors", "Doors"),
          .usualSize = {6, 6},
          .usualLength = 3,
          .smallest = {3, 3},
          .largest = {maxSide, maxSide},
          .ingredients = shapeIngredients({{"1x1", 0},
                                           {"1x2", 0},
                                           {"2x1", 0},
                                           {"2x2", 4},
                                           {"corner", 4},
                                           {"1x3", 6},
                                           {"3x1", 6},
                                           {"t", 6},
                                           {"long-l", 6},
                                           {"plus", 7}},
                                          doorIngredients()),
          .hasDoors = true,
          .temperature = 0.3,
          .patience = 250,
          .makeMutator = makeDoorsMutator,
          .resembles = hasTeams}}};
    return all;
}

} // namespace bw::sliding
