#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

namespace bw {

/// More rows than any board has. Nothing longer is ever held.
inline constexpr std::size_t mostPastedRows = 4096;

/// What word processors, web pages and Chinese input methods put in place of ASCII, put back.
std::string withPlainMarks(std::string_view line);

/// A row of a board, or a line that stands between boards.
struct Row {
    enum class Kind : std::uint8_t {
        Plain,  ///< A line as typed. It may turn out to be a title.
        Quoted, ///< A string or an array of source code. An array's items are set apart by tabs.
        Blank,  ///< Nothing but spaces and separators.
        Remark  ///< A comment, a fence or code that holds no row.
    };

    Kind kind = Kind::Plain;
    std::string text;
    int line = 0;
    std::string_view typed; ///< The whole line as it stands in the input.
};

/// Takes text as people paste it from forums, spreadsheets and source code, and leaves the bare rows.
class PastedRows {
public:
    explicit PastedRows(std::string_view text) : m_rest(text) {}

    /// The row `ahead` places after the next one, or null past the end.
    const Row* peek(std::size_t ahead = 0);
    std::optional<Row> take();

private:
    void readLine();
    bool readBlockString(std::string_view line);
    bool readCode(std::string_view line);
    void add(Row::Kind kind, std::string_view text);

    std::string_view m_rest;
    std::string_view m_typed;
    int m_line = 0;
    std::string_view m_blockQuote; ///< What will close the string of several lines that is open.
    bool m_inImports = false;      ///< Among a program's imports, whose strings are no rows.
    std::deque<Row> m_rows;
};

} // namespace bw
