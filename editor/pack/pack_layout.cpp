#include "editor/pack/pack_layout.h"

namespace bw {

PackLayout::PackLayout(const std::vector<LevelPtr>& levels, int width, QSize leastCard, int headingHeight) {
    const int columns = std::max(1, width / leastCard.width());
    const QSize card(width / columns, leastCard.height());
    const auto chapterOf = [&](std::size_t row) -> const std::string& {
        return levels[row]->annotations.chapter;
    };
    int bottom = 0;
    for (std::size_t first = 0, end = 0; first < levels.size(); first = end) {
        while (end < levels.size() && chapterOf(end) == chapterOf(first))
            ++end;
        const int count = int(end - first);
        if (first > 0 || !chapterOf(first).empty()) {
            headings.push_back({{0, bottom, width, headingHeight}, int(first), count});
            bottom += headingHeight;
        }
        for (int i = 0; i < count; ++i)
            cards.emplace_back(QPoint(i % columns * card.width(), bottom + i / columns * card.height()),
                               card);
        bottom = cards.back().bottom() + 1;
    }
}

int PackLayout::rowNear(QPoint point) const {
    auto card =
        std::ranges::lower_bound(cards, std::min(point.y(), cards.back().bottom()), {}, &QRect::bottom);
    while (card + 1 != cards.end() && card[1].top() == card->top() && card->right() < point.x())
        ++card;
    return int(card - cards.begin());
}

const PackLayout::Heading* PackLayout::headingAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(headings, [&](const Heading& each) { return each.rect.contains(point); });
    return found == headings.end() ? nullptr : &*found;
}

} // namespace bw
