#include "core/analysis/designer.h"

#include "core/model/grid.h"
#include "core/rolling/design/edits.h"
#include "core/rolling/design/recipes.h"
#include "core/rolling/roll.h"

namespace bw::rolling {
namespace {

const Level& own(const bw::Level& level) {
    return static_cast<const Level&>(level);
}

std::vector<Cell> cellsUnder(Block block) {
    return block.isStanding() ? std::vector{block.first} : std::vector{block.first, block.second};
}

/// Spells a level's parts by their place on the used part of the board.
class Fingerprinter {
public:
    explicit Fingerprinter(const Level& level) : m_level(level), m_first(*level.goal), m_last(m_first) {
        forEachCell(level.size(), [&](Cell cell) {
            if (level.tiles.at(cell) == Tile::Void)
                return;
            m_first = {std::min(m_first.row, cell.row), std::min(m_first.column, cell.column)};
            m_last = {std::max(m_last.row, cell.row), std::max(m_last.column, cell.column)};
        });
    }

    std::string text() const {
        std::string text = spelled(m_level.start) + "O" + spelled({*m_level.goal});
        for (int row = m_first.row; row <= m_last.row; ++row)
            text.append("/").append(m_level.tiles.rowMarks(row), std::size_t(m_first.column),
                                    std::size_t(m_last.column - m_first.column) + 1);
        for (const std::string& part : mechanisms())
            text += part;
        return text;
    }

private:
    std::string spelled(std::vector<Cell> cells) const {
        std::ranges::sort(cells);
        std::string text;
        for (const Cell cell : cells)
            text += toString(cell - m_first);
        return text;
    }

    std::set<std::string> mechanisms() const {
        std::set<std::string> parts;
        for (const Bridge& bridge : m_level.bridges)
            parts.insert((bridge.extended ? "B" : "b") + spelled(bridge.cells));
        for (const Splitter& splitter : m_level.splitters)
            parts.insert("P" + spelled({splitter.at}) + spelled(splitter.to));
        for (const Switch& trigger : m_level.switches) {
            std::string part = (trigger.kind == SwitchKind::Heavy ? "S" : "s") + spelled({trigger.at});
            for (const Effect& effect : trigger.effects)
                part += std::to_string(int(effect.action)) +
                        spelled(m_level.bridges[*m_level.findBridge(effect.bridge)].cells);
            parts.insert(part);
        }
        return parts;
    }

    const Level& m_level;
    Cell m_first;
    Cell m_last;
};

class RollingDesigner final : public Designer {
public:
    std::vector<Edit> singleEdits(const bw::Level& level, Cell at) const override {
        return singleEditsAt(own(level), at);
    }
    std::vector<Edit> removals(const bw::Level& level, Cell at) const override {
        return removalsAt(own(level), at);
    }
    Edit restart(const bw::Level& level, const Position& position) const override {
        return restartEdit(own(level), position);
    }

    bool movesCanBeUndone() const override { return false; }

    std::vector<Cell> cellsEntered(const bw::Level& level, const Position& from,
                                   const Position& to) const override {
        const Block before = stanceOf(from).block;
        std::vector<Cell> cells = cellsUnder(stanceOf(to).block);
        if (before.isSplit()) {
            std::erase_if(cells, [&](Cell cell) { return cell == before.first || cell == before.second; });
            return cells;
        }
        // A block that comes apart has stood on a splitter, which neither position shows.
        for (const Splitter& splitter : own(level).splitters)
            for (const Direction direction : allDirections)
                if (before.rolled(direction) == Block{splitter.at, splitter.at} &&
                    stanceOf(to).block == Block::on(splitter.to[0], splitter.to[1]))
                    cells.push_back(splitter.at);
        return cells;
    }

    std::vector<Cell> leadCells(const bw::Level& /*level*/, const Position& position) const override {
        return position.cells;
    }
    int gapToGoal(const bw::Level& level, const Position& position) const override {
        const Cell goal = *own(level).goal;
        return std::max(distance(position.cells[0], goal), distance(position.cells[1], goal));
    }
    std::optional<std::string> pieceAt(const bw::Level& /*level*/, Cell /*cell*/) const override {
        return std::nullopt;
    }

    std::string fingerprint(const bw::Level& level) const override {
        return Fingerprinter(own(level)).text();
    }
    std::span<const Recipe> recipes() const override { return rolling::recipes(); }
};

} // namespace

const Designer& designer() {
    static const RollingDesigner instance;
    return instance;
}

} // namespace bw::rolling
