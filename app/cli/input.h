#pragma once

#include "app/cli/command.h"
#include "core/io/format.h"

// The levels that a command is given.
namespace bw::cli {

/// --format, --level, and what a reader can be told.
Options inputOptions();
/// The key that `--format` or `--to` names; empty if the option is not given.
std::string formatNamedBy(const Arguments& arguments, const char* option);

struct InputLevel {
    QString file;
    int number = 0; ///< In its file, from 1.
    std::string title;
    LevelPtr level;       ///< Null if it cannot be read.
    Diagnostics problems; ///< From reading and validation.
    std::vector<Message> assumptions;
    Advice advice;

    /// Why the level cannot be solved, or null.
    const Diagnostic* blocker() const { return firstBlocker(problems); }
    /// "two.json, level 1 (Make way)".
    QString heading() const;
    /// The keys that every result begins with: file, level, title, and what the reader assumed.
    json::Object jsonLine() const;
};

/// Visits the chosen levels of each file as they are read. Problems of a whole file are told here.
void forEachLevel(const Arguments& arguments, Console& console, const std::function<void(InputLevel)>& visit);

/// Tells a level's problems. False, with BadInput raised, if it cannot be solved.
bool admit(const InputLevel& input, Console& console);

/// Like `admit`, for a use that an unfinished level is good enough for.
bool admitUnfinished(const InputLevel& input, Console& console);

/// `jsonLine` with the status "invalid", its reason and its code.
json::Object invalidLine(const InputLevel& input);
/// In the user's language.
std::string spoken(const Message& message);
/// Adds `reason` and `code`.
void addReason(json::Object& line, const Diagnostic& reason);

/// The chosen levels of a command's one file, all at once.
struct InputPack {
    FileSummary file;
    std::vector<InputLevel> levels;

    /// With a stand-in for each level that cannot be read.
    Pack pack() const;
};

/// Empty, with the reason told and BadInput raised, if the file as a whole is at fault.
std::optional<InputPack> readWholePack(const Arguments& arguments, Console& console);

} // namespace bw::cli
