#pragma once

#include "editor/export/export.h"

namespace bw {

/// The request's pack as a PDF, with each level's verdict and the solutions at the back.
/// Empty if the request is cancelled.
QByteArray bookletPdf(const ExportRequest& request, const std::vector<Verdict>& verdicts);

} // namespace bw
