#pragma once

#include "editor/render/export/export.h"

namespace bw {

/// The puzzles, a legend and then the solutions, over the whole of each page. Each level has its verdict.
/// False if it is cancelled, or the device fails.
bool paintBooklet(QPagedPaintDevice& device, const ExportRequest& request,
                  const std::vector<ExportedLevel>& levels);
/// Empty if it is cancelled.
QByteArray bookletPdf(const ExportRequest& request, const std::vector<ExportedLevel>& levels);
QImage bookletFirstPage(const ExportRequest& request, const std::vector<ExportedLevel>& levels, int height);

/// "Shortest solution: 7 moves", or whatever else is known.
QString summaryOf(const Verdict& verdict);

} // namespace bw
