#include "editor/picture/numerals.h"

#include "core/design/area.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>
#include <numeric>

namespace bw::picture {
namespace {

/// How much of each pixel is ink, from 0 to 1.
using Ink = Grid<float>;

constexpr Size zones{5, 4};
constexpr int directions = 8;
/// Which way the outline of a mark faces in each zone. The weight of the strokes changes it little.
using Outline = std::array<float, zones.area() * directions>;

/// Stretched to one size, unless it is as narrow as a bare 1.
Ink normalised(const Ink& ink, Area box) {
    constexpr Size size{30, 24};
    QImage mark(box.size.columns, box.size.rows, QImage::Format_Grayscale8);
    forEachCell(box.size,
                [&](Cell at) { mark.scanLine(at.row)[at.column] = uchar(255 * ink[box.corner + at]); });
    const int width = std::clamp(40 * box.size.columns / box.size.rows, 4, size.columns - 4);
    mark = mark.scaled(width, size.rows - 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Ink result(size);
    forEachCell({mark.height(), width}, [&](Cell at) {
        result[at + Cell{2, (size.columns - width) / 2}] = float(qGray(mark.pixel(at.column, at.row))) / 255;
    });
    return result;
}

Outline outlineOf(const Ink& ink, Area box) {
    const Ink mark = normalised(ink, box);
    Outline outline{};
    forEachCell(mark.size(), [&](Cell at) {
        const auto slope = [&](Cell step) {
            const Cell aside{step.column, step.row};
            const auto sum = [&](Cell middle) {
                return 2 * mark.valueOr(middle, 0) + mark.valueOr(middle + aside, 0) +
                       mark.valueOr(middle - aside, 0);
            };
            return sum(at + step) - sum(at - step);
        };
        const float steepness = std::hypot(slope({1, 0}), slope({0, 1}));
        if (steepness == 0)
            return;
        const float turn =
            std::atan2(slope({1, 0}), slope({0, 1})) / std::numbers::pi_v<float> * directions / 2 +
            directions;
        const float between = turn - std::floor(turn);
        forEachCell(zones, [&](Cell zone) {
            const auto nearness = [](int pixel, int pixels, int place, int places) {
                return std::max(1.2F - std::abs((float(pixel) + 0.5F) / float(pixels) * float(places) -
                                                float(place) - 0.5F),
                                0.0F);
            };
            const float weight = steepness * nearness(at.row, mark.size().rows, zone.row, zones.rows) *
                                 nearness(at.column, mark.size().columns, zone.column, zones.columns);
            const std::span bins = std::span(outline).subspan(zones.indexOf(zone) * directions, directions);
            bins[std::size_t(turn) % directions] += weight * (1 - between);
            bins[std::size_t(turn + 1) % directions] += weight * between;
        });
    });
    const float length =
        std::sqrt(std::inner_product(outline.begin(), outline.end(), outline.begin(), 1e-6F));
    for (float& value : outline)
        value /= length;
    return outline;
}

/// The middle lines of each digit, in its usual forms, 60 wide and 100 high. No font is needed.
std::multimap<std::size_t, QPainterPath> digitStrokes() {
    const auto line = [](const QPolygonF& points) {
        QPainterPath path;
        path.addPolygon(points);
        return path;
    };
    const auto arc = [](const QRectF& box, double from, double sweep) {
        QPainterPath path;
        path.arcMoveTo(box, from);
        path.arcTo(box, from, sweep);
        return path;
    };
    const auto both = [](QPainterPath path, const QPainterPath& other) {
        path.addPath(other);
        return path;
    };
    const auto ring = [&](const QRectF& box) { return arc(box, 0, 360); };
    QPainterPath boxyZero;
    boxyZero.addRoundedRect(0, 0, 56, 100, 26, 30);
    const QPainterPath flaggedOne = line({{0, 18}, {28, 0}, {28, 100}});
    const QPainterPath roundSix =
        both(ring({0, 38, 60, 62}), both(arc({0, 0, 72, 100}, 62, 118), line({{0, 50}, {0, 70}})));
    const QPainterPath straightSix = both(ring({0, 40, 60, 60}), line({{42, 0}, {5, 54}}));
    const QTransform overturn = QTransform::fromScale(-1, -1).translate(-60, -100);
    return {{0, ring({0, 0, 58, 100})},
            {0, boxyZero},
            {1, line({{28, 0}, {28, 100}})},
            {1, flaggedOne},
            {1, both(flaggedOne, line({{2, 100}, {54, 100}}))},
            {2, both(arc({2, 0, 56, 52}, 165, -205), line({{51, 43}, {2, 100}, {60, 100}}))},
            {3, both(arc({2, 0, 54, 48}, 155, -255), arc({0, 48, 60, 52}, 100, -255))},
            {3, both(line({{2, 0}, {56, 0}, {26, 42}}), arc({0, 42, 60, 58}, 95, -250))},
            {4, line({{48, 100}, {48, 0}, {0, 72}, {64, 72}})},
            {4, both(line({{24, 0}, {2, 70}, {62, 70}}), line({{46, 36}, {46, 100}}))},
            {5, both(line({{54, 0}, {11, 0}, {6, 47}}), arc({-2, 36, 62, 64}, 135, -285))},
            {6, roundSix},
            {6, straightSix},
            {7, line({{0, 0}, {60, 0}, {20, 100}})},
            {8, both(ring({4, 0, 52, 46}), ring({0, 46, 60, 54}))},
            {9, overturn.map(roundSix)},
            {9, overturn.map(straightSix)}};
}

/// The box round each separate mark that touches no edge.
std::vector<Area> marksIn(const Ink& ink) {
    const Size size = ink.size();
    Grid<std::uint8_t> seen(size);
    std::vector<Area> marks;
    forEachCell(size, [&](Cell seed) {
        std::vector<Cell> cells;
        const auto reach = [&](Cell cell) {
            if (ink.valueOr(cell, 0) > 0.5F && std::exchange(seen[cell], 1) == 0)
                cells.push_back(cell);
        };
        reach(seed);
        for (std::size_t done = 0; done < cells.size();)
            Area{cells[done++] - Cell{1, 1}, {3, 3}}.forEach(reach);
        if (const Area box = cells.empty() ? Area() : Area::around(cells);
            size.contains(box.corner - Cell{1, 1}) && size.contains(box.last() + Cell{1, 1}))
            marks.push_back(box);
    });
    return marks;
}

std::multimap<std::size_t, Outline> drawDigits() {
    std::multimap<std::size_t, Outline> outlines;
    for (const auto& [digit, strokes] : digitStrokes())
        for (const double weight : {12, 25}) {
            QImage drawn(60, 76, QImage::Format_RGB32);
            drawn.fill(Qt::black);
            QPainter painter(&drawn);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setTransform({0.5, 0, 0, 0.5, 14, 13});
            painter.strokePath(strokes, QPen(Qt::white, weight, Qt::SolidLine, Qt::SquareCap, Qt::RoundJoin));
            painter.end();
            Ink ink({drawn.height(), drawn.width()});
            forEachCell(ink.size(),
                        [&](Cell at) { ink[at] = float(qRed(drawn.pixel(at.column, at.row))) / 255; });
            outlines.emplace(digit, outlineOf(ink, marksIn(ink).front()));
        }
    return outlines;
}

DigitFit fitOf(const Ink& ink, Area box) {
    static const std::multimap<std::size_t, Outline> digits = drawDigits();
    const Outline outline = outlineOf(ink, box);
    DigitFit fit;
    fit.fill(1);
    for (const auto& [digit, drawn] : digits)
        fit[digit] =
            std::min(fit[digit], 1 - std::inner_product(outline.begin(), outline.end(), drawn.begin(), 0.0F));
    return fit;
}

/// Ink is whatever differs most from the tile, in its middle. Empty if nothing does.
Ink inkIn(const Pixels& pixels, const QRect& patch) {
    constexpr float faintest = 45;
    const int rim = patch.width() / 6;
    const QRect middle = patch.adjusted(rim, rim, -rim, -rim);
    const Colour tile = lookOf(pixels, patch.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)).colour;
    std::vector<Colour> offsets;
    Area{{middle.top(), middle.left()}, {middle.height(), middle.width()}}.forEach(
        [&](Cell at) { offsets.push_back(pixels[at] - tile); });
    const auto boldest = offsets.begin() + std::ssize(offsets) / 100;
    std::ranges::nth_element(offsets, boldest, std::greater(),
                             [](Colour offset) { return offset.lengthSquared(); });
    if (boldest->length() < faintest)
        return {};
    Ink ink({patch.height(), patch.width()});
    forEachCell(ink.size(), [&](Cell at) {
        const Colour offset = pixels[at + Cell{patch.top(), patch.left()}] - tile;
        ink[at] = std::clamp(Colour::dotProduct(offset, *boldest) / boldest->lengthSquared(), 0.0F, 1.0F);
    });
    return ink;
}

/// Two digits that touch, parted where there is least ink.
std::vector<Area> parted(const Ink& ink, Area box) {
    std::pair thinnest(std::numeric_limits<float>::max(), 0);
    for (int column = box.size.columns * 3 / 10; column < box.size.columns * 6 / 10; ++column) {
        float sum = 0;
        for (int row = 0; row < box.size.rows; ++row)
            sum += ink[box.corner + Cell{row, column}];
        thinnest = std::min(thinnest, {sum, column});
    }
    const Cell cut = box.corner + Cell{0, thinnest.second};
    return {{box.corner, {box.size.rows, thinnest.second}}, Area::between(cut + Cell{0, 1}, box.last())};
}

} // namespace

std::vector<DigitFit> digitsIn(const Pixels& pixels, const QRect& patch) {
    const Ink ink = inkIn(pixels, patch);
    std::vector<Area> marks = marksIn(ink);
    // Not a speck, and not a ring or a bevel round the number.
    std::erase_if(marks, [&](Area box) {
        return box.size.rows * 8 < patch.height() || box.size.rows * 100 > patch.height() * 82 ||
               std::abs(2 * box.corner.row + box.size.rows - patch.height()) * 3 > patch.height();
    });
    if (marks.empty())
        return {};
    const int tallest = std::ranges::max(marks, {}, [](Area box) { return box.size.rows; }).size.rows;
    std::erase_if(marks, [&](Area box) { return box.size.rows * 4 < tallest * 3; });
    std::ranges::sort(marks, {}, [](Area box) { return box.corner.column; });
    if (marks.size() == 1 && marks[0].size.columns > tallest)
        marks = parted(ink, marks[0]);
    std::vector<DigitFit> fits(marks.size());
    std::ranges::transform(marks, fits.begin(), [&](Area box) { return fitOf(ink, box); });
    return fits;
}

} // namespace bw::picture
