#pragma once

#include "core/rolling/tile_map.h"
#include "editor/render/theme.h"

#include <QImage>

class QPainter;

namespace bw::rolling {

/// Paints tiles too small to draw one by one as the pixels of an image, which it keeps for the next frame.
class Overview {
public:
    /// The painter's units are cells. `cells` is the part of the board to paint, as columns by rows.
    void paint(QPainter& painter, const TileMap& tiles, const QRect& cells, const Theme& theme);

private:
    void render(const TileMap& tiles, const Theme& theme);

    QImage m_image;
    QRect m_cells;
    int m_step = 0; ///< Cells along the side of one pixel.
    bool m_chequered = false;
};

} // namespace bw::rolling
