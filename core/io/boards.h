#pragma once

#include "core/io/format.h"
#include "core/io/headings.h"
#include "core/io/tables.h"

namespace bw {

/// A table of marks, with what stands above and beside it.
struct Board : Table {
    std::string title;
    std::vector<Row> headings; ///< The last few lines of words above it.
    bool isHeadedAsGoal = false;
    Caption caption = Caption::None;
    bool isGoal = false;               ///< Of the board above, once a notation has settled that.
    std::optional<std::size_t> number; ///< As in "Level 2".
    std::vector<Row> header;           ///< Lines of numbers, which the reading must explain.
    bool isFlat = false;               ///< It stood on one line.
    std::vector<std::string> before;   ///< The other fields of that line.
    std::vector<std::string> after;

    Size size() const { return {int(rows.size()), int(width)}; }
    /// The size that the header's last line states.
    std::optional<Size> statedSize() const;
    /// Takes a first row that could be words as the title, and says so.
    void takeTitleRow(Entry& entry);
};

/// How a notation puts a board on one line.
struct FlatLayout {
    /// The size that this many marks would make, if no header states one.
    std::function<Size(int)> sizeFor;
    std::function<bool(const Fields&, Size)> isBoard;
    bool standsAlone = false; ///< The board is its whole line, and has no other next to it.
};

/// The largest that this many cells fill.
Size squareOf(int cells);

/// Finds the boards among a text's tables, and sees to it that no line of numbers is passed over.
class Boards {
public:
    explicit Boards(Tables& tables, FlatLayout flat = {}) : m_tables(&tables), m_flat(std::move(flat)) {}
    explicit Boards(std::deque<Board> found) : m_found(std::move(found)) {}

    /// The board `ahead` places after the next one. Null at the end.
    Board* peek(std::size_t ahead = 0);
    Board take();
    bool isGoalOfNext(const Board& taken) {
        return taken.caption == Caption::Goal && peek() && peek()->caption == Caption::Start;
    }

    /// All that are left, for a notation that groups their rows otherwise.
    std::deque<Board>& all();

    /// A level for each board. `make` may take further boards as parts of it. Refuses the text if any line of
    /// numbers is left unexplained.
    void readEach(const EntrySink& sink, const ReadOptions& options,
                  const std::function<std::shared_ptr<Level>(Board&, Entry&)>& make);
    /// Explains a header's lines as the size, the number of levels, the level's own, or one of `counts`.
    /// Refuses the level if they give another size.
    void explainHeader(const Board& board, Size size, std::span<const std::size_t> counts = {});
    /// Explains a last line of zeros as the end of the list.
    void allowTerminator() { m_allowsTerminator = true; }

private:
    void add(const Table& table);
    void addHeading(const Row& row);
    void weighWords(const Board& board, Entry& entry, const ReadOptions& options);
    void push(Board board);
    std::optional<Board> folded(const Row& row) const;

    Tables* m_tables = nullptr;
    FlatLayout m_flat;
    Board m_next; ///< What has been seen above the next board.
    std::deque<Board> m_found;
    Size m_statedSize;
    std::optional<Row> m_count;
    std::optional<Row> m_unexplained;
    std::vector<std::string> m_source;  ///< The rows of the level in hand.
    std::vector<std::string> m_remarks; ///< Words that the user may expect to count.
    Caption m_firstCaption = Caption::None;
    std::size_t m_levels = 0;
    bool m_allowsTerminator = false;
};

struct MarkCount {
    std::string mark;
    int count = 0;
};
/// The table's marks in the order in which they appear. None if they are too many or too long for a legend.
std::vector<MarkCount> tallyOf(const Table& table);

/// The words of a line, without what leads or ends a heading.
std::string titleIn(const Row& row);

/// Rules out the whole reading.
[[noreturn]] void refuseUnexplained(const Row& row);

Diagnostic shortRowWarning(int line, std::size_t cells, std::size_t width);

} // namespace bw
