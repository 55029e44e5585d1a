#include "editor/render/export/family_export.h"

#include "core/rolling/level.h"
#include "editor/render/drawing.h"

#include <QCoreApplication>

namespace bw::rolling {
namespace {

class RollingExport final : public FamilyExport {
    Q_DECLARE_TR_FUNCTIONS(bw::Legend)

    std::vector<LegendLine> aimLegend(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const Cell goal = level.goal.front();
        return {{tr("The block, which rolls over its edges and must not fall."),
                 squareOf(level.start.front()), true},
                {tr("The goal, which the block must cover exactly."), squareOf(goal),
                 std::ranges::count(level.start, goal) != 0}};
    }

    QString moverMeasures(const bw::Level& level) const override {
        const auto [a, b, c] = static_cast<const Level&>(level).edges;
        return QStringLiteral("%1×%2×%3").arg(a).arg(b).arg(c);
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
