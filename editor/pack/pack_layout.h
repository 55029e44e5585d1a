#pragma once

#include "core/model/level.h"

#include <QRect>

namespace bw {

/// Where a view puts the levels: in lines of equal cards, with a heading over each chapter.
struct PackLayout {
    struct Heading {
        QRect rect;
        int first = 0;
        int count = 0;
    };

    PackLayout() = default;
    /// Cards are stretched to fill the width. A pack without chapters has no heading.
    PackLayout(const std::vector<LevelPtr>& levels, int width, QSize leastCard, int headingHeight);

    /// In the first line that reaches down to the point. There must be a card.
    int rowNear(QPoint point) const;
    const Heading* headingAt(QPoint point) const;

    std::vector<QRect> cards;
    std::vector<Heading> headings;
};

} // namespace bw
