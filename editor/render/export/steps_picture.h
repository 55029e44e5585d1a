#pragma once

#include "editor/render/export/export.h"

namespace bw {

/// A longer solution would make a picture that phones do not open.
inline constexpr std::size_t mostPicturedSteps = 300;

/// A PNG as wide as a phone, with a diagram for each step of the verdict's moves. Empty if it is cancelled.
QByteArray stepsPicture(const ExportedLevel& exported, const ExportRequest& request);

} // namespace bw
