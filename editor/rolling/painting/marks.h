#pragma once

#include "core/rolling/level.h"
#include "editor/painting/theme.h"

class QPainter;

namespace bw::rolling {

/// The colour that a bridge shares with its switches and links.
QColor bridgeColour(std::size_t index);
QColor blockColour();
QColor splitterColour();
QColor tileColour(Tile tile, const Theme& theme);

// Each of these is drawn flat in the unit square, and so serves both projections.

void drawCracks(QPainter& painter);
void drawGoal(QPainter& painter, const Theme& theme);
/// A soft switch is a round button and a heavy one a cross. Both bear the names of their bridges.
void drawSwitch(QPainter& painter, const Level& level, const Switch& trigger);
void drawSplitter(QPainter& painter);
/// Where a splitter puts a cube.
void drawArrival(QPainter& painter);
void drawPlanks(QPainter& painter, const Level& level, std::size_t bridge);
/// Where a retracted bridge would be.
void drawBridgeGap(QPainter& painter, const Level& level, std::size_t bridge, const Theme& theme);

} // namespace bw::rolling
