#include "core/io/family_formats.h"

#include "core/rolling/io/formats.h"
#include "core/rolling/io/map_legend.h"

namespace bw::rolling {
namespace {

class RollingFormats final : public FamilyFormats {
public:
    std::string moveText(const bw::Level& /*level*/, const Move& move) const override {
        return move.from ? toString(*move.from) + ' ' + spell(move.path) : spell(move.path);
    }

    std::vector<std::string> picture(const bw::Level& any, const Position& position) const override {
        const std::shared_ptr<bw::Level> now = any.startingAt(position);
        const auto& level = static_cast<const Level&>(*now);
        std::vector<std::string> rows = level.tiles.rows();
        for (const Bridge& bridge : level.bridges)
            for (const Cell cell : bridge.cells)
                markAt(rows, cell) = bridge.extended ? '=' : '_';
        for (const Cell cell : level.gems)
            markAt(rows, cell) = '*';
        for (const Teleporter& teleporter : level.teleporters)
            markAt(rows, teleporter.at) = 'T';
        for (const Switch& trigger : level.switches)
            markAt(rows, trigger.at) = trigger.kind == SwitchKind::Soft ? 's' : 'h';
        for (const Splitter& splitter : level.splitters)
            markAt(rows, splitter.at) = '%';
        for (const Cell cell : level.goal)
            markAt(rows, cell) = 'O';
        for (const Cell cell : level.start)
            markAt(rows, cell) = 'X';
        return rows;
    }

    LevelPtr bordered(const LevelPtr& any) const override {
        const TileMap& tiles = static_cast<const Level&>(*any).tiles;
        const auto [rows, columns] = tiles.size();
        Cell before;
        Cell after;
        forEachCell(tiles.size(), [&, last = Cell{rows - 1, columns - 1}](Cell cell) {
            if (tiles.at(cell) == Tile::Void)
                return;
            before = {before.row | int(cell.row == 0), before.column | int(cell.column == 0)};
            after = {after.row | int(cell.row == last.row), after.column | int(cell.column == last.column)};
        });
        return any->transformed(Transform::resize(
            {rows + before.row + after.row, columns + before.column + after.column}, before));
    }

    tiled::MapLegend mapLegend() const override { return tiledLegend(); }

    std::vector<const Format*> foreignFormats() const override {
        return {&pojFormat(), &courseraFormat(), &codewarsFormat(), &digitMapFormat()};
    }
};

} // namespace

const FamilyFormats& formats() {
    static const RollingFormats instance;
    return instance;
}

} // namespace bw::rolling
