#pragma once

#include "core/file/level_file.h"
#include "core/io/format.h"

#include <QString>

namespace bw {

/// The key of Blockwright's own level file among the formats.
inline constexpr std::string_view levelFileFormat = "json";

struct LoadedPack {
    /// Faulty levels are here as they were written. One that cannot be read at all is a blank stand-in
    /// that carries the original, so that saving loses nothing.
    Pack pack;
    /// Unless this is `levelFileFormat`, saving must not overwrite the file that was read.
    std::string_view format;
    /// What reading found, with level and line. What `Level::validate` finds is not repeated here.
    Diagnostics diagnostics;
    /// What the reader assumed, each thing once.
    std::vector<Message> assumptions;
    /// The options that would say how the first level was read.
    ReadOptions settled;
};

/// Reads bytes in any supported format; an empty `format` is recognised by content.
/// Fails if not one level can be read.
Result<LoadedPack> readPack(std::string_view bytes, std::string_view format = {});
Result<LoadedPack> loadPack(const QString& path, std::string_view format = {});
/// A file as it is, for reading it more than once.
Result<std::string> loadBytes(const QString& path);

struct Reading {
    ReadOptions options;
    Result<LoadedPack> loaded = Diagnostic();
    std::string sample; ///< With an encoding, the first words that it bears on.
};

struct Readings {
    Reading asTold;
    std::vector<Reading> others; ///< If that is not complete, those that the reader would try.
    Advice survey;               ///< The marks and columns, without choices.
};

Readings readEveryWay(std::string_view bytes, const ReadOptions& options);

/// The pack in any format, or why the format cannot hold it. Only the level file takes drafts.
Result<std::string> writePackAs(const Pack& pack, std::string_view format);

struct FormatInfo {
    std::string_view key; ///< As `--format` and `--to` take it.
    Message name;
    std::string_view kind; ///< The family that it holds; empty for all.
    bool isWritten = true;
};

/// Every format, the level file first.
std::vector<FormatInfo> knownFormats();

} // namespace bw
