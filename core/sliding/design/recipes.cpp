#include "core/sliding/design/recipes.h"

#include "core/sliding/design/sketcher.h"

namespace bw::sliding {
namespace {

Piece rectangular(Size size, Axis axis = Axis::Free) {
    return {{}, {}, Shape::rectangle(size), axis};
}

LayoutStyle styleWith(const Sketcher::Context& context, Piece target, Cell goal) {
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

std::unique_ptr<Sketcher> makeKlotskiSketcher(const Sketcher::Context& context) {
    const Order& order = context.order;
    LayoutStyle style =
        styleWith(context, rectangular({2, 2}), {order.size.rows - 2, (order.size.columns - 2) / 2});
    style.isPacked = true;
    style.isScreened = order.size.area() > 20;
    style.graphBytes = (style.isScreened ? 2 : 12) * mebibyte;
    for (const Size size : {Size{1, 1}, Size{1, 2}, Size{2, 1}, Size{1, 3}, Size{3, 1}, Size{2, 2}})
        if (order.asksFor(std::to_string(size.rows) + "x" + std::to_string(size.columns)))
            style.kinds.insert(style.kinds.end(), size.area() == 2 ? 6 : 2, rectangular(size));
    if (order.asksFor("corner"))
        forEachCell({2, 2}, [&](Cell missing) {
            std::vector<Cell> cells = Shape::rectangle({2, 2}).cells();
            std::erase(cells, missing);
            style.kinds.push_back({{}, {}, Shape(cells)});
        });
    return makeSketcher(context, std::move(style));
}

std::unique_ptr<Sketcher> makeRushHourSketcher(const Sketcher::Context& context) {
    const Order& order = context.order;
    LayoutStyle style = styleWith(context, rectangular({1, 2}, Axis::Horizontal),
                                  {(order.size.rows - 1) / 2, order.size.columns - 2});
    style.bare.metric = style.bare.metric.value_or(Metric::Slide);
    style.graphBytes = (mebibyte / 2)
                       << std::min(std::max<std::size_t>(order.size.area() / 8, 4) - 4, std::size_t(4));
    for (const auto& [key, length] : {std::pair("cars", 2), std::pair("trucks", 3)})
        for (int copies = order.asksFor(key) ? 7 - 2 * length : 0; copies > 0; --copies) {
            style.kinds.push_back(rectangular({1, length}, Axis::Horizontal));
            style.kinds.push_back(rectangular({length, 1}, Axis::Vertical));
        }
    return makeSketcher(context, std::move(style));
}

} // namespace

std::span<const Recipe> recipes() {
    static const Ingredient walls{"walls", phrase("ingredient-walls", "Walls")};
    static const std::array<Recipe, 2> all{
        {{.key = "sliding",
          .name = phrase("recipe-sliding", "Sliding blocks"),
          .usualSize = {5, 4},
          .usualLength = 60,
          .smallest = {2, 2},
          .largest = {maxSide, maxSide},
          .ingredients = {{"1x1", phrase("ingredient-1x1", "1×1"), 0, true},
                          {"1x2", phrase("ingredient-1x2", "1×2"), 0, true},
                          {"2x1", phrase("ingredient-2x1", "2×1"), 0, true},
                          {"1x3", phrase("ingredient-1x3", "1×3"), std::nullopt, true},
                          {"3x1", phrase("ingredient-3x1", "3×1"), std::nullopt, true},
                          {"2x2", phrase("ingredient-2x2", "2×2"), std::nullopt, true},
                          {"corner", phrase("ingredient-corner", "Corners"), std::nullopt, true},
                          walls,
                          {"gates", phrase("ingredient-gates", "Gates")}},
          .temperature = 6,
          .patience = 60,
          .makeSketcher = makeKlotskiSketcher},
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
          .makeSketcher = makeRushHourSketcher}}};
    return all;
}

} // namespace bw::sliding
