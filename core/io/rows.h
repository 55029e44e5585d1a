#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The tokeniser's first half: from text as people paste it to bare rows. It knows no notation.
namespace bw {

/// More rows, or cells in a row, than any board has.
inline constexpr std::size_t mostRows = 4096;

/// Marks or words, as views of a text.
using Fields = std::vector<std::string_view>;

struct Row {
    enum class Kind : std::uint8_t {
        Marks,   ///< Data, which a reading must explain.
        Words,   ///< A title or a heading.
        Comment, ///< A title that never holds a board.
        Name,    ///< Of a variable or a key.
        Blank,   ///< Nothing but spaces and separators.
        Break    ///< Code that ends an array.
    };
    /// Where one mark ends and the next begins.
    enum class Cut : std::uint8_t { Characters, Spaces, Separators };

    Kind kind = Kind::Marks;
    std::string text;
    int line = 0;
    bool isExact = false;   ///< It stood in quotes or a frame, so every space in it is a cell.
    std::string_view typed; ///< Its line in the input, if it is all of that.
    Cut cut = Cut::Characters;

    /// A mark for each cell typed; "" for a space or an empty field.
    Fields cells() const;
    /// What separators or else spaces set apart, whatever the cut.
    Fields fields() const;
    /// The fields as whole numbers, or "3x4" as two; none if there is anything else.
    std::vector<int> numbers() const;
};

inline constexpr std::string_view separators = ",;|\t";

/// With "" for a space.
Fields charactersIn(std::string_view text, std::size_t most = SIZE_MAX);
/// A whole number of up to five digits.
std::optional<int> numberOf(std::string_view field);
/// Whether the text has a run of `least` letters or more that could be a word of some language.
bool hasWord(std::string_view text, std::size_t least = 3);
/// Whether the text has too many numbers and single marks among its fields to be a title.
bool looksLikeData(std::string_view text);

/// Takes the rows out of forum posts, spreadsheets and source code.
class Rows {
public:
    explicit Rows(std::string_view text) : m_rest(text) {}

    /// The row `ahead` places after the next one, or null past the end.
    const Row* peek(std::size_t ahead = 0);
    Row take();

private:
    void readLine();
    bool readComment(std::string& line);
    bool readBlockString(std::string_view line);
    bool readCode(std::string line);
    void readPlain(std::string_view text, bool isExact = false);
    void add(Row::Kind kind, std::string_view text = {}, bool isExact = false);

    std::string_view m_rest;
    int m_line = 0;
    std::string_view m_blockQuote; ///< What will close the string of several lines that is open.
    bool m_inComment = false;
    bool m_inImports = false; ///< A program's imports are strings, but no rows.
    std::deque<Row> m_rows;
};

} // namespace bw
