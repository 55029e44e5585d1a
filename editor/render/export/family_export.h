#pragma once

#include "editor/render/export/toy.h"

namespace bw {

/// One mark that a level uses, and what it means.
struct LegendLine {
    QString meaning;
    QRectF example;         ///< Where the level's plan shows it.
    bool isCovered = false; ///< By something that starts there.
};

/// The facet by which a family gets on to paper and into the workshop.
class FamilyExport {
public:
    virtual ~FamilyExport() = default;

    /// The lines for the start and the goal of a valid level.
    virtual std::vector<LegendLine> aimLegend(const Level& level) const = 0;
    /// "1×1×2", where the plan cannot show the shape of what moves.
    virtual QString moverMeasures(const Level& /*level*/) const { return {}; }
    /// A level to paint, never to play, whose start is what a valid level's goal asks for.
    virtual LevelPtr atGoal(const Level& level) const = 0;
    /// Why the level, which may be unfinished, cannot be a toy.
    virtual std::optional<Diagnostic> obstacleToMaking(const Level& level) const = 0;
    /// The parts to make, if there is no obstacle.
    virtual Toy toy(const Level& level, ToySize size) const = 0;
};

const FamilyExport& familyExportFor(std::string_view kind);

/// The aim of a valid level, and its mechanics. A meaning may come several times, with other examples.
std::vector<LegendLine> printedLegendOf(const Level& level);

} // namespace bw
