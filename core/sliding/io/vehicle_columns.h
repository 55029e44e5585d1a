#pragma once

#include "core/sliding/io/grid_level.h"

// The legend of a list of vehicles: what each of its columns holds.
namespace bw::sliding {

/// By the names that `--columns` takes.
using Columns = std::vector<std::string>;

ReadOption columnsOption();
/// Reads "name,row,column". Throws Refusal.
Columns columnsOf(std::string_view text);
/// What a line of column names says, if it is one.
std::optional<Columns> columnsNamedIn(const Row& row);
/// What the columns of the lines could be, the likeliest first.
std::vector<Columns> plausibleColumns(std::span<const Row> lines);
/// The same with rows and columns exchanged.
Columns transposed(Columns columns);

/// The line's fields; of a line that is one word, its characters.
Fields fieldsOfVehicle(const Row& line);
/// The one in the column of that name, or "".
std::string_view fieldIn(const Fields& fields, const Columns& columns, std::string_view name);
/// A vehicle's name and cells as the line counts them; "#" names a wall. Where an axis is a digit, `across`
/// is the one for horizontal. Throws Refusal.
Patch patchOf(const Row& line, Columns columns, std::string_view across);

} // namespace bw::sliding
