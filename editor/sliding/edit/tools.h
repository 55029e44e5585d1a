#pragma once

#include "core/sliding/level.h"
#include "editor/edit/tools/family_editor.h"

namespace bw::sliding {

/// The palette of common pieces, and free-form pieces.
Tools makePieceTools(const std::shared_ptr<ToolChoices>& teams);
std::unique_ptr<Tool> makeNumberTool();
std::unique_ptr<Tool> makeGoalTool();
/// Team, gliding and freezing.
Tools makePropertyTools(const std::shared_ptr<ToolChoices>& teams);
/// Keys and locks, layers, fuses and the like.
std::unique_ptr<Tool> makeMechanismTool(std::shared_ptr<ToolChoices> teams);
/// Walls, gates and the eraser.
Tools makeTileTools();
/// Doors and fences.
Tools makeSideTools(const std::shared_ptr<ToolChoices>& teams);

/// No team, and some that are named after colours.
std::shared_ptr<ToolChoices> makeTeamChoices();
std::string chosenTeam(const ToolChoices& teams);
/// Once a team has a door, its pieces that have no goal get that of leaving.
void sendTeamOut(Level& level, const std::string& team);

std::vector<Starter> makeStarters();

} // namespace bw::sliding
