#pragma once

#include "core/design/area.h"
#include "core/design/recipe.h"
#include "core/rolling/level.h"

namespace bw::rolling {

/// The special tiles that an order can ask for.
inline constexpr std::array<std::pair<std::string_view, Tile>, 3> tileIngredients{
    {{"fragile", Tile::Fragile}, {"ice", Tile::Ice}, {"crumbling", Tile::Crumbling}}};

/// Lays out a level at random and changes it at random, within what an order allows. The results have no
/// goal unless the order's model locks its own, and they may be faulty.
class Landscaper {
public:
    explicit Landscaper(const Mutator::Context& context);

    /// `length` is about how long the solution should become.
    Level fresh(Length length);
    void change(Level& level, const std::vector<Cell>& focus);
    bool isLocked(Cell cell) const { return m_isLocked[cell] != 0; }

private:
    Tile randomTile();
    bool mayPaint(const Level& level, Cell cell, Tile tile) const;
    void paint(Level& level, Area area, Tile tile) const;
    void layIslands(Level& level, Length length);
    void changeTiles(Level& level, Cell cell);
    void changePatch(Level& level);

    Cell freeCell(const Level& level);
    void move(const Level& level, Cell& thing);
    void moveStart(Level& level);
    void moveBridge(Level& level, std::size_t index);
    void addMechanisms(Level& level);
    void changeMechanism(Level& level);
    bool anyIsLocked(const std::vector<Cell>& cells) const;

    const Order& m_order;
    Random& m_random;
    const Level* m_model;
    /// Whether holes may be made inside the model's outline, as nothing came of it whole.
    bool m_mayCarve;
    std::vector<Tile> m_specialTiles;
    Grid<std::uint8_t> m_isLocked;
};

} // namespace bw::rolling
