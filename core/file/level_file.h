#pragma once

#include "core/file/level_reading.h"
#include "core/model/pack.h"

namespace bw {

/// The newest version of the level file. A pack is written with the lowest that holds it.
inline constexpr int levelFileVersion = 3;

/// Fills in all of `head` but its levels, and hands those to `sink` until that returns false. Throws Refusal
/// for a fault of the whole file.
void readPackJson(std::string_view text, Pack& head, Diagnostics& remarks,
                  const std::function<bool(LevelReading)>& sink);
/// The level file, as UTF-8. Any pack can be written, and the same pack always gives the same bytes.
std::string writePack(const Pack& pack);

/// One level as the level file holds it, on one line.
std::string levelJson(const Level& level);
/// What is read from such a level. Throws Refusal unless it is JSON.
LevelReading readLevelJson(std::string_view text);
enum class Respelling : std::uint8_t { Correct, MakeOwn };
/// The level with that key, wherever it has it, spelt as was meant or begun with "x-". Fails if the level can
/// then not be read.
Result<LevelPtr> respelled(const Level& level, const Misspelling& misspelling, Respelling how);

/// A list of moves, on one line.
std::string movesJson(const Level& level, std::span<const Move> moves);
/// An intent as the level file holds it.
std::string intentJson(const Intent& intent);

/// A blank level that carries an unreadable one's original, as JSON, through editing and saving.
LevelPtr standInFor(const std::string& title, const std::string& original);

} // namespace bw
