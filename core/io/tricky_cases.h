#pragma once

#include "core/model/geometry.h"

#include <span>
#include <vector>

// Cases of POJ 3322 that are meant to catch faulty programs.
namespace bw {

inline constexpr int judgeSide = 500;

/// Rows of the judge's marks, inside a border of #.
using JudgeMap = std::vector<std::string>;

struct CaseOrder {
    std::size_t count = 200;
    Size largest{judgeSide, judgeSide};
    std::uint64_t seed = 0;
};

/// Small cases come first. Any eight in a row have every sort of start, an impossible case and fragile tiles
/// that matter, and the last few are of the largest size.
std::vector<JudgeMap> trickyCases(const CaseOrder& order);

/// The judge's input for some cases, with its closing line.
std::string judgeText(std::span<const JudgeMap> maps);
/// Whether the judge could give the map: it has its border, one start and one goal.
bool isJudgeMap(const JudgeMap& map);
/// The right answer to such a map, as the judge spells it.
std::string answerTo(const JudgeMap& map);

} // namespace bw
