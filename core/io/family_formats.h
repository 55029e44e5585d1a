#pragma once

#include "core/io/tiled.h"

#include <map>

namespace bw {

namespace tiled {
struct MapLegend;
}

/// The facet for a family's foreign formats, and for the text that people read and type.
class FamilyFormats {
public:
    virtual ~FamilyFormats() = default;

    virtual std::string moveText(const Level& level, const Move& move) const = 0;
    /// The id of the mover for each name that people may call it by. Empty if moves name nobody.
    virtual std::map<std::string, std::string> moverNames(const Level& /*level*/) const { return {}; }
    /// A position of a valid level, as lines of text.
    virtual std::vector<std::string> picture(const Level& level, const Position& position) const = 0;

    /// The level with nothing to stand on along its board's edge, where that changes nothing in play.
    virtual LevelPtr bordered(const LevelPtr& level) const { return level; }

    virtual std::vector<const Format*> foreignFormats() const = 0;
    virtual tiled::MapLegend mapLegend() const = 0;
};

const FamilyFormats& formatsFor(std::string_view kind);

} // namespace bw
