#pragma once

#include "core/model/level.h"
#include "core/rolling/block.h"
#include "core/rolling/tile_map.h"

namespace bw::rolling {

inline constexpr int maxSide = 2048;
inline constexpr std::size_t maxBridges = 64;
inline constexpr std::size_t maxGems = 64;
inline constexpr std::size_t maxCrumbling = 256;
inline constexpr int maxEdge = 4;

struct Bridge {
    std::string id;
    std::vector<Cell> cells;
    bool extended = false;
    Extras extras;
};

enum class Action : std::uint8_t { Toggle, Extend, Retract };

struct Effect {
    std::string bridge;
    Action action = Action::Toggle;
    Extras extras;
};

enum class SwitchKind : std::uint8_t { Soft, Heavy };

struct Switch {
    Cell at;
    SwitchKind kind = SwitchKind::Soft;
    std::vector<Effect> effects;
    Extras extras;
};

struct Splitter {
    Cell at;
    std::vector<Cell> to; ///< Two cells, once the level is finished.
    Extras extras;
};

struct Teleporter {
    Cell at;
    std::optional<Cell> to; ///< Empty until the level is finished.
    Extras extras;
};

/// A position is a Stance. A move is one roll, with `from` only while the block is split.
class Level final : public bw::Level {
public:
    TileMap tiles;
    Edges edges = usualEdges;
    std::vector<Cell> start;
    std::vector<Cell> goal;
    std::vector<Bridge> bridges;
    std::vector<Switch> switches;
    std::vector<Splitter> splitters;
    std::vector<Cell> gems;
    std::vector<Teleporter> teleporters;

    std::optional<std::size_t> findBridge(std::string_view id) const;
    bool isGoal(Cell cell) const { return std::ranges::count(goal, cell) != 0; }
    bool hasUsualBlock() const { return std::ranges::is_permutation(edges, usualEdges); }
    /// Whether the cells are a rectangle as large as one of the block's faces.
    bool isFace(std::vector<Cell> cells) const;

    std::string_view kind() const override { return "rolling"; }
    Size size() const override { return tiles.size(); }
    Metric countingMetric(std::optional<Metric> /*wanted*/ = std::nullopt) const override {
        return Metric::Move;
    }
    std::shared_ptr<bw::Level> clone() const override { return std::make_shared<Level>(*this); }
    std::shared_ptr<bw::Level> forPlayers() const override;
    bool playsLike(const bw::Level& other) const override;

    Traits traits() const override;
    Position startPosition() const override;
    Transition play(const Position& position, const Move& move) const override;
    Moves stepsFrom(const Position& position, std::optional<Cell> forbidden) const override;
    bool isWon(const Position& position) const override;
    std::vector<Cell> leadCells(const Position& position) const override;
    int gapToGoal(const Position& position) const override;
    Moves regroupedFrom(const Position& from, std::span<const Move> moves, Metric metric) const override;
    std::unique_ptr<Puzzle> compile(Metric metric, const Restriction& restriction) const override;

private:
    void findProblems(Diagnostics& problems) const override;
    void visitExtras(const ExtrasVisitor& visit) const override;
    bool hasPiece(std::string_view /*id*/) const override { return false; }
    void applyTransform(const Transform& transform) override;
    void setStart(const Position& position) override;
};

} // namespace bw::rolling
