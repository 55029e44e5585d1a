#pragma once

#include "editor/render/export/export.h"
#include "editor/render/timeline.h"

namespace bw {

/// The replay as a looping GIF; empty if the request is cancelled. A long one is played faster, and a very
/// long one skips moves. With no moves and no win, it says that there is no solution.
QByteArray animatedGif(const Timeline& timeline, const ExportRequest& request);

} // namespace bw
