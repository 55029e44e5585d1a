// Measuring every pair of nodes would take for ever, so a few far-flung pivots stand in for the rest:
// the principal axes of the distances to them give a first picture, and springs then relax it.
#include "core/analysis/graph_layout.h"

#include "core/search/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace bw {
namespace {

constexpr std::size_t mostPivots = 48;
constexpr int relaxationRounds = 24;

class GraphLayout {
public:
    GraphLayout(std::size_t nodes, std::span<const std::pair<std::uint32_t, std::uint32_t>> links,
                const Study& study)
        : m_study(study),
          m_neighbours(nodes),
          m_pivotCount(std::min(nodes, mostPivots)),
          m_distances(nodes * m_pivotCount, -1, study.memory()),
          m_points(nodes) {
        for (const auto& [a, b] : links) {
            m_neighbours[a].push_back(b);
            m_neighbours[b].push_back(a);
        }
    }

    std::vector<LayoutPoint> run() {
        choosePivots();
        project();
        relax();
        return m_points;
    }

private:
    using Axis = std::vector<double>;

    std::size_t size() const { return m_points.size(); }
    float& distance(std::size_t node, std::size_t pivot) { return m_distances[node * m_pivotCount + pivot]; }

    /// Each pivot is the node farthest from those before it.
    void choosePivots() {
        BudgetVector<float> nearest(size(), std::numeric_limits<float>::max(), m_study.memory());
        for (std::size_t pivot = 0; pivot < m_pivotCount; ++pivot) {
            m_study.checkpoint(0, 1);
            m_pivots.push_back(std::uint32_t(std::ranges::max_element(nearest) - nearest.begin()));
            std::vector<std::uint32_t> queue{m_pivots.back()};
            distance(queue[0], pivot) = 0;
            for (std::size_t i = 0; i < queue.size(); ++i) {
                const float here = distance(queue[i], pivot);
                nearest[queue[i]] = std::min(nearest[queue[i]], here);
                for (const std::uint32_t next : m_neighbours[queue[i]])
                    if (distance(next, pivot) < 0) {
                        distance(next, pivot) = here + 1;
                        queue.push_back(next);
                    }
            }
        }
    }

    /// A node's squared distances to the pivots, less the means of its row and of each column.
    Axis centredRow(std::size_t node, const Axis& columnMeans) {
        Axis row(m_pivotCount);
        for (std::size_t pivot = 0; pivot < m_pivotCount; ++pivot)
            row[pivot] = double(distance(node, pivot)) * distance(node, pivot) - columnMeans[pivot];
        const double mean = std::accumulate(row.begin(), row.end(), 0.0) / double(m_pivotCount);
        for (double& value : row)
            value -= mean;
        return row;
    }

    static double dot(const Axis& a, const Axis& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

    /// The direction in which the rows spread most, at right angles to `other`.
    Axis principalAxis(const std::vector<Axis>& rows, const Axis& other) {
        Axis axis(m_pivotCount);
        std::ranges::generate(axis, [this] { return m_random.fraction() - 0.5; });
        for (int round = 0; round < 40; ++round) {
            Axis next(m_pivotCount);
            for (const Axis& row : rows) {
                const double weight = dot(row, axis);
                for (std::size_t i = 0; i < m_pivotCount; ++i)
                    next[i] += weight * row[i];
            }
            // Adding the axis itself keeps it from dwindling to noise where the graph is a mere line.
            const double overlap = dot(next, other) + dot(axis, other);
            for (std::size_t i = 0; i < m_pivotCount; ++i)
                next[i] += axis[i] - overlap * other[i];
            const double norm = std::sqrt(dot(next, next)) + 1e-9;
            std::ranges::transform(next, axis.begin(), [norm](double value) { return value / norm; });
        }
        return axis;
    }

    void project() {
        Axis columnMeans(m_pivotCount);
        for (std::size_t i = 0; i < m_distances.size(); ++i)
            columnMeans[i % m_pivotCount] += double(m_distances[i]) * m_distances[i] / double(size());
        std::vector<Axis> sample;
        for (std::size_t node = 0; node < size(); node += size() / 500 + 1)
            sample.push_back(centredRow(node, columnMeans));
        const Axis across = principalAxis(sample, Axis(m_pivotCount));
        const Axis down = principalAxis(sample, across);
        for (std::size_t node = 0; node < size(); ++node) {
            const Axis row = centredRow(node, columnMeans);
            m_points[node] = {float(dot(row, across)), float(dot(row, down))};
        }

        double wanted = 0;
        double drawn = 1e-9;
        for (std::size_t node = 0; node < size(); ++node) {
            wanted += distance(node, 0);
            drawn += std::hypot(m_points[node].x - m_points[0].x, m_points[node].y - m_points[0].y);
        }
        // The jitter parts nodes that the pivots cannot tell apart.
        for (LayoutPoint& point : m_points)
            point = {float(point.x * wanted / drawn + m_random.fraction() - 0.5),
                     float(point.y * wanted / drawn + m_random.fraction() - 0.5)};
    }

    /// Moves each node to the weighted mean of where its neighbours and the pivots would have it.
    void relax() {
        const float pivotWeight = std::min(float(size()) / float(m_pivotCount), 40.0F);
        for (int round = 0; round < relaxationRounds; ++round)
            for (std::size_t node = 0; node < size(); ++node) {
                m_study.checkpoint(std::size_t(round) * size() + node, relaxationRounds * size());
                const LayoutPoint here = m_points[node];
                LayoutPoint sum = {here.x * 1e-3F, here.y * 1e-3F};
                float weights = 1e-3F;
                const auto pull = [&](LayoutPoint other, float wanted, float weight) {
                    const float dx = here.x - other.x;
                    const float dy = here.y - other.y;
                    const float stretch = wanted / (std::sqrt(dx * dx + dy * dy) + 1e-4F);
                    sum.x += weight * (other.x + dx * stretch);
                    sum.y += weight * (other.y + dy * stretch);
                    weights += weight;
                };
                for (const std::uint32_t next : m_neighbours[node])
                    pull(m_points[next], 1, 1);
                for (std::size_t pivot = 0; pivot < m_pivotCount; ++pivot)
                    if (const float wanted = distance(node, pivot); wanted > 1)
                        pull(m_points[m_pivots[pivot]], wanted,
                             std::min(pivotWeight, wanted) / (wanted * wanted));
                m_points[node] = {sum.x / weights, sum.y / weights};
            }
    }

    const Study& m_study;
    Random m_random{1};
    std::vector<std::vector<std::uint32_t>> m_neighbours;
    std::size_t m_pivotCount;
    std::vector<std::uint32_t> m_pivots;
    BudgetVector<float> m_distances;
    std::vector<LayoutPoint> m_points;
};

} // namespace

std::vector<LayoutPoint> layOutGraph(std::size_t nodes,
                                     std::span<const std::pair<std::uint32_t, std::uint32_t>> links,
                                     const Study& study) {
    return GraphLayout(nodes, links, study).run();
}

} // namespace bw
