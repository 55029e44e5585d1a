#pragma once

#include "core/io/format.h"
#include "core/io/pasted_rows.h"

namespace bw {

/// Rows that stand together, all plain or all quoted.
using Paragraph = std::vector<Row>;

/// Cuts pasted text into paragraphs, and keeps track of the title that the next level would have.
class Paragraphs {
public:
    enum class Spaces : std::uint8_t {
        MeanNothing,
        MayBeCells ///< A blank line exactly as long as the row beside it is a row.
    };

    explicit Paragraphs(std::string_view text, Spaces spaces = Spaces::MeanNothing)
        : m_rows(text), m_spaces(spaces) {}

    /// Empty at the end.
    Paragraph next();

    /// Tells that a line is not part of a board. The last such line that is words, not data, is the title.
    void addHeading(const Row& row);
    std::string takeTitle() { return std::exchange(m_title, {}); }

private:
    bool isEmptyRowBeside(const Row& blank, const Row& row) const;
    bool beginsParagraph();

    PastedRows m_rows;
    Spaces m_spaces;
    std::string m_title;
};

/// Like `entryFrom`, for a level made of `rows`: it gets the title as that is after `make`, or else
/// the entry keeps the rows' text.
Entry entryFromRows(std::span<const Row> rows, const std::string& title,
                    const std::function<std::shared_ptr<Level>(Entry&)>& make);

/// How many rows, from the top, are looked at to tell a format.
inline constexpr int rowsSampled = 400;

/// Whether a line is a run of numbers and single marks, which no title is.
bool looksLikeData(std::string_view line);

Diagnostic shortRowWarning(int line, std::size_t cells, std::size_t width);

} // namespace bw
