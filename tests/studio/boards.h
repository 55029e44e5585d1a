#pragma once

#include <QString>

// The level in hand as a picture, with '/' between its rows.
namespace bw::testing {

class Studio;

QString tilesOf(Studio& studio);
/// With each piece's first letter on its cells. Parked pieces are left out.
QString piecesOf(Studio& studio);

} // namespace bw::testing
