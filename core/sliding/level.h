#pragma once

#include "core/model/grid.h"
#include "core/model/level.h"
#include "core/sliding/condition.h"
#include "core/sliding/shape.h"

namespace bw::sliding {

inline constexpr int maxSide = 32;
inline constexpr std::size_t maxPieces = 255;
inline constexpr std::size_t maxLayers = 32; ///< Beneath one piece.

/// Each value is the tile's mark in the level file.
enum class Tile : char { Floor = '.', Wall = '#', Gate = '-' };

enum class Axis : std::uint8_t { Free, Horizontal, Vertical };

constexpr bool allows(Axis axis, Direction direction) {
    return axis == Axis::Free || (axis == Axis::Horizontal) == isHorizontal(direction);
}

/// Some of the four directions; at first, all.
class Ways {
public:
    Ways() = default;
    static Ways only(std::span<const Direction> directions);
    /// Empty unless the text is some of the letters U, D, L and R.
    static std::optional<Ways> spelt(std::string_view letters);

    bool has(Direction way) const { return ((m_bits >> unsigned(way)) & 1U) != 0; }
    std::vector<Direction> list() const;
    friend bool operator==(Ways, Ways) = default;

private:
    unsigned m_bits = 0xf;
};

struct Piece {
    std::string id;
    Cell at;
    Shape shape;
    Axis axis = Axis::Free;
    bool passesGates = false;
    std::string label; ///< Empty if there is none.
    std::string color; ///< As the user wrote it; empty if there is none.
    Extras extras;
    std::string team; ///< Empty if there is none.
    bool glides = false;
    int after = 0;                 ///< It cannot move until this many pieces have left.
    std::vector<std::string> tags; ///< For conditions to count.
    When when;                     ///< It can take a step only while this holds.
    Ways ways;
    std::vector<std::string> layers; ///< The teams beneath its own, outermost first.
    std::string tie;                 ///< Unless empty, the pieces that share it move as one.
    bool stopsAtPiece = false;       ///< It glides only out of a door, or where a piece will stop it.

    bool isAlike(const Piece& other) const;
    bool mayGo(Direction way) const { return allows(axis, way) && ways.has(way); }
    bool bears(std::string_view tag) const { return std::ranges::count(tags, tag) != 0; }
    const std::string& teamAfter(int layersLost) const {
        return layersLost == 0 ? team : layers[std::size_t(layersLost - 1)];
    }
    /// Turns the directions that it may take.
    void turnWays(const Transform& transform);
    bool mayCover(Tile tile) const { return tile == Tile::Floor || (tile == Tile::Gate && passesGates); }
    /// The board cells that it covers with its corner at `corner`.
    std::vector<Cell> cellsAt(Cell corner) const;
    bool overlaps(const Piece& other) const;
};

struct Goal {
    std::string piece;
    Cell at;
    bool orAlike = false;
    Extras extras;
    bool out = false; ///< The piece must leave the board; `at` and `orAlike` are then unused.
    /// With `out`: once so many moves are made, none is legal while the piece is on the board.
    std::optional<int> within;
};

/// The edge between two adjacent cells.
using Fence = std::array<Cell, 2>;

/// An opening on the `way` side of each of its cells.
struct Door {
    std::vector<Cell> cells;
    Direction way = Direction::Up;
    std::string team; ///< Empty if it takes any piece.
    Extras extras;
    When when; ///< It takes nothing unless this holds.

    bool opensAt(Cell cell, Direction side) const {
        return way == side && std::ranges::count(cells, cell) != 0;
    }
    bool takes(std::string_view other) const { return team.empty() || team == other; }
};

/// Floor on to which a piece may not step, though it may stay there.
struct Barrier {
    std::vector<Cell> cells;
    std::string team; ///< Its pieces pass. Empty if none do.
    When when;        ///< It stands only while this holds.
    Extras extras;

    bool bars(std::string_view other) const { return team.empty() || team != other; }
};

/// The `at` of each piece, in the order of the level's; empty if it is off the board.
using Corners = std::vector<std::optional<Cell>>;

Corners cornersOf(const Position& position);
Position positionOf(const Corners& corners);

/// Every key of a level. The move table takes this apart, as it does a piece, a goal and a door, so that a
/// new key stops the build until the solvers know it.
struct LevelKeys {
    Grid<Tile> board;
    std::vector<Piece> pieces;
    std::vector<Goal> goals;
    std::optional<Metric> metric;
    std::vector<Fence> fences;
    std::vector<Door> doors;
    std::vector<Barrier> barriers;
};

/// A move names its piece.
class Level final : public bw::Level, public LevelKeys {
public:
    std::optional<std::size_t> findPiece(std::string_view id) const;
    /// Wall beyond the edge.
    Tile tileAt(Cell cell) const { return board.valueOr(cell, Tile::Wall); }
    /// Whether the board, were it otherwise empty, lets a piece lie with its corner there.
    bool hasRoomFor(const Piece& piece, Cell corner) const;
    /// Whether the piece can be the one that meets the goal.
    bool mayMeet(const Goal& goal, const Piece& piece) const;
    /// Whether two pieces could swap places without making another position.
    bool areInterchangeable(const Piece& a, const Piece& b) const;
    /// Puts one of the pieces down on the first free place to the left of the board.
    void park(Piece& piece);
    std::optional<int> deadlineOf(const Piece& piece) const;
    bool hasDeadline() const;
    /// Those of its pieces, doors and barriers. None is empty.
    std::vector<When*> conditions();
    std::vector<const Condition*> conditions() const;
    /// Takes the cells that pass a test out of every barrier and condition.
    void forgetCells(const std::function<bool(Cell)>& isHit);
    /// Moves the cells of every barrier and condition.
    void moveCells(const std::function<Cell(Cell)>& move);

    std::string_view kind() const override { return "sliding"; }
    Size size() const override { return board.size(); }
    Metric countingMetric(std::optional<Metric> wanted = std::nullopt) const override {
        return wanted.value_or(metric.value_or(Metric::Move));
    }
    std::shared_ptr<bw::Level> clone() const override { return std::make_shared<Level>(*this); }
    std::shared_ptr<bw::Level> forPlayers() const override;
    bool playsLike(const bw::Level& other) const override;

    Traits traits() const override;
    Position startPosition() const override;
    Transition play(const Position& position, const Move& move) const override;
    Moves stepsFrom(const Position& position, std::optional<Cell> forbidden) const override;
    Length exitsNeeded() const override;
    Position settled(Position position) const override;
    LevelPtr recounted(Metric counting) const override;
    bool isWon(const Position& position) const override;
    std::vector<Cell> leadCells(const Position& position) const override;
    int gapToGoal(const Position& position) const override;
    bool canStartAt(const Position& position) const override;
    Moves regroupedFrom(const Position& from, std::span<const Move> moves, Metric counting) const override;
    std::unique_ptr<Puzzle> compile(Metric counting, const Restriction& restriction) const override;

private:
    void findProblems(Diagnostics& problems) const override;
    void visitExtras(const ExtrasVisitor& visit) const override;
    bool hasPiece(std::string_view id) const override { return findPiece(id).has_value(); }
    void applyTransform(const Transform& transform) override;
    void setStart(const Position& position) override;
};

} // namespace bw::sliding
