#pragma once

#include "editor/render/export/export.h"

namespace bw {

/// Whether the engine was built as WebAssembly, for pages to carry.
bool canGiveHints();

/// One HTML file that plays the levels: resources/web, with the pack inside it.
QByteArray playablePage(const ExportRequest& request, const std::vector<ExportedLevel>& levels);

} // namespace bw
