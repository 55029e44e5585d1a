#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace bw {

/// A board cell, or an offset between two. Ordered as text is read.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

struct Size {
    int rows = 0;
    int columns = 0;

    constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    constexpr std::size_t area() const { return std::size_t(rows) * std::size_t(columns); }
    constexpr std::size_t indexOf(Cell cell) const {
        return std::size_t(cell.row) * std::size_t(columns) + std::size_t(cell.column);
    }
    constexpr Cell cellAt(std::size_t index) const { return {int(index) / columns, int(index) % columns}; }
    friend constexpr bool operator==(Size, Size) = default;
};

enum class Direction : std::uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr Cell offsetOf(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return offsets[std::size_t(direction)];
}

constexpr Cell operator+(Cell cell, Direction direction) {
    return cell + offsetOf(direction);
}

constexpr Direction opposite(Direction direction) {
    return Direction(std::uint8_t(direction) ^ 1U);
}

constexpr bool isHorizontal(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

constexpr char letterOf(Direction direction) {
    return "UDLR"[std::size_t(direction)];
}

constexpr std::optional<Direction> directionFromLetter(char letter) {
    for (const Direction direction : allDirections)
        if (letterOf(direction) == letter)
            return direction;
    return std::nullopt;
}

/// Steps between two cells along rows and columns.
constexpr int distance(Cell a, Cell b) {
    const Cell gap = a - b;
    return (gap.row < 0 ? -gap.row : gap.row) + (gap.column < 0 ? -gap.column : gap.column);
}

/// "[row, column]", as in the level file.
inline std::string toString(Cell cell) {
    std::string text = "[";
    return text.append(std::to_string(cell.row)).append(", ").append(std::to_string(cell.column)).append("]");
}

} // namespace bw
