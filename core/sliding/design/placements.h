#pragma once

#include "core/analysis/study.h"
#include "core/search/random.h"
#include "core/sliding/level.h"

// Other ways to put a valid level's pieces on its board.
namespace bw::sliding {

/// As `FamilyDesign::forEachPlacement`. Where moves can be undone, a piece that a goal names stays on it.
void forEachPlacement(const Level& level, const Study& study,
                      const std::function<bool(const Position&)>& visit);

/// Lifts that many pieces and puts them down anywhere. False, with the level as it was, if no way was found.
bool movePiecesAtRandom(Level& level, std::size_t count, Random& random);

} // namespace bw::sliding
