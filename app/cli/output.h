#pragma once

#include "app/cli/input.h"

// Where a command's results go.
namespace bw::cli {

Option jsonOption();
/// -o OUT, whose name in Arguments is "output".
Option outputOption(const QString& help);

bool writesToStandardOutput(const Arguments& arguments);
/// Whether --to asks for Tiled maps, in either form.
bool writesMaps(const Arguments& arguments);
/// Maps go into a folder unless -o names a map.
bool writesFolder(const Arguments& arguments);
/// Throws UsageError if -o names the file that is read.
void forbidReplacingInput(const Arguments& arguments);

/// False, with BadInput raised, if the file that -o names cannot be written. Ask before the work begins.
bool admitOutput(const Arguments& arguments, Console& console);

/// Replaces the file that -o names, keeping a backup, or prints the bytes if that is "-" or left out.
/// False, with BadInput raised and the old file whole, if they cannot be written.
bool writeOutput(const Arguments& arguments, Console& console, std::string_view bytes);

/// One line of JSON: the keys of `before`, and "moves".
void printWithMoves(Console& console, const json::Object& before, const Level& level,
                    std::span<const Move> moves);

/// For people, in indented lines.
void printWrappedMoves(const Level& level, const Moves& moves, Console& console);

/// With --json, a line for each level that went into the file that -o names.
void printWritten(const Arguments& arguments, Console& console, std::span<const InputLevel> levels);

} // namespace bw::cli
