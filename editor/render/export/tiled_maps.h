#pragma once

#include "core/model/pack.h"

#include <QString>

namespace bw {

/// Puts the picture that Tiled maps draw with into their folder. One that is there, perhaps repainted, stays.
[[nodiscard]] std::optional<Diagnostic> saveTilesetIn(const QString& folder);

/// Writes a map for each level that is not a draft, named by its number and title, and the tileset's
/// picture. The folder is made if need be. Nothing is written unless every level can be.
[[nodiscard]] std::optional<Diagnostic> saveTiledFolder(const Pack& pack, const QString& folder);

} // namespace bw
