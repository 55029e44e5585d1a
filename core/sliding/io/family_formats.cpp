#include "core/io/family_formats.h"

#include "core/sliding/io/formats.h"
#include "core/sliding/io/map_legend.h"
#include "core/sliding/io/picture.h"

namespace bw::sliding {
namespace {

class SlidingFormats final : public FamilyFormats {
public:
    std::string moveText(const bw::Level& /*level*/, const Move& move) const override {
        return move.piece + ' ' + spell(move.path);
    }

    std::map<std::string, std::string> moverNames(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        std::map<std::string, std::string> names;
        for (const Piece& piece : level.pieces) {
            names[piece.id] = piece.id;
            names.try_emplace(piece.label + ' ' + piece.id, piece.id);
            if (!piece.label.empty() && std::ranges::count(level.pieces, piece.label, &Piece::label) == 1)
                names.try_emplace(piece.label, piece.id);
        }
        return names;
    }

    std::vector<std::string> picture(const bw::Level& level, const Position& position) const override {
        return pictureOf(static_cast<const Level&>(level), position);
    }

    tiled::MapLegend mapLegend() const override { return tiledLegend(); }

    std::vector<const Format*> foreignFormats() const override {
        return {&letterGridFormat(), &commonCodeFormat(), &rushHourFormat(),  &gnomeFormat(),
                &jeantimexFormat(),  &tilesFormat(),      &shapeGridFormat(), &carsFormat(),
                &bricksFormat(),     &polyominoFormat()};
    }
};

} // namespace

const FamilyFormats& formats() {
    static const SlidingFormats instance;
    return instance;
}

} // namespace bw::sliding
