#pragma once

#include "core/sliding/io/typed_grid.h"

namespace bw::sliding {

/// A Rush Hour board as it stands in the text.
struct Lot {
    TypedGrid grid;
    bool isOneLine = false;
    std::optional<Length> length;    ///< The shortest, if the text gives it.
    std::map<std::string, int> fuel; ///< How many cells a vehicle may travel in all.
    /// Where a "K" outside the board shows the exit.
    std::optional<Direction> exit;
};

/// Finds the boards among titles and code: each on one line, or drawn in rows.
class LotFinder {
public:
    explicit LotFinder(std::string_view text) : m_paragraphs(text, Paragraphs::Spaces::MayBeCells) {}

    /// Empty at the end, or past `lastLine`.
    std::optional<Lot> next(int lastLine = INT32_MAX);

private:
    void readParagraph(const Paragraph& rows);
    void addDrawing(Paragraph rows);
    void add(Lot lot);

    Paragraphs m_paragraphs;
    std::deque<Lot> m_found;
};

} // namespace bw::sliding
