#pragma once

#include "core/file/json_writer.h"
#include "core/search/verdict.h"

// The JSON with which the command line and the library answer.
namespace bw {

using Wording = std::function<std::string(const Message&)>;
using TextSink = std::function<void(std::string_view)>;

/// Adds `reason` and `code`.
void addReason(json::Object& line, const Diagnostic& reason, const Wording& wording);

/// An object on one line: the keys of `before`, "moves" and the keys of `after`. The moves, which may be
/// millions, are spelt a few at a time. Without moves the level may be null.
void writeWithMoves(const TextSink& sink, const json::Object& before, const Level* level,
                    std::span<const Move> moves, const json::Object& after = {});

/// A line of `solve`, which begins with the keys of `line`.
void writeSolveLine(const TextSink& sink, json::Object line, const Level* level, const Verdict& verdict,
                    const Wording& wording);

} // namespace bw
