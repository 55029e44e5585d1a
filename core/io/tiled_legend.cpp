#include "core/io/tiled_legend.h"

#include "core/io/family_formats.h"

#include <algorithm>

namespace bw::tiled {

const Layer* MapLegend::findLayer(std::string_view key) const {
    const auto found = std::ranges::find(layers, key, &Layer::key);
    return found == layers.end() ? nullptr : &*found;
}

bool MapLegend::isLink(std::string_view key) const {
    return std::ranges::any_of(
        layers, [&](const Layer& layer) { return std::ranges::count(layer.linkKeys, key) != 0; });
}

void MapLegend::add(std::span<const MechanicRecord> mechanics) {
    for (const MechanicRecord& record : mechanics)
        if (record.tile != 0)
            tiles[record.tile] = record.sign.sprites.front();
        else if (!record.sign.sprites.empty())
            layers.push_back({record.sign, record.key});
}

MapLegend legendFor(std::string_view kind) {
    const Sprite mark{21, "mark", R"(<path d="M12 34V8L34 15 15 22V34Z" fill="#d6409f"/>)"};
    const Sprite lock{22, "locked",
                      R"(<rect x="42" y="48" width="16" height="12" rx="2" fill="#59616f"/>)" +
                          lineSvg("M45 48V45A5 5 0 0 1 55 45V48", "#59616f", 2)};
    const Sprite destination{15, "destination",
                             lineSvg("M14 24V14H24M40 14H50V24M50 40V50H40M24 50H14V40", "#0f7f8c", 4)};
    MapLegend legend = formatsFor(kind).mapLegend();
    legend.layers.push_back({{{mark}, Placing::At, "name"}, "marks", true});
    legend.layers.push_back({{{lock}, Placing::Bare}, "locked", true});
    legend.layers.push_back({{{destination}, Placing::Target}, destinationLayer, true});
    return legend;
}

std::map<int, const Sprite*> spritesIn(const Sheet& sheet, const MapLegend& legend) {
    std::map<int, const Sprite*> sprites;
    const auto add = [&](const Sprite& sprite) {
        if (&sheet == &plainSheet && sprite.place >= 0)
            sprites[sprite.place] = &sprite;
        if (&sheet == &teamSheet && sprite.teamRow >= 0)
            for (int colour = 0; colour < sheet.size.columns; ++colour)
                sprites[sprite.teamRow * sheet.size.columns + colour] = &sprite;
    };
    for (const auto& [mark, sprite] : legend.tiles)
        add(sprite);
    for (const Layer& layer : legend.layers)
        std::ranges::for_each(layer.sprites, add);
    return sprites;
}

} // namespace bw::tiled
