#include "core/rolling/level.h"

#include <set>

namespace bw::rolling {
namespace {

class Validator {
public:
    Validator(const Level& level, Diagnostics& problems) : m_level(level), m_problems(problems) {}

    void run() {
        const Size size = m_level.size();
        if (size.rows > maxSide || size.columns > maxSide)
            fail(phrase("board-too-large", "The board is %1×%2, and the limit is %3×%3.")
                     .with(size.rows, size.columns, maxSide));
        checkStart();
        for (const Cell cell : m_level.goal)
            claim(cell, phrase("goal-not-on-floor", "The goal at %1 is not on a floor tile."));
        if (m_level.goal.empty())
            add(Severity::Unfinished, phrase("no-goal", "The level has no goal."));
        else if (!m_level.isFace(m_level.goal))
            fail(phrase("bad-goal", "The goal at %1 is not the shape of a face of the %2 block.")
                     .with(m_level.goal[0], blockName()),
                 m_level.goal[0]);
        checkGems();
        for (const Teleporter& teleporter : m_level.teleporters)
            checkTeleporter(teleporter);
        if (const std::size_t count = m_level.tiles.count(Tile::Crumbling); count > maxCrumbling)
            fail(phrase("too-many-crumbling", "The level has %1 crumbling tiles, and the limit is %2.")
                     .with(count, maxCrumbling));
        if (std::ranges::min(m_level.edges) < 1 || std::ranges::max(m_level.edges) > maxEdge)
            fail(phrase("bad-block", "The block is %1, and each edge must be 1 to %2.")
                     .with(blockName(), maxEdge));
        checkBridges();
        for (const Switch& trigger : m_level.switches)
            checkSwitch(trigger);
        for (const Splitter& splitter : m_level.splitters)
            checkSplitter(splitter);
    }

private:
    void add(Severity severity, Message message, std::optional<Cell> cell = std::nullopt) {
        m_problems.push_back(problem(severity, std::move(message), cell));
    }

    void fail(Message message, std::optional<Cell> cell = std::nullopt) {
        add(Severity::Error, std::move(message), cell);
    }

    void claim(Cell cell, Message ifNotFloor, Tile alsoAllowed = Tile::Floor) {
        if (m_level.tiles.at(cell) != Tile::Floor && m_level.tiles.at(cell) != alsoAllowed)
            fail(std::move(ifNotFloor).with(cell), cell);
        else if (!m_claimed.insert(cell).second)
            fail(phrase("cell-shared", "The cell %1 holds more than one goal, bridge, switch or splitter.")
                     .with(cell),
                 cell);
    }

    void checkStart() {
        const std::vector<Cell>& start = m_level.start;
        if (start.empty())
            add(Severity::Unfinished, phrase("no-start", "The level has no start."));
        else if (!m_level.hasUsualBlock()) {
            if (!m_level.isFace(start))
                fail(phrase("bad-start", "The start at %1 is not the shape of a face of the %2 block.")
                         .with(start[0], blockName()),
                     start[0]);
        } else if (start.size() > 2 || (start.size() == 2 && start[0] == start[1]))
            fail(phrase("bad-start", "The start must be one cell or two different cells."), start[0]);
        for (const Cell cell : start)
            if (m_level.tiles.at(cell) == Tile::Void)
                fail(phrase("start-on-void", "The start at %1 is over the void.").with(cell), cell);
            else if (m_level.tiles.at(cell) == Tile::Wall)
                fail(phrase("start-on-wall", "The start at %1 is on a wall.").with(cell), cell);
    }

    void checkBridges() {
        if (m_level.bridges.size() > maxBridges)
            fail(phrase("too-many-bridges", "The level has %1 bridges, and the limit is %2.")
                     .with(m_level.bridges.size(), maxBridges));
        for (const Bridge& bridge : m_level.bridges) {
            if (!m_bridgeIds.insert(bridge.id).second)
                fail(phrase("duplicate-bridge", "Two bridges have the id \"%1\".").with(bridge.id),
                     bridge.cells.empty() ? std::nullopt : std::optional(bridge.cells[0]));
            if (bridge.cells.empty())
                add(Severity::Warning,
                    phrase("empty-bridge", "The bridge \"%1\" has no cells.").with(bridge.id));
            for (const Cell cell : bridge.cells)
                claim(cell,
                      phrase("bridge-not-on-floor", "The cell %2 of the bridge \"%1\" is not a floor tile.")
                          .with(bridge.id));
        }
    }

    void checkSwitch(const Switch& trigger) {
        const Cell at = trigger.at;
        claim(at, phrase("switch-not-on-floor", "The switch at %1 is not on a floor tile."));
        if (trigger.effects.empty())
            add(Severity::Warning, phrase("switch-unwired", "The switch at %1 is wired to nothing.").with(at),
                at);
        for (const Effect& effect : trigger.effects)
            if (!m_bridgeIds.contains(effect.bridge))
                fail(phrase("unknown-bridge",
                            "The switch at %1 is wired to \"%2\", which is not a bridge of this level.")
                         .with(at, effect.bridge),
                     at);
    }

    void checkSplitter(const Splitter& splitter) {
        const Cell at = splitter.at;
        claim(at, phrase("splitter-not-on-floor", "The splitter at %1 is not on a floor tile."));
        if (!m_level.hasUsualBlock())
            fail(phrase("splitter-needs-block", "The splitter at %1 needs the 1×1×2 block.").with(at), at);
        if (splitter.to.size() != 2)
            add(splitter.to.size() < 2 ? Severity::Unfinished : Severity::Error,
                phrase("splitter-needs-cells", "The splitter at %1 needs two cells for its cubes.").with(at),
                at);
        else if (m_level.size().contains(splitter.to[0]) && m_level.size().contains(splitter.to[1]) &&
                 distance(splitter.to[0], splitter.to[1]) < 2)
            fail(phrase("splitter-cells-touch",
                        "The splitter at %1 sends its cubes to equal or adjacent cells.")
                     .with(at),
                 at);
        for (const Cell cell : splitter.to)
            if (m_level.tiles.at(cell) == Tile::Void)
                fail(phrase("splitter-to-void", "The splitter at %1 sends a cube to %2, which is void.")
                         .with(at, cell),
                     at);
            else if (!takesArrivals(cell))
                fail(phrase("splitter-to-unsafe",
                            "The splitter at %1 sends a cube to %2, which is a wall or crumbles.")
                         .with(at, cell),
                     at);
    }

    void checkGems() {
        if (m_level.gems.size() > maxGems)
            fail(phrase("too-many-gems", "The level has %1 gems, and the limit is %2.")
                     .with(m_level.gems.size(), maxGems));
        for (const Cell cell : m_level.gems)
            claim(cell,
                  phrase("gem-not-on-floor", "The gem at %1 is not on a floor tile or a crumbling one."),
                  Tile::Crumbling);
    }

    void checkTeleporter(const Teleporter& teleporter) {
        const Cell at = teleporter.at;
        claim(at, phrase("teleporter-not-on-floor", "The teleporter at %1 is not on a floor tile."));
        if (!teleporter.to)
            add(Severity::Unfinished,
                phrase("teleporter-needs-cell", "The teleporter at %1 leads nowhere.").with(at), at);
        else if (!takesArrivals(*teleporter.to))
            fail(phrase("teleporter-to-unsafe",
                        "The teleporter at %1 leads to %2, which is void, a wall or crumbles.")
                     .with(at, *teleporter.to),
                 at);
        else if (!m_level.isFace({at}))
            add(Severity::Warning,
                phrase("teleporter-idle",
                       "The teleporter at %1 never works: the %2 block cannot rest on one cell.")
                    .with(at, blockName()),
                at);
    }

    bool takesArrivals(Cell cell) const {
        const Tile tile = m_level.tiles.at(cell);
        return tile != Tile::Void && tile != Tile::Wall && tile != Tile::Crumbling;
    }

    std::string blockName() const {
        const auto [a, b, c] = m_level.edges;
        return std::to_string(a) + "×" + std::to_string(b) + "×" + std::to_string(c);
    }

    const Level& m_level;
    Diagnostics& m_problems;
    std::set<Cell> m_claimed;
    std::set<std::string_view> m_bridgeIds;
};

} // namespace

bool Level::isFace(std::vector<Cell> cells) const {
    std::ranges::sort(cells);
    const Block block{cells.front(), cells.back()};
    const auto [rows, columns] = block.face();
    const int height = edges[0] + edges[1] + edges[2] - rows - columns;
    return std::ranges::is_permutation(Edges{rows, columns, height}, edges) && block.cells() == cells;
}

void Level::findProblems(Diagnostics& problems) const {
    Validator(*this, problems).run();
}

} // namespace bw::rolling
