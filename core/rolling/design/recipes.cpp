#include "core/rolling/design/recipes.h"

#include "core/rolling/design/changes.h"
#include "core/rolling/design/landscaper.h"
#include "core/rolling/design/tidiness.h"
#include "core/rolling/mechanics.h"

namespace bw::rolling {
namespace {

/// Clearing up tile by tile takes a search for each.
constexpr std::size_t largestClearedArea = 1000;
/// A tidy level keeps the islands that it began with, so it begins with the best of many.
constexpr int tidyBeginnings = 400;

void makeFloorOf(Level& level, Tile tile) {
    forEachCell(level.size(), [&](Cell cell) {
        if (level.tiles.at(cell) == tile)
            level.tiles.set(cell, Tile::Floor);
    });
}

/// Left to itself the search would trade all of a tidy level's looks for length.
Length longestWanted(const Order& order) {
    if (!order.isTidy || order.isGraded())
        return order.mostLength;
    return order.leastLength ? *order.leastLength * 6 / 5 + 2
                             : Length(std::min<std::size_t>(order.size.area() / 4 + 4, 80));
}

/// Changes the ground and what is on it at random; the goal always goes to the best of the farthest places.
class RollingMutator final : public Mutator {
public:
    explicit RollingMutator(const Context& context)
        : m_order(context.order),
          m_longest(longestWanted(m_order)),
          m_failures(context.failures),
          m_beginningsLeft(m_order.isTidy ? tidyBeginnings : 0),
          m_landscaper(context),
          m_distances(m_order.size, context.study) {}

    Candidate fresh() override {
        return measured(std::make_shared<Level>(m_landscaper.fresh(std::min<Length>(m_longest, 1000))));
    }

    Candidate varied(const Candidate& candidate) override {
        if (m_beginningsLeft > 0) {
            --m_beginningsLeft;
            return fresh();
        }
        const Level& before = levelOf(candidate);
        auto level = std::make_shared<Level>(before);
        m_landscaper.change(*level, candidate.focus);
        const std::vector<Cell> lockedGoal = std::exchange(level->goal, before.goal);
        if (level->playsLike(before))
            return {};
        level->goal = lockedGoal;
        return measured(level);
    }

    int idleMechanics(const Candidate& candidate, int mostOfInterest) override {
        int idle = 0;
        forEachPlainVersion(levelOf(candidate), [&](const Level& plain, bool lacksMechanism) {
            const bool mustFail = lacksMechanism && m_order.isTidy;
            const bool isKnown =
                m_distances.run(plain, mustFail ? std::numeric_limits<Length>::max() : candidate.length);
            const RollDistances::Visit* win = m_distances.win();
            idle += int(!isKnown || (win && (mustFail || win->rolls == candidate.length)));
            return idle <= mostOfInterest;
        });
        return idle;
    }

    LevelPtr finished(const Candidate& candidate, bool /*another*/) override {
        auto level = std::make_shared<Level>(levelOf(candidate));
        if (m_order.isTidy)
            return m_order.model ? level : centred(*level);
        if (m_order.isSymmetric)
            return level;
        if (m_order.size.area() <= largestClearedArea)
            forEachCell(m_order.size, [&](Cell cell) { makeFloorIfIdle(level, cell, candidate.length); });
        if (!m_order.model)
            dropUnreachedTiles(*level);
        return level;
    }

private:
    static const Level& levelOf(const Candidate& candidate) {
        return static_cast<const Level&>(*candidate.level);
    }

    static bool isSound(const Level& level) {
        if (level.start.empty())
            return false;
        if (level.traits().usesOnly({&mechanic::fragileTiles}))
            return bearsStart(level.tiles.at(level.start[0]));
        return std::ranges::none_of(level.validate(), [](const Diagnostic& problem) {
            return problem.severity != Severity::Warning &&
                   std::string_view(problem.message.code) != "no-goal";
        });
    }

    const RollDistances::Visit* chooseGoal(Level& level) const {
        const auto isFree = [&](Cell cell) {
            return level.tiles.at(cell) == Tile::Floor && !m_landscaper.isLocked(cell) &&
                   !holdsMechanism(level, cell) && std::ranges::count(level.start, cell) == 0;
        };
        const RollDistances::Visit* best = nullptr;
        double bestWorth = -std::numeric_limits<double>::infinity();
        const std::span<const std::uint32_t> goals = m_distances.possibleGoals();
        for (auto goal = goals.rbegin(); goal != goals.rend() && m_distances[*goal].rolls > bestWorth;
             ++goal) {
            const RollDistances::Visit& visit = m_distances[*goal];
            const double worth =
                visit.rolls - (m_order.isTidy ? exposureOf(level.tiles, visit.stance.block) : 0);
            if (worth > bestWorth && visit.stance.block.allCells(isFree)) {
                best = &visit;
                bestWorth = worth;
            }
        }
        if (best)
            level.goal = best->stance.block.cells();
        return best;
    }

    Candidate measured(const std::shared_ptr<Level>& level) {
        if (!isSound(*level) || !m_distances.run(*level, m_longest))
            return {};
        const RollDistances::Visit* win = level->goal.empty() ? chooseGoal(*level) : m_distances.win();
        if (!win)
            return {};
        Candidate candidate{level, win->rolls};
        candidate.focus = m_distances.stopsTo(*win);
        // Gems and crumbling tiles in the open multiply the positions, and so slow every later step.
        if (!level->gems.empty() || level->tiles.count(Tile::Crumbling) != 0)
            candidate.blemish = double(m_distances.visitCount()) / double(m_order.size.area());
        if (!m_order.isTidy)
            return candidate;

        CellMarks touched(m_order.size);
        CellMarks reached(m_order.size);
        m_distances.markWayTo(*win, touched);
        m_distances.markReached(reached);
        const Tidiness tidiness(*level, touched, reached);
        const Block start = m_distances[0].stance.block;
        candidate.blemish += tidiness.blemish() + exposureOf(level->tiles, win->stance.block) +
                             exposureOf(level->tiles, start.mover(start.first)) / 2;
        // A small board has no room for a smooth outline, and a model's is the user's own choice.
        const bool looksRight =
            tidiness.touchedShare() >= 0.72 && tidiness.cornersPerTile() <= 0.56 + 0.04 * m_failures;
        candidate.isPresentable = tidiness.strayBridges == 0 && (looksRight || m_order.model);
        return candidate;
    }

    /// Calls `visit(plain, lacksMechanism)` with the level once for each of its mechanics, with that one as
    /// plain floor, until it returns false.
    template <class Visit>
    void forEachPlainVersion(const Level& level, Visit visit) const {
        bool goesOn = true;
        const auto offer = [&](bool lacksMechanism, const auto& change) {
            if (!goesOn)
                return;
            Level plain = level;
            change(plain);
            goesOn = visit(plain, lacksMechanism);
        };
        const auto offerWithout = [&](bool isMechanism, Cell cell) {
            offer(isMechanism, [=](Level& plain) { removeFixtureAt(plain, cell); });
        };
        for (const Switch& trigger : level.switches)
            offerWithout(true, trigger.at);
        for (const Splitter& splitter : level.splitters)
            offerWithout(true, splitter.at);
        for (const Teleporter& teleporter : level.teleporters)
            offerWithout(true, teleporter.at);
        for (const Cell gem : level.gems)
            offerWithout(false, gem);
        for (const auto& [key, tile] : tileIngredients)
            if (m_order.asksFor(key))
                offer(false, [kind = tile](Level& plain) { makeFloorOf(plain, kind); });
        for (std::size_t i = 0; i < level.bridges.size(); ++i)
            offer(false, [i](Level& plain) { removeBridge(plain, i); });
        if (level.switches.size() > 1)
            offer(false, [](Level& plain) {
                plain.switches.clear();
                plain.bridges.clear();
            });
    }

    void makeFloorIfIdle(const std::shared_ptr<Level>& level, Cell cell, Length length) {
        const Tile tile = level->tiles.at(cell);
        if (tile == Tile::Void || tile == Tile::Floor || m_landscaper.isLocked(cell))
            return;
        level->tiles.set(cell, Tile::Floor);
        m_distances.run(*level, length);
        if (!m_distances.win() || m_distances.win()->rolls != length ||
            idleMechanics({level, length}, 0) != 0)
            level->tiles.set(cell, tile);
    }

    /// A tile that only a plain version reaches stays: it is the shortcut that its mechanic shuts.
    void dropUnreachedTiles(Level& level) {
        Level goalless = level;
        goalless.goal.clear();
        CellMarks reached(m_order.size);
        bool isKnown = true;
        const auto mark = [&](const Level& version, bool /*lacksMechanism*/) {
            isKnown = isKnown && m_distances.run(version);
            m_distances.markReached(reached);
            return isKnown;
        };
        mark(goalless, false);
        forEachPlainVersion(goalless, mark);
        forEachCell(m_order.size, [&](Cell cell) {
            if (isKnown && reached[cell] == 0 && level.tiles.at(cell) != Tile::Ice &&
                wouldBearAll(level, cell, Tile::Void))
                level.tiles.set(cell, Tile::Void);
        });
    }

    static LevelPtr centred(const Level& level) {
        std::vector<Cell> land = Area{{}, level.size()}.cells();
        std::erase_if(land, [&](Cell cell) { return level.tiles.at(cell) == Tile::Void; });
        const Area used = Area::around(land);
        const Cell margins{(level.size().rows - used.size.rows) / 2,
                           (level.size().columns - used.size.columns) / 2};
        return level.transformed(Transform::resize(level.size(), margins - used.corner));
    }

    const Order& m_order;
    Length m_longest;
    int m_failures;
    int m_beginningsLeft;
    Landscaper m_landscaper;
    RollDistances m_distances;
};

std::unique_ptr<Mutator> makeRollingMutator(const Mutator::Context& context) {
    return std::make_unique<RollingMutator>(context);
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
                          {"splitter", phrase("ingredient-splitter", "Splitter")},
                          {"ice", phrase("ingredient-ice", "Ice")},
                          {"crumbling", phrase("ingredient-crumbling", "Crumbling tiles")},
                          {"gems", phrase("ingredient-gems", "Gems")},
                          {"teleporter", phrase("ingredient-teleporter", "Teleporter")}},
          .canBeTidy = true,
          .temperature = 0.75,
          .patience = 30'000,
          .makeMutator = makeRollingMutator}}};
    return all;
}

} // namespace bw::rolling
