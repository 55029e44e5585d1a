#include "core/sliding/design/changes.h"
#include "editor/base/style/icons.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/edit/tools/selection_tools.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>

namespace bw::sliding {
namespace {

/// Rush Hour: cars alone, of which one has a goal.
bool isTraffic(const Level& level) {
    return level.goals.size() == 1 && teamsOf(level).empty() &&
           std::ranges::count(level.pieces, Axis::Free, &Piece::axis) == 0 && !level.pieces.empty();
}

/// Free unless it is one cell wide and longer than that.
Axis lengthwaysOf(Size size) {
    if ((size.rows == 1) == (size.columns == 1))
        return Axis::Free;
    return size.rows == 1 ? Axis::Horizontal : Axis::Vertical;
}

class DrawingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::DrawingTool)

public:
    DrawingTool(ToolInfo info, std::shared_ptr<ToolChoices> teams)
        : Tool(std::move(info)), m_teams(std::move(teams)) {}

    ToolChoices* colours(const bw::Level& level) const override {
        return teamsOf(static_cast<const Level&>(level)).empty() ? nullptr : m_teams.get();
    }

protected:
    Draft withNewPiece(const bw::Level& before, const std::vector<Cell>& cells, Axis axis) const {
        const std::shared_ptr<Level> level = editableCopy<Level>(before);
        Piece piece{{}, cornerOf(cells), Shape(cells), axis};
        // Among cars a straight piece is a car, and among gliding pieces it glides.
        if (axis == Axis::Free && isTraffic(*level))
            piece.axis = lengthwaysOf(piece.shape.size());
        piece.glides = !level->pieces.empty() && std::ranges::all_of(level->pieces, &Piece::glides);
        const std::string team = piece.team = colours(before) ? chosenTeam(*m_teams) : "";
        if (!addPiece(*level, std::move(piece)))
            return Draft::refused(DrawingTool::tr("A level can have at most %1 pieces.").arg(maxPieces));
        if (!liesClear(*level, level->pieces.back()))
            return Draft::refused(DrawingTool::tr("There is no room there."));
        sendTeamOut(*level, team);
        return {level, DrawingTool::tr("Add Piece"), Area{cells.front()}};
    }

private:
    std::shared_ptr<ToolChoices> m_teams;
};

struct Stamp {
    QString name;
    const char* iconName;
    Shape shape;
    Axis axis = Axis::Free;
};

std::vector<Stamp> commonPieces() {
    return {
        {DrawingTool::tr("Single, 1×1"), "piece-single", Shape::rectangle({1, 1})},
        {DrawingTool::tr("Wide, 1×2"), "piece-wide", Shape::rectangle({1, 2})},
        {DrawingTool::tr("Tall, 2×1"), "piece-tall", Shape::rectangle({2, 1})},
        {DrawingTool::tr("Square, 2×2"), "piece-square", Shape::rectangle({2, 2})},
        {DrawingTool::tr("Corner"), "piece-corner", Shape({{0, 0}, {0, 1}, {1, 0}})},
        {DrawingTool::tr("Car, left and right only"), "car-across", Shape::rectangle({1, 2}),
         Axis::Horizontal},
        {DrawingTool::tr("Car, up and down only"), "car-down", Shape::rectangle({2, 1}), Axis::Vertical},
        {DrawingTool::tr("Lorry, left and right only"), "lorry-across", Shape::rectangle({1, 3}),
         Axis::Horizontal},
        {DrawingTool::tr("Lorry, up and down only"), "lorry-down", Shape::rectangle({3, 1}), Axis::Vertical}};
}

std::shared_ptr<ToolChoices> paletteOf(const std::vector<Stamp>& stamps) {
    const auto palette = std::make_shared<ToolChoices>(ToolChoices{.areNamed = false});
    for (const Stamp& stamp : stamps)
        palette->all.push_back({stamp.name, icon(stamp.iconName), Qt::Key_1 + int(palette->all.size())});
    return palette;
}

class PieceTool : public DrawingTool {
public:
    explicit PieceTool(std::shared_ptr<ToolChoices> teams)
        : DrawingTool(
              {"piece", DrawingTool::tr("Piece"), Qt::Key_B,
               DrawingTool::tr(
                   "Click to add this piece, or drag out a rectangle. R turns it. Drag a piece to move it."),
               paletteOf(commonPieces())},
              std::move(teams)) {}

    /// "shape" holds rows of X and '.', and "axis" the value of an Axis.
    QVariantMap settings() const override {
        QStringList rows;
        for (const std::string& row : stamp().shape.rows())
            rows.append(QString::fromStdString(row));
        return {{"shape", rows}, {"axis", int(stamp().axis)}};
    }

    Draft use(const Gesture& gesture) const override {
        const auto& level = static_cast<const Level&>(*gesture.level);
        if (!familyEditorFor(level.kind()).thingAt(level, gesture.from()).empty())
            return SelectTool().use(gesture);
        const std::optional<Area> area = Area::between(gesture.from(), gesture.to()).clippedTo(level.size());
        if (!area)
            return {};
        if (gesture.isClick())
            return withNewPiece(level, footprint(level, gesture.to()), stamp().axis);

        // With a car chosen, a drag makes a car that runs along its length.
        return withNewPiece(level, area->cells(),
                            stamp().axis == Axis::Free ? Axis::Free : lengthwaysOf(area->size));
    }

    bool turnStamp(Turn turn) override {
        std::size_t& chosen = info().choices->current;
        std::vector<Cell> cells = stamp().shape.cells();
        std::ranges::transform(cells, cells.begin(), turn(stamp().shape.size()));
        const Shape turned(cells);
        const auto twin = std::ranges::find_if(m_stamps, [&](const Stamp& other) {
            return other.shape == turned && (other.axis == Axis::Free) == (stamp().axis == Axis::Free);
        });
        if (twin == m_stamps.end())
            m_stamps[chosen].shape = turned;
        else
            chosen = std::size_t(twin - m_stamps.begin());
        return true;
    }

    std::vector<Cell> footprint(const bw::Level& level, Cell cell) const override {
        const Cell corner = Area{cell, stamp().shape.size()}.pushedOnto(level.size()).corner;
        return Piece{{}, corner, stamp().shape}.cellsAt(corner);
    }

private:
    const Stamp& stamp() const { return m_stamps[info().choices->current]; }

    std::vector<Stamp> m_stamps = commonPieces();
};

class FreeFormTool : public DrawingTool {
public:
    explicit FreeFormTool(std::shared_ptr<ToolChoices> teams)
        : DrawingTool({"freeform", DrawingTool::tr("Free-form"), Qt::Key_F,
                       DrawingTool::tr("Drag to draw a piece, or from one to grow it. Shift adds a separate "
                                       "part to the selected piece; the right button carves.")},
                      std::move(teams)) {}

    bool takesRightButton() const override { return true; }

    Draft use(const Gesture& gesture) const override {
        if (gesture.erases)
            return carve(gesture);
        const auto& before = static_cast<const Level&>(*gesture.level);
        const Cell anchor =
            gesture.modified ? gesture.selectedCell().value_or(gesture.from()) : gesture.from();
        const std::optional<std::size_t> grown = pieceAt(before, anchor);
        const Piece piece = grown ? before.pieces[*grown] : Piece();

        std::vector<Cell> cells = piece.cellsAt(piece.at);
        for (const Cell cell : gesture.path)
            if (piece.mayCover(before.tileAt(cell)) && !pieceAt(before, cell))
                cells.push_back(cell);
        if (cells.empty())
            return {};
        if (!grown)
            return withNewPiece(before, cells, Axis::Free);
        const std::shared_ptr<Level> level = editableCopy<Level>(before);
        setCells(*level, level->pieces[*grown], cells);
        if (!liesClear(*level, level->pieces[*grown]))
            return Draft::refused(DrawingTool::tr("There is no room there."));
        return {level, DrawingTool::tr("Reshape Piece"), Area{anchor}};
    }

private:
    static Draft carve(const Gesture& gesture) {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        const auto isCut = [&](Cell cell) { return std::ranges::count(gesture.path, cell) != 0; };
        removePieces(*level,
                     [&](const Piece& piece) { return std::ranges::all_of(piece.cellsAt(piece.at), isCut); });
        for (Piece& piece : level->pieces)
            if (std::vector<Cell> cells = piece.cellsAt(piece.at); std::erase_if(cells, isCut) != 0)
                setCells(*level, piece, cells);
        return {level, DrawingTool::tr("Reshape Piece")};
    }
};

} // namespace

Tools makePieceTools(const std::shared_ptr<ToolChoices>& teams) {
    Tools tools;
    tools.push_back(std::make_unique<PieceTool>(teams));
    tools.push_back(std::make_unique<FreeFormTool>(teams));
    return tools;
}

} // namespace bw::sliding
