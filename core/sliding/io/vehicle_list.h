#pragma once

#include "core/sliding/io/grid_level.h"

#include <QStringList>

// Rush Hour as a list of vehicles: a table under a header, or bare lines under the board's size.
namespace bw::sliding {

enum Field : std::uint8_t { Name, Orientation, Column, RowNumber, VehicleLength, FieldCount };

/// Which of a line's fields holds what; -1 for none.
using Layout = std::array<qsizetype, FieldCount>;

struct ListLine {
    Row row;
    QStringList fields;
};

struct VehicleList {
    std::string title;
    Paragraph source;
    std::optional<Layout> header;
    bool namesXAndY = false;
    std::optional<Size> size;
    std::vector<ListLine> lines;
};

/// The lists up to `lastLine`.
std::vector<VehicleList> findVehicleLists(std::string_view text, int lastLine = INT32_MAX);

/// Whether a line is a vehicle or a wall by itself, with no header to say so.
bool speaksForItself(const ListLine& line);

/// A vehicle's or a wall's cells, counted as the text counts. Throws Refusal.
Patch patchOf(const ListLine& line, const std::optional<Layout>& header);

} // namespace bw::sliding
