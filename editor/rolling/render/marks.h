#pragma once

#include "core/rolling/level.h"
#include "editor/render/theme.h"

class QPainter;
class QRectF;

namespace bw::rolling {

QColor blockColour();
QColor splitterColour();
QColor teleporterColour();
QColor gemColour();
QColor tileColour(Tile tile, const Theme& theme);

// Each of these is drawn flat, in the unit square unless it is given a place, and so serves both projections.

/// What tells a kind of tile without its colour: cracks, glints, loose stones or bricks.
void drawTexture(QPainter& painter, Tile tile);
/// It is barred until every gem is collected.
void drawGoal(QPainter& painter, const QRectF& cells, bool isOpen, const Theme& theme);
/// A soft switch is a round button and a heavy one a cross. Returns the room for its bridges' signs.
QRectF drawSwitch(QPainter& painter, SwitchKind kind, const QColor& colour);
void drawSplitter(QPainter& painter);
/// Where a splitter puts a cube.
void drawArrival(QPainter& painter);
/// Both ends bear the same emblem.
void drawTeleporter(QPainter& painter, std::size_t shape);
void drawTeleporterExit(QPainter& painter, std::size_t shape);
void drawGem(QPainter& painter);
void drawPlanks(QPainter& painter);
/// Where a retracted bridge would be.
void drawBridgeGap(QPainter& painter, const QColor& colour);

} // namespace bw::rolling
