#include "editor/render/emblem.h"

#include "editor/render/drawing.h"

#include <bitset>
#include <cmath>
#include <numbers>

namespace bw {
namespace {

struct NamedColour {
    QRgb rgb;
    const char* english;
    char16_t chinese;
};

/// The first few, which the first bridges take, are unlike the block and the tiles.
constexpr std::array<NamedColour, 12> namedColours{{{0x2f7fd6, "blue", u'蓝'},
                                                    {0x2fa25f, "green", u'绿'},
                                                    {0xdb5c9f, "pink", u'粉'},
                                                    {0x8a5cd0, "purple", u'紫'},
                                                    {0x9a6a42, "brown", u'棕'},
                                                    {0x1ba8b8, "cyan", u'青'},
                                                    {0xee8529, "orange", u'橙'},
                                                    {0x86962a, "olive", u'榄'},
                                                    {0xedc233, "yellow", u'黄'},
                                                    {0x414f9c, "navy", u'靛'},
                                                    {0x737d8c, "grey", u'灰'},
                                                    {0xd9463b, "red", u'红'}}};

/// A regular polygon, or a star if its points alternate with nearer ones.
struct EmblemShape {
    int corners;
    double turn = 0; ///< In steps from one corner to the next.
    double waist = 1;
    bool isHollow = false;
};

constexpr std::array<EmblemShape, namedColours.size()> emblemShapes{{{24},
                                                                     {3},
                                                                     {4, 0.5},
                                                                     {10, 0, 0.45},
                                                                     {4, 0, 1, true},
                                                                     {24, 0, 1, true},
                                                                     {3, 0.5},
                                                                     {6, 0, 0.3},
                                                                     {8, 0, 0.36},
                                                                     {4, 0.5, 1, true},
                                                                     {16, 0, 0.55},
                                                                     {4}}};

std::size_t slotOfName(std::string_view name) {
    const QString text = plainLine(name).toLower().replace("gray", "grey");
    const QStringList words = text.split(u' ');
    for (std::size_t slot = 0; slot < namedColours.size(); ++slot)
        if (words.contains(QLatin1String(namedColours[slot].english)) ||
            text.contains(QChar(namedColours[slot].chinese)))
            return slot;
    // Names that count up, such as a, b, c or team 1, team 2, take the colours in turn.
    std::size_t sum = namedColours.size() - 1;
    for (const QChar letter : text)
        sum += letter.unicode();
    return sum % namedColours.size();
}

} // namespace

QColor colourOfName(std::string_view name) {
    return {namedColours[slotOfName(name)].rgb};
}

Emblems emblemsOf(const std::vector<std::string>& names) {
    Emblems emblems;
    for (const std::string& name : names)
        emblems.try_emplace(name);
    std::bitset<emblemShapes.size()> taken;
    for (auto& [name, emblem] : emblems) {
        if (taken.all())
            taken.reset();
        emblem = {colourOfName(name), slotOfName(name)};
        while (taken[emblem.shape])
            emblem.shape = (emblem.shape + 1) % taken.size();
        taken.set(emblem.shape);
    }
    return emblems;
}

void drawEmblem(QPainter& painter, std::size_t shape, QPointF centre, double radius, const QColor& ink) {
    const auto [corners, turn, waist, isHollow] = emblemShapes[shape % emblemShapes.size()];
    // The fewer its corners, the further they reach, so that all look equally large.
    const double reach = radius * (corners == 24 ? 0.8 : 1.05) * (isHollow ? 0.9 : 1);
    QPolygonF outline;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + turn) / corners;
        outline << centre + QPointF(std::sin(angle), -std::cos(angle)) * reach * (i % 2 == 1 ? waist : 1);
    }
    const PainterScope scope(painter);
    painter.setPen(roundPen(ink, radius * (isHollow ? 0.36 : 0.14)));
    painter.setBrush(isHollow ? QBrush() : QBrush(ink));
    painter.drawPolygon(outline);
}

} // namespace bw
