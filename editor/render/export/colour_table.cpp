#include "editor/render/export/colour_table.h"

#include <cmath>
#include <limits>
#include <map>

namespace bw {
namespace {

int unlikeness(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

std::map<QRgb, std::size_t> histogramOf(const std::vector<QImage>& samples) {
    std::map<QRgb, std::size_t> counts;
    for (const QImage& sample : samples) {
        const auto* pixel = reinterpret_cast<const QRgb*>(sample.constBits());
        const QRgb* const end = pixel + sample.width() * sample.height();
        while (pixel != end) {
            const QRgb* const run = pixel;
            while (pixel != end && *pixel == *run)
                ++pixel;
            counts[*run] += std::size_t(pixel - run);
        }
    }
    return counts;
}

} // namespace

ColourTable::ColourTable(const std::vector<QImage>& samples, std::size_t mostColours) {
    struct Candidate {
        QRgb colour;
        double weight;
        double harm; ///< Of showing it in the nearest colour chosen so far.
    };
    std::vector<Candidate> candidates;
    for (const auto& [colour, count] : histogramOf(samples)) {
        const double weight = std::pow(double(count), 0.8);
        candidates.push_back({colour, weight, weight * std::numeric_limits<int>::max()});
    }
    // Each time, take the colour that is worst served.
    while (m_colours.size() < std::min(mostColours, candidates.size())) {
        const QRgb chosen = std::ranges::max_element(candidates, {}, &Candidate::harm)->colour;
        m_colours.push_back(chosen);
        for (Candidate& candidate : candidates)
            candidate.harm =
                std::min(candidate.harm, candidate.weight * unlikeness(candidate.colour, chosen));
    }
}

std::uint8_t ColourTable::nearest(QRgb colour) {
    const auto [entry, isNew] = m_nearest.try_emplace(colour);
    if (isNew) {
        const auto best =
            std::ranges::min_element(m_colours, {}, [colour](QRgb own) { return unlikeness(own, colour); });
        entry->second = std::uint8_t(best - m_colours.begin());
    }
    return entry->second;
}

} // namespace bw
