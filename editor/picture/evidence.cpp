#include "editor/picture/evidence.h"

namespace bw::picture {
namespace {

// In pixels of the straightened picture.
constexpr int pitch = 32;
constexpr int margin = 16;

Cell times(Cell cell, int factor) {
    return {cell.row * factor, cell.column * factor};
}

Cell middleOf(Cell cell) {
    return times(cell, pitch) + Cell{margin + pitch / 2, margin + pitch / 2};
}

Cell middleOf(Side side) {
    return middleOf(side.cell) + times(offsetOf(side.way), pitch / 2);
}

QRect patchRound(Cell pixel, int reach) {
    return {pixel.column - reach, pixel.row - reach, 2 * reach + 1, 2 * reach + 1};
}

/// The boldest edge near a point that is straight for most of a cell's side, and lies across `way`.
float lineNear(const Pixels& pixels, Cell middle, Direction way) {
    constexpr int reach = 4;
    constexpr int halfLength = 10;
    const Cell across = offsetOf(way);
    const Cell along{across.column, across.row};
    float boldest = 0;
    std::array<float, 2 * halfLength + 1> changes{};
    for (int offset = -reach; offset <= reach; ++offset) {
        for (int i = 0; float& change : changes) {
            const Cell at = middle + times(across, offset) + times(along, i++ - halfLength);
            change = (pixels[at + across] - pixels[at - across]).length() -
                     (pixels[at + along] - pixels[at - along]).length();
        }
        const auto weak = changes.begin() + changes.size() / 4;
        std::ranges::nth_element(changes, weak);
        boldest = std::max(boldest, *weak);
    }
    return boldest;
}

/// The colour of the lighter half, which leaves out windows and shadows.
Colour paintRound(const Pixels& pixels, Cell middle) {
    std::vector<Colour> colours;
    Area{middle - Cell{9, 9}, {19, 19}}.forEach([&](Cell at) { colours.push_back(pixels[at]); });
    const auto half = colours.begin() + std::ssize(colours) / 2;
    std::ranges::nth_element(colours, half, {}, [](Colour colour) { return colour.lengthSquared(); });
    return lookOf({half, colours.end()}).colour;
}

/// Light and shade change a colour's brightness far more than its hue.
float differenceOfPaint(Colour a, Colour b) {
    const auto brightness = [](Colour colour) { return colour.length() + 40; };
    return 400 * (a / brightness(a) - b / brightness(b)).length() +
           30 * std::abs(std::log(brightness(a) / brightness(b)));
}

} // namespace

Evidence::Evidence(const QImage& image, const BoardPlace& place)
    : m_image(straightened(image, place, pitch, margin)),
      m_pixels(pixelsOf(m_image)),
      m_looks(place.size),
      m_lines(place.size),
      m_colourChanges(place.size),
      m_unlikeFloor(place.size) {
    forEachCell(size(), [&](Cell cell) { m_looks[cell] = lookOf(m_pixels, patchRound(middleOf(cell), 10)); });
    findLines();
    findColourChanges();
    findFloor();
}

/// Each line is judged between two measures of this picture: its seams, and what runs through its cells.
void Evidence::findLines() {
    constexpr float noise = 4;
    std::vector<float> between;
    std::vector<float> through;
    forEachSide(size(), [&](Side side) {
        m_lines[side] = noise + lineNear(m_pixels, middleOf(side), side.way);
        if (!size().contains(side.beyond()))
            return;
        between.push_back(m_lines[side]);
        through.push_back(noise + lineNear(m_pixels, middleOf(side.cell), side.way));
    });
    const float smooth = std::log(std::max(quantile(through, 0.4), noise));
    const float seam = std::max(std::log(std::max(quantile(between, 0.65), noise)), smooth + 1);
    forEachSide(size(), [&](Side side) {
        m_lines[side] =
            std::clamp(2.6F * ((std::log(m_lines[side]) - smooth) / (seam - smooth) - 0.5F), -1.0F, 1.0F);
    });
}

void Evidence::findColourChanges() {
    Grid<Colour> paints(size());
    forEachCell(size(), [&](Cell cell) { paints[cell] = paintRound(m_pixels, middleOf(cell)); });
    forEachSide(size(), [&](Side side) {
        m_colourChanges[side] =
            size().contains(side.beyond())
                ? std::clamp(
                      1.5F * std::log((differenceOfPaint(paints[side.cell], paints[side.beyond()]) + 1) / 32),
                      -1.0F, 1.0F)
                : std::max(m_lines[side], 0.0F);
    });
}

void Evidence::findFloor() {
    std::vector<Colour> gaps;
    forEachCell({size().rows - 1, size().columns - 1}, [&](Cell cell) {
        const Cell opposite = cell + Cell{1, 1};
        const std::array meeting{Side{cell, Direction::Right}, Side{cell, Direction::Down},
                                 Side{opposite, Direction::Left}, Side{opposite, Direction::Up}};
        if (std::ranges::count_if(meeting, [&](Side side) { return m_lines[side] > 0; }) >= 3)
            gaps.push_back(m_pixels[middleOf(cell) + Cell{pitch / 2, pitch / 2}]);
    });
    const Colour gap = lookOf(gaps).colour;
    std::vector<float> fromGap;
    std::vector<float> textures;
    forEachCell(size(), [&](Cell cell) {
        fromGap.push_back((look(cell).colour - gap).length());
        textures.push_back(look(cell).texture);
    });
    const float usualDistance = quantile(fromGap, 0.75) + 20;
    const float usualTexture = quantile(textures, 0.75) + 6;
    float least = std::numeric_limits<float>::max();
    forEachCell(size(), [&](Cell cell) {
        const auto [colour, texture] = look(cell);
        m_unlikeFloor[cell] = std::min(fromGap[size().indexOf(cell)] / usualDistance, 1.0F) +
                              1.5F * std::min(texture / usualTexture, 1.0F) + vividnessOf(colour);
        least = std::min(least, m_unlikeFloor[cell]);
    });
    forEachCell(size(), [&](Cell cell) { m_unlikeFloor[cell] -= least; });
}

std::optional<Look> Evidence::frameBeside(Side side) const {
    const Cell across = offsetOf(side.way);
    std::vector<Colour> colours;
    for (int out = 3; out <= 11; ++out)
        for (int along = -8; along <= 8; along += 2)
            if (const Cell at =
                    middleOf(side) + times(across, out) + times({across.column, across.row}, along);
                qAlpha(m_image.pixel(at.column, at.row)) == 255)
                colours.push_back(m_pixels[at]);
    return colours.empty() ? std::nullopt : std::optional(lookOf(colours));
}

float Evidence::gapInFrame(Side first, int width) const {
    const Cell along = isHorizontal(first.way) ? Cell{1, 0} : Cell{0, 1};
    std::vector<Look> own;
    std::vector<Look> others;
    for (int offset = -2; offset < width + 2; ++offset)
        if (const Cell cell = first.cell + times(along, offset); size().contains(cell))
            if (const std::optional<Look> frame = frameBeside({cell, first.way}))
                (offset >= 0 && offset < width ? own : others).push_back(*frame);
    std::vector<float> differences;
    for (const Look& inside : own)
        for (const Look& outside : others)
            differences.push_back((inside.colour - outside.colour).length() +
                                  std::abs(inside.texture - outside.texture));
    return quantile(differences, 0);
}

} // namespace bw::picture
