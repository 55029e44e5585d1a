#pragma once

#include "core/model/annotations.h"
#include "core/model/diagnostic.h"
#include "core/model/traits.h"
#include "core/model/transform.h"
#include "core/model/transition.h"

#include <functional>
#include <memory>
#include <span>

namespace bw {

class Level;
class Puzzle;

/// A shared level never changes: an edit clones it, changes the clone and shares that.
using LevelPtr = std::shared_ptr<const Level>;

/// What a search may not do, to learn whether every solution needs it.
struct Restriction {
    std::optional<Cell> forbiddenCell;
    std::optional<std::string> frozenPiece;
};

/// A misspelling in a level, and what it keeps from taking effect.
struct MisspeltKey : Misspelling {
    enum class Sort : std::uint8_t { Note, Claim, Rule };

    Sort sort = Sort::Rule;
    std::optional<Cell> cell;
};

/// A level of any family. It may be unfinished or faulty: only `validate`, `clone`, `transformed`,
/// `playsLike`, `traits` and the plain accessors are safe before `validate` has found no blocker.
class Level {
public:
    Annotations annotations;

    virtual ~Level() = default;

    virtual std::string_view kind() const = 0;
    virtual Size size() const = 0;
    /// How the level counts when asked for `wanted`, or by itself.
    virtual Metric countingMetric(std::optional<Metric> wanted = std::nullopt) const = 0;

    virtual std::shared_ptr<Level> clone() const = 0;
    Diagnostics validate() const;
    /// A misspelt rule blocks the level, since it would play as another puzzle than the one that was meant.
    std::vector<MisspeltKey> misspeltKeys() const;
    virtual Traits traits() const = 0;
    /// A new level with only what play needs and shows: no annotations, and no extras on any of its parts.
    virtual std::shared_ptr<Level> forPlayers() const = 0;
    /// Whether the two differ only in what has no bearing on `par` and `solution`.
    virtual bool playsLike(const Level& other) const = 0;
    /// Whatever falls off the board is removed, with its links; parked pieces stay. Par and solution are
    /// dropped.
    std::shared_ptr<Level> transformed(const Transform& transform) const;

    virtual Position startPosition() const = 0;
    /// Plays a move of any length.
    virtual Transition play(const Position& position, const Move& move) const = 0;
    /// The legal moves that cannot be split further. None enters the `forbidden` cell.
    virtual Moves stepsFrom(const Position& position, std::optional<Cell> forbidden) const = 0;
    /// Where a deadline runs, `play` joins a move to the last one if the two count as one. After this it will
    /// not.
    virtual Position settled(Position position) const { return position; }
    /// `play` counts towards a deadline by the level's own metric. Null unless another would make a
    /// difference.
    virtual LevelPtr recounted(Metric /*metric*/) const { return nullptr; }
    virtual bool isWon(const Position& position) const = 0;
    /// One for each piece that must leave and for each of its layers. A solution's other moves are detours.
    virtual Length exitsNeeded() const { return 0; }
    /// The cells under whatever must get to a goal.
    virtual std::vector<Cell> leadCells(const Position& position) const = 0;
    /// How far a position looks from the goal, in cells.
    virtual int gapToGoal(const Position& position) const = 0;
    /// The same level, starting at `position`. Par and solution are dropped.
    std::shared_ptr<Level> startingAt(const Position& position) const;
    /// False if no level can state all that holds at `position`, so that `startingAt` may give an easier one.
    virtual bool canStartAt(const Position& /*position*/) const { return true; }
    /// The same play, split and joined so that each move counts as one under `metric`.
    virtual Moves regroupedFrom(const Position& from, std::span<const Move> moves, Metric metric) const = 0;
    Moves regrouped(std::span<const Move> moves, Metric metric) const {
        return regroupedFrom(startPosition(), moves, metric);
    }

    virtual std::unique_ptr<Puzzle> compile(Metric metric, const Restriction& restriction) const = 0;

protected:
    Level() = default;
    Level(const Level&) = default;
    Level(Level&&) = default;
    Level& operator=(const Level&) = default;
    Level& operator=(Level&&) = default;

    virtual void findProblems(Diagnostics& problems) const = 0;
    using ExtrasVisitor = std::function<void(const Extras&, std::optional<Cell>)>;
    /// Visits the extras of each of the family's own parts, with where that lies.
    virtual void visitExtras(const ExtrasVisitor& visit) const = 0;
    virtual bool hasPiece(std::string_view id) const = 0;
    virtual void applyTransform(const Transform& transform) = 0;
    virtual void setStart(const Position& position) = 0;
};

/// The level that plays moves which were counted under that metric.
inline LevelPtr countedIn(const LevelPtr& level, std::optional<Metric> metric) {
    const LevelPtr other = metric ? level->recounted(*metric) : nullptr;
    return other ? other : level;
}

/// How far some moves get.
struct Replay {
    std::size_t legalMoves = 0; ///< Those before the first illegal one.
    /// Why they do not solve the level: what is wrong with the next move, or that they stop short.
    std::optional<Diagnostic> fault;
    Position position; ///< After the legal ones.
};

/// The level must be valid.
Replay replayAttempt(const Level& level, std::span<const Move> moves);

/// Why `moves` do not solve a valid level with each counting as one under `metric`; empty if they do.
std::optional<Diagnostic> faultInSolution(const Level& level, std::span<const Move> moves, Metric metric);

} // namespace bw
