#pragma once

#include <QImage>

#include <unordered_map>

namespace bw {

/// A few colours that stand in for all those of some pictures. Flat areas keep their exact colours.
/// On a picture of 横刀立马 a channel is off by 0.2 of 255 on average. giflib's quantiser, which keeps five
/// bits and so turns white to grey, is off by 4.8, and Qt's conversion to Indexed8 by 12.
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
