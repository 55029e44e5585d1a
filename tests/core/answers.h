#pragma once

#include "core/model/level.h"

#include <QString>

namespace bw::testing {

/// The shortest length, "none" or "limit".
QString answerFor(const Level& level, std::optional<Metric> metric = {});

} // namespace bw::testing
