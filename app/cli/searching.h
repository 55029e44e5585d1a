#pragma once

#include "app/cli/command.h"
#include "core/search/verdict.h"

// What the commands that search have in common.
namespace bw::cli {

/// --metric, --threads, --memory and --timeout.
Options searchLimitOptions();

/// The options as given, with progress on a terminal. The budget is what --memory leaves beside all that
/// the process holds now, so ask once the input is read and no search is running.
SearchOptions searchOptionsFrom(const Arguments& arguments, Console& console);

/// "81 moves", "no solution", "out of time; at least 40 moves".
QString verdictText(const Verdict& verdict);

} // namespace bw::cli
