#pragma once

#include "core/io/rows.h"
#include "core/model/geometry.h"

#include <span>

// The tokeniser's second half: from rows to tables of marks. It knows no notation either.
namespace bw {

/// A gap in a frame, or an arrow beside a row.
struct Exit {
    Direction side = Direction::Right;
    int line = 0; ///< Of the row that it is beside, where that shows.
    bool isCentral = true;
};

/// Rows that stand together and are cut into marks in one way; or one line that stands apart.
struct Table {
    enum class Kind : std::uint8_t {
        Marks,
        Numbers, ///< A line of one or two, such as a size or a count.
        Words    ///< The one sort that a reading may pass over.
    };

    Kind kind = Kind::Marks;
    std::vector<Row> rows;
    std::size_t width = 0; ///< Up to the last mark of the longest row.
    std::optional<Exit> exit;
    bool mayBeginWithTitle = false; ///< The first row fits, but could be words.

    int line() const { return rows.front().line; }
    /// How many empty cells all rows begin with.
    std::size_t indent() const;
    /// In reading order and without the indent, with "" for a space.
    Fields marks() const&;
    void marks() && = delete;
};

/// The marks that stood on a line, as rows of this width.
Table foldedTable(std::span<const std::string_view> marks, std::size_t width, const Row& line);

/// The tables of a text, cut as they are asked for.
class Tables {
public:
    explicit Tables(std::string_view text) : m_rows(text) {}

    /// Valid until the next call. Null at the end.
    const Table* next();
    /// Begins again. With `forGood`, tables are from then on forgotten as they are taken.
    void rewind(bool forGood);

private:
    void readParagraph();
    void addRun(const std::vector<Row>& rows, std::optional<Exit> exit);

    Rows m_rows;
    std::deque<Table> m_tables;
    std::size_t m_taken = 0;
    bool m_keeps = true;
    bool m_followsLoneRow = false; ///< Then rows that stand apart are boards, not one board spaced out.
};

/// Whether a line with none of its like beside it is words.
bool isLoneWords(const Row& row);

} // namespace bw
