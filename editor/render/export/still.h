#pragma once

#include "core/model/level.h"

#include <QByteArray>

namespace bw {

// The start of a level, which may be unfinished or faulty.
QByteArray stillPng(const LevelPtr& level, int longestSide);
QByteArray stillSvg(const LevelPtr& level, int longestSide);

} // namespace bw
