#include "core/sliding/design/changes.h"
#include "core/sliding/design/number_tiles.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bw::sliding {
namespace {

QString numberOn(const Piece& piece) {
    return QString::fromStdString(piece.label.empty() ? piece.id : piece.label);
}

/// Deals number tiles on to the cells in reading order, as their numbers are typed.
class NumberTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::NumberTool)

public:
    NumberTool()
        : Tool({"numbers", tr("Numbers"), Qt::Key_N,
                tr("Type the tiles row by row, with spaces between and 0 for the gap. Click a cell to type "
                   "from there.")}) {}

    bool takesTyping() const override { return true; }

    Draft use(const Gesture& gesture) const override {
        if (gesture.typed.isEmpty())
            return Draft::selecting(Area{gesture.to()});
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        const Size size = level->size();
        if (level->pieces.empty() && !level->board.contains(Tile::Wall) && size.area() <= maxPieces + 1) {
            const Level tiles = numberTiles(size);
            level->pieces = tiles.pieces;
            level->goals = tiles.goals;
        }
        const auto isSingle = [](const Piece& piece) { return piece.shape.cells().size() == 1; };
        if (level->pieces.size() + 1 != size.area() || !std::ranges::all_of(level->pieces, isSingle))
            return Draft::refused(tr("Numbers can be typed on an empty tray, or on one of number tiles."));

        QStringList untyped{gap};
        std::ranges::transform(level->pieces, std::back_inserter(untyped), numberOn);
        const QStringList all = untyped;
        // With at most nine tiles, no separators are needed.
        const QRegularExpression pattern(all.size() <= 10 ? "[0-9]" : "[0-9]+");
        std::size_t next = size.indexOf(gesture.from());
        for (const QRegularExpressionMatch& match : pattern.globalMatch(gesture.typed)) {
            const QString number = match.captured();
            const auto isLonger = [&](const QString& other) {
                return other != number && other.startsWith(number);
            };
            const bool mayGrow =
                match.capturedEnd() == gesture.typed.size() && std::ranges::any_of(untyped, isLonger);
            if (untyped.removeOne(number))
                deal(*level, number, size.cellAt(next));
            else if (!mayGrow)
                return Draft::refused(
                    (all.contains(number) ? tr("%1 has been typed already.") : tr("There is no tile %1."))
                        .arg(number));
            if (!mayGrow && ++next == size.area())
                break;
        }
        const bool isComplete = next == size.area() || untyped == QStringList{gap};
        return {level, tr("Type Tiles"), Area{size.cellAt(std::min(next, size.area() - 1))}, {}, isComplete};
    }

private:
    static constexpr QLatin1String gap{"0"};

    /// Swaps a tile, or the gap, with whatever is on the cell.
    static void deal(Level& level, const QString& number, Cell cell) {
        const auto tile = std::ranges::find(level.pieces, number, numberOn);
        Cell vacated = cell;
        if (tile != level.pieces.end())
            vacated = tile->at;
        else
            forEachCell(level.size(), [&](Cell other) { vacated = pieceAt(level, other) ? vacated : other; });
        if (const std::optional<std::size_t> displaced = pieceAt(level, cell))
            level.pieces[*displaced].at = vacated;
        if (tile != level.pieces.end())
            tile->at = cell;
    }
};

} // namespace

std::unique_ptr<Tool> makeNumberTool() {
    return std::make_unique<NumberTool>();
}

} // namespace bw::sliding
