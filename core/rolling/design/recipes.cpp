#include "core/rolling/design/recipes.h"

#include "core/analysis/random.h"
#include "core/rolling/design/edits.h"
#include "core/rolling/design/survey.h"

namespace bw::rolling {
namespace {

/// Tidying tile by tile takes a search for each.
constexpr std::size_t largestTidiedArea = 1000;

/// Changes the ground and the start at random; the goal always goes to the farthest cell.
class RollingSketcher final : public Sketcher {
public:
    explicit RollingSketcher(const Context& context)
        : m_order(context.order),
          m_random(context.random),
          m_size(m_order.size),
          m_withFragile(m_order.asksFor("fragile")),
          m_survey(m_size, m_order.asksFor("splitter"), context.study) {}

    Candidate fresh() override {
        auto level = std::make_shared<Level>();
        level->tiles = TileMap(m_size);
        forEachCell(m_size, [&](Cell cell) {
            level->tiles.set(cell, m_random.chance(0.6) ? Tile::Floor : randomTile());
        });
        level->start = {firmCell(*level)};
        if (m_order.asksFor("soft-switch"))
            addSwitch(*level, SwitchKind::Soft);
        if (m_order.asksFor("heavy-switch"))
            addSwitch(*level, SwitchKind::Heavy);
        if (m_order.asksFor("splitter"))
            level->splitters.push_back({firmCell(*level), {firmCell(*level), firmCell(*level)}});
        return measured(std::move(level));
    }

    Candidate varied(const Candidate& candidate) override {
        auto level = std::make_shared<Level>(levelOf(candidate));
        if (m_random.chance(0.03))
            level->start = {firmCell(*level)};
        else if (!level->switches.empty() && m_random.chance(0.12))
            varySwitch(*level, m_random.below(level->switches.size()));
        else if (!level->splitters.empty() && m_random.chance(0.1))
            varySplitter(*level);
        else
            varyTiles(*level);
        return measured(std::move(level));
    }

    int idleMechanics(const Candidate& candidate) override {
        int idle = 0;
        for (const Level& plain : plainVersions(levelOf(candidate)))
            idle += int(lengthOf(plain) == candidate.length);
        return idle;
    }

    LevelPtr finished(const Candidate& candidate, bool /*another*/) override {
        auto level = std::make_shared<Level>(levelOf(candidate));
        if (m_size.area() <= largestTidiedArea)
            forEachCell(m_size, [&](Cell cell) {
                if (level->tiles.at(cell) != Tile::Fragile)
                    return;
                level->tiles.set(cell, Tile::Floor);
                if (lengthOf(*level) != candidate.length || idleMechanics({level, candidate.length}) != 0)
                    level->tiles.set(cell, Tile::Fragile);
            });
        dropUntouchedTiles(*level);
        return level;
    }

private:
    static const Level& levelOf(const Candidate& candidate) {
        return static_cast<const Level&>(*candidate.level);
    }

    Tile randomTile() {
        if (m_withFragile && m_random.chance(0.3))
            return Tile::Fragile;
        return m_random.chance(0.5) ? Tile::Floor : Tile::Void;
    }

    /// A random cell, which is made floor.
    Cell firmCell(Level& level) {
        const Cell cell = m_random.cellOf(m_size);
        level.tiles.set(cell, Tile::Floor);
        return cell;
    }

    std::vector<Cell> bridgeCells(Level& level) {
        std::vector<Cell> cells{firmCell(level)};
        if (const Cell next = cells[0] + m_random.among(allDirections); m_size.contains(next)) {
            level.tiles.set(next, Tile::Floor);
            cells.push_back(next);
        }
        std::ranges::sort(cells);
        return cells;
    }

    /// The nth switch always works the nth bridge.
    void addSwitch(Level& level, SwitchKind kind) {
        const std::string id(1, char('a' + level.bridges.size()));
        level.bridges.push_back({id, bridgeCells(level), false});
        level.switches.push_back({firmCell(level), kind, {{id, Action::Toggle}}});
    }

    void varySwitch(Level& level, std::size_t index) {
        Action& action = level.switches[index].effects[0].action;
        if (m_random.chance(0.15))
            action = action == Action::Toggle ? Action::Extend : Action::Toggle;
        else if (m_random.chance(0.5))
            level.switches[index].at = firmCell(level);
        else
            level.bridges[index].cells = bridgeCells(level);
    }

    void varySplitter(Level& level) {
        Splitter& splitter = level.splitters[0];
        Cell& moved = m_random.chance(0.4) ? splitter.at : m_random.among(splitter.to);
        moved = firmCell(level);
    }

    /// A block needs two or three tiles to get anywhere, so neighbours often change together.
    void varyTiles(Level& level) {
        Cell cell = m_random.cellOf(m_size);
        const Tile before = level.tiles.at(cell);
        while (level.tiles.at(cell) == before)
            level.tiles.set(cell, randomTile());
        while (m_random.chance(0.5)) {
            cell = cell + m_random.among(allDirections);
            level.tiles.set(cell, randomTile());
        }
    }

    static bool isSound(const Level& level) {
        if (level.switches.empty() && level.splitters.empty())
            return level.tiles.at(level.start[0]) == Tile::Floor;
        return level.tiles.at(level.start[0]) == Tile::Floor && !holdsMechanism(level, level.start[0]) &&
               std::ranges::count(level.validate(), Severity::Error, &Diagnostic::severity) == 0;
    }

    Candidate measured(std::shared_ptr<Level> level) {
        level->goal.reset();
        if (!isSound(*level))
            return {};
        m_survey.run(*level);
        Length longest = 0;
        forEachCell(m_size, [&](Cell cell) {
            const int rolls = m_survey.rollsToStandOn(cell);
            if (rolls > longest && rolls <= m_order.mostLength && !holdsMechanism(*level, cell)) {
                longest = rolls;
                level->goal = cell;
            }
        });
        return level->goal ? Candidate{std::move(level), longest} : Candidate{};
    }

    Length lengthOf(const Level& level) {
        m_survey.run(level);
        return m_survey.rollsToStandOn(*level.goal);
    }

    /// The level once for each of its mechanics, with that one as plain floor.
    std::vector<Level> plainVersions(const Level& level) const {
        std::vector<Level> versions;
        if (m_withFragile) {
            TileMap& tiles = versions.emplace_back(level).tiles;
            forEachCell(m_size, [&](Cell cell) {
                if (tiles.at(cell) == Tile::Fragile)
                    tiles.set(cell, Tile::Floor);
            });
        }
        for (std::size_t i = 0; i < level.switches.size(); ++i) {
            versions.emplace_back(level).switches[i].effects.clear();
            removeBridge(versions.emplace_back(level), i);
        }
        if (level.switches.size() > 1) {
            Level& bare = versions.emplace_back(level);
            bare.switches.clear();
            bare.bridges.clear();
        }
        if (!level.splitters.empty())
            versions.emplace_back(level).splitters.clear();
        return versions;
    }

    /// A tile that only a plain version reaches stays: it is the shortcut that its mechanic shuts.
    void dropUntouchedTiles(Level& level) {
        std::vector<Level> versions = plainVersions(level);
        versions.push_back(level);
        Grid<std::uint8_t> touched(m_size);
        for (const Level& version : versions) {
            m_survey.run(version);
            m_survey.markTouched(touched);
        }
        forEachCell(m_size, [&](Cell cell) {
            if (touched[cell] == 0 && !holdsMechanism(level, cell))
                level.tiles.set(cell, Tile::Void);
        });
    }

    const Order& m_order;
    Random& m_random;
    Size m_size;
    bool m_withFragile;
    Survey m_survey;
};

std::unique_ptr<Sketcher> makeRollingSketcher(const Sketcher::Context& context) {
    return std::make_unique<RollingSketcher>(context);
}

} // namespace

std::span<const Recipe> recipes() {
    static const std::array<Recipe, 1> all{
        {{.key = "rolling",
          .name = phrase("recipe-rolling", "Rolling block"),
          .usualSize = {10, 15},
          .usualLength = 40,
          .smallest = {1, 1},
          .largest = {maxSide, maxSide},
          .ingredients = {{"fragile", phrase("ingredient-fragile", "Fragile tiles"), 4},
                          {"soft-switch", phrase("ingredient-soft-switch", "Soft switch")},
                          {"heavy-switch", phrase("ingredient-heavy-switch", "Heavy switch")},
                          {"splitter", phrase("ingredient-splitter", "Splitter")}},
          .temperature = 0.75,
          .patience = 30'000,
          .makeSketcher = makeRollingSketcher}}};
    return all;
}

} // namespace bw::rolling
