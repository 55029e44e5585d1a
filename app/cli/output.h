#pragma once

#include "app/cli/input.h"

// Where a command's results go.
namespace bw::cli {

Option jsonOption();
/// -o OUT, whose name in Arguments is "output".
Option outputOption(const QString& help);

bool writesToStandardOutput(const Arguments& arguments);
/// Throws UsageError if -o names the file that is read.
void forbidReplacingInput(const Arguments& arguments);

/// Replaces the file that -o names, or prints the bytes if that is "-" or left out. False, with BadInput
/// raised and the old file whole, if they cannot be written.
bool writeOutput(const Arguments& arguments, Console& console, std::string_view bytes);

/// With --json, a line for each level that went into the file that -o names.
void printWritten(const Arguments& arguments, Console& console, std::span<const InputLevel> levels);

} // namespace bw::cli
