#include "editor/render/export/family_export.h"

#include "core/rolling/level.h"
#include "editor/render/drawing.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

class RollingExport final : public FamilyExport {
    Q_DECLARE_TR_FUNCTIONS(bw::Legend)

    std::vector<LegendLine> legend(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        std::vector<LegendLine> lines;
        const auto explain = [&](const QString& meaning, Cell cell) {
            lines.push_back({meaning, squareOf(cell), std::ranges::count(level.start, cell) != 0});
        };
        const auto explainTile = [&](const QString& meaning, Tile tile) {
            // On a vast board the first few will do.
            constexpr std::size_t mostExamples = 64;
            const std::size_t wanted =
                lines.size() + std::min(std::size_t(level.tiles.count(tile)), mostExamples);
            for (std::size_t i = 0; lines.size() < wanted; ++i)
                if (level.tiles.at(level.size().cellAt(i)) == tile)
                    explain(meaning, level.size().cellAt(i));
        };

        explain(tr("The block, which rolls over its edges and must not fall."), level.start.front());
        explain(tr("The goal, which the block must cover exactly."), level.goal.front());
        explainTile(tr("A fragile tile, which breaks under the standing block."), Tile::Fragile);
        explainTile(tr("A wall, which bears nothing and stops a slide."), Tile::Wall);
        explainTile(tr("Ice. Wholly on it, the block slides on."), Tile::Ice);
        explainTile(tr("A crumbling tile, which falls away once it is left."), Tile::Crumbling);
        for (const Bridge& bridge : level.bridges)
            for (const Cell cell : bridge.cells)
                explain(bridge.extended ? tr("A bridge that is out at the start.")
                                        : tr("A gap that a switch can bridge."),
                        cell);
        for (const Switch& trigger : level.switches)
            explain(trigger.kind == SwitchKind::Soft
                        ? tr("A soft switch: anything on it works its bridges.")
                        : tr("A heavy switch: only the standing block works its bridges."),
                    trigger.at);
        for (const Splitter& splitter : level.splitters)
            explain(
                tr("A splitter: the standing block becomes two cubes, which join again when side by side."),
                splitter.at);
        for (const Cell gem : level.gems)
            explain(tr("A gem. The goal opens once all are collected."), gem);
        for (const Teleporter& teleporter : level.teleporters)
            explain(tr("A teleporter, which takes a block that covers it and nothing else."), teleporter.at);
        return lines;
    }

    LevelPtr atGoal(const bw::Level& any) const override {
        const auto shown = std::make_shared<Level>(static_cast<const Level&>(any));
        shown->start = shown->goal;
        shown->gems.clear();
        return shown;
    }

    std::optional<Diagnostic> obstacleToMaking(const bw::Level& /*level*/) const override {
        return error(phrase("toy-rolling", "Only a sliding level has a tray and pieces to make."));
    }

    Toy toy(const bw::Level& /*level*/, ToySize /*size*/) const override { return {}; }
};

} // namespace

const FamilyExport& familyExport() {
    static const RollingExport instance;
    return instance;
}

} // namespace bw::rolling
