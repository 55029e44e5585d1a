#pragma once

#include <QImage>

#include <unordered_map>

namespace bw {

/// A few colours that stand in for all those of some pictures. Flat areas keep their exact colours.
class ColourTable {
public:
    /// The samples are in Format_RGB32.
    ColourTable(const std::vector<QImage>& samples, std::size_t mostColours);

    const std::vector<QRgb>& colours() const { return m_colours; }
    std::uint8_t nearest(QRgb colour);

private:
    std::vector<QRgb> m_colours;
    std::unordered_map<QRgb, std::uint8_t> m_nearest;
};

} // namespace bw
