#pragma once

#include "core/model/level.h"

#include <QByteArray>

namespace bw {

// The start of a level, which may be unfinished or faulty.
QByteArray stillPng(const LevelPtr& level);
QByteArray stillSvg(const LevelPtr& level);

} // namespace bw
