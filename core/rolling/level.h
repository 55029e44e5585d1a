#pragma once

#include "core/model/level.h"
#include "core/rolling/tile_map.h"

namespace bw::rolling {

inline constexpr int maxSide = 2048;
inline constexpr std::size_t maxBridges = 64;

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

/// A position's cells are the block's two halves in reading order, equal when it stands; bit n of its
/// flags tells that the nth bridge is extended. A move is one roll, with `from` only while split.
class Level final : public bw::Level {
public:
    TileMap tiles;
    std::vector<Cell> start;
    std::optional<Cell> goal;
    std::vector<Bridge> bridges;
    std::vector<Switch> switches;
    std::vector<Splitter> splitters;

    std::optional<std::size_t> findBridge(std::string_view id) const;

    std::string_view kind() const override { return "rolling"; }
    Size size() const override { return tiles.size(); }
    Metric countingMetric(std::optional<Metric> /*wanted*/ = std::nullopt) const override {
        return Metric::Move;
    }
    std::shared_ptr<bw::Level> clone() const override { return std::make_shared<Level>(*this); }
    bool playsLike(const bw::Level& other) const override;

    Position startPosition() const override;
    /// A roll fails with the code "block-falls" or "tile-breaks", at the cell that gives way.
    Result<Position> play(const Position& position, const Move& move) const override;
    bool isWon(const Position& position) const override;
    Moves regrouped(std::span<const Move> moves, Metric metric) const override;
    std::unique_ptr<Puzzle> compile(Metric metric, const Restriction& restriction) const override;

private:
    void findProblems(Diagnostics& problems) const override;
    bool hasPiece(std::string_view /*id*/) const override { return false; }
    void applyTransform(const Transform& transform) override;
    void setStart(const Position& position) override;
};

} // namespace bw::rolling
