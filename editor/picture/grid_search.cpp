#include "editor/picture/grid_search.h"

namespace bw::picture {
namespace {

constexpr int workingSide = 420;
/// A grid is tried at so many offsets within a cell, each way.
constexpr int phases = 8;
constexpr std::size_t keptForASize = 4;

/// The edges that run down an image, or across it if it is given transposed.
class Edges {
public:
    explicit Edges(const Pixels& pixels) : m_sums({pixels.size().rows + 1, pixels.size().columns}) {
        const Size size = pixels.size();
        forEachCell(size, [&](Cell at) {
            const auto change = [&](Cell step) {
                return (pixels.valueOr(at + step, pixels[at]) - pixels.valueOr(at - step, pixels[at]))
                    .length();
            };
            // A faint edge counts as much as a bold one. The image's own edge may be the board's.
            const bool isRim = at.column == 0 || at.column == size.columns - 1;
            const float strength =
                isRim ? 1 : std::clamp((change({0, 1}) - change({1, 0}) - 6) / 30, 0.0F, 1.0F);
            m_sums[at + Cell{1, 0}] = m_sums[at] + strength;
        });
    }

    int width() const { return m_sums.size().columns; }
    int height() const { return m_sums.size().rows - 1; }

    /// The share of a column, between two heights, that is edge.
    float along(int x, double top, double bottom) const {
        const int first = std::clamp(int(top), 0, height() - 1);
        const int end = std::clamp(int(bottom) + 1, first + 1, height());
        return x < 0 || x >= width() ? 0 : (m_sums[{end, x}] - m_sums[{first, x}]) / float(end - first);
    }

    /// How much there is of a straight line on the side of a cell, at every offset of a grid.
    Grid<float> lines(double pitch, double length) const {
        Grid<float> found({int(height() * phases / length) + 3, int(width() * phases / pitch) + 3});
        const double reach = pitch * 0.11;
        forEachCell(found.size(), [&](Cell at) {
            const double x = (at.column - 0.5) * pitch / phases;
            const double y = (at.row - 0.5) * length / phases;
            float best = 0;
            for (int column = int(x - reach); column <= int(x + reach); ++column)
                best = std::max(best, along(column, y + 0.15 * length, y + 0.85 * length));
            found[at] = best * best * best;
        });
        return found;
    }

    /// Moves the outer lines a little, until all lie in the middle of their edges.
    std::pair<double, double> centred(double left, double right, int cells, double top, double bottom) const {
        const double pitch = (right - left) / cells;
        const double blur = std::max(1.0, pitch * 0.06);
        std::vector<double> profile(std::size_t(2 * width()));
        for (int x = 1; x + 1 < width(); ++x)
            for (int half = std::max(0, int(2 * (x - 3 * blur)));
                 half < std::min(2 * width(), int(2 * (x + 3 * blur))); ++half)
                profile[std::size_t(half)] +=
                    along(x, top, bottom) * std::exp(-std::pow((half / 2.0 - x - 0.5) / blur, 2) / 2);
        std::pair best(left, right);
        double most = 0;
        const int reach = int(pitch * 0.4);
        for (int first = -reach; first <= reach; ++first)
            for (int last = -reach; last <= reach; ++last) {
                const std::pair ends(left + first / 2.0, right + last / 2.0);
                double sum = 0;
                for (int line = 0; line <= cells; ++line) {
                    const auto half =
                        std::lround(2 * std::lerp(ends.first, ends.second, double(line) / cells));
                    // A frame has edges of its own, further out.
                    sum += profile[std::size_t(std::clamp(half, 0L, 2L * width() - 1))] *
                           (line % cells == 0 ? 0.3 : 1);
                }
                if (sum > most) {
                    most = sum;
                    best = ends;
                }
            }
        return best;
    }

private:
    Grid<float> m_sums; ///< Of each column, down to each row.
};

struct Window {
    QRectF area;
    double merit = 0;
};

void keepIfGood(std::vector<Window>& kept, const Window& window, double pitch) {
    if (kept.size() == keptForASize && window.merit <= kept.back().merit)
        return;
    const auto isSame = [&](const Window& other) {
        return (other.area.topLeft() - window.area.topLeft()).manhattanLength() +
                   (other.area.bottomRight() - window.area.bottomRight()).manhattanLength() <
               0.9 * pitch;
    };
    if (std::ranges::any_of(
            kept, [&](const Window& other) { return isSame(other) && other.merit >= window.merit; }))
        return;
    std::erase_if(kept, isSame);
    kept.insert(std::ranges::upper_bound(kept, window.merit, std::greater(), &Window::merit), window);
    kept.resize(std::min(kept.size(), keptForASize));
}

/// How well the lines that run one way fit a window: they should be on its sides and between its cells, and
/// not through them.
class LineFit {
public:
    explicit LineFit(Grid<float> lines) : m_lines(std::move(lines)), m_cells(m_lines.size()) {
        forEachCell(m_lines.size(),
                    [&](Cell at) { m_lines[at] += m_lines.valueOr(at - Cell{phases, 0}, 0); });
        forEachCell(m_lines.size(), [&](Cell at) {
            const Cell before = at - Cell{0, phases};
            m_cells[at] =
                m_lines[at] +
                (before.column < 0 ? 0 : m_cells[before] - 0.7F * m_lines[at - Cell{0, phases / 2}]);
        });
    }

    float of(Cell corner, Size size) const {
        const auto downTo = [&](int row) {
            const Cell first{row, corner.column};
            return row < 0
                       ? 0
                       : m_cells[first + Cell{0, size.columns * phases}] - m_cells[first] + m_lines[first];
        };
        return downTo(corner.row + (size.rows - 1) * phases) - downTo(corner.row - phases) -
               float(size.rows) * (1.3F + 0.2F * float(size.columns));
    }

private:
    // Running sums over the places of one phase: of the lines above, and then of the cells to the left.
    Grid<float> m_lines;
    Grid<float> m_cells;
};

} // namespace

std::vector<BoardPlace> likelyGrids(const QImage& image, std::span<const Size> sizes) {
    constexpr double smallestPitch = 14;
    const QImage small =
        image.scaled(QSize(workingSide, workingSide), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    if (std::min(small.width(), small.height()) < 2 * smallestPitch)
        return {};
    const Edges down(pixelsOf(small));
    const Edges across(pixelsOf(small.transformed(QTransform(0, 1, 1, 0, 0, 0))));
    std::vector<std::vector<Window>> kept(sizes.size());
    for (int step = 0; smallestPitch * std::pow(1.03, step) < small.width() / 2.9; ++step)
        for (const double aspect : {1.0, 0.94, 1.06, 0.88, 1.13}) {
            const double wide = smallestPitch * std::pow(1.03, step);
            const double high = wide * aspect;
            const LineFit columns(down.lines(wide, high));
            const LineFit rows(across.lines(high, wide));
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                const Size size = sizes[i];
                if (size.columns * wide < workingSide / 5.0)
                    continue;
                const Size corners{int(small.height() * phases / high) + 3 - size.rows * phases,
                                   int(small.width() * phases / wide) + 3 - size.columns * phases};
                forEachCell(corners, [&](Cell at) {
                    const double fit =
                        columns.of(at, size) + rows.of({at.column, at.row}, {size.columns, size.rows});
                    if (fit <= 0)
                        return;
                    const QRectF area((at.column - 0.5) * wide / phases, (at.row - 0.5) * high / phases,
                                      size.columns * wide, size.rows * high);
                    keepIfGood(kept[i], {area, fit * std::sqrt(wide + high)}, wide);
                });
            }
        }
    std::vector<BoardPlace> places;
    const QTransform enlarge =
        QTransform::fromScale(double(image.width()) / small.width(), double(image.height()) / small.height());
    for (std::size_t i = 0; i < sizes.size(); ++i)
        for (const auto& [area, merit] : kept[i]) {
            const auto [left, right] =
                down.centred(area.left(), area.right(), sizes[i].columns, area.top(), area.bottom());
            const auto [top, bottom] =
                across.centred(area.top(), area.bottom(), sizes[i].rows, area.left(), area.right());
            places.push_back(
                {enlarge.map(QPolygonF{{left, top}, {right, top}, {right, bottom}, {left, bottom}}),
                 sizes[i]});
        }
    return places;
}

} // namespace bw::picture
