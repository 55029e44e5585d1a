#include "core/io/paragraphs.h"

#include "core/io/json_writer.h"
#include "core/io/refusal.h"
#include "core/io/text.h"

#include <algorithm>

namespace bw {
namespace {

constexpr std::size_t mostEmptyRows = 64;
constexpr std::size_t longestTitle = 400;

bool isBoardRow(const Row& row) {
    return row.kind == Row::Kind::Plain || row.kind == Row::Kind::Quoted;
}

/// In cells if separators set them apart, and else in characters.
std::size_t rowLength(const Row& row) {
    const auto separators = std::ranges::count_if(row.text, [](char mark) { return holds(",;\t", mark); });
    return separators > 1 ? std::size_t(separators) + 1 : characterCount(row.text);
}

} // namespace

bool Paragraphs::isEmptyRowBeside(const Row& blank, const Row& row) const {
    return m_spaces == Spaces::MayBeCells && blank.kind == Row::Kind::Blank &&
           row.kind != Row::Kind::Quoted && !blank.text.empty() && blank.text.size() <= 256 &&
           rowLength(blank) == rowLength(row);
}

bool Paragraphs::beginsParagraph() {
    const Row& first = *m_rows.peek();
    for (std::size_t ahead = 0; ahead < mostEmptyRows; ++ahead) {
        const Row* row = m_rows.peek(ahead);
        if (row && ahead == 0 && isBoardRow(*row))
            return true;
        if (!row || !isEmptyRowBeside(first, *row))
            return false;
        if (isBoardRow(*row))
            return true;
    }
    return false;
}

Paragraph Paragraphs::next() {
    while (m_rows.peek() && !beginsParagraph())
        addHeading(*m_rows.take());
    Paragraph rows;
    for (const Row* row = m_rows.peek(); row && rows.size() < mostPastedRows; row = m_rows.peek()) {
        const bool sameSort =
            rows.empty() || (row->kind == Row::Kind::Quoted) == (rows[0].kind == Row::Kind::Quoted);
        if (!rows.empty() && !(isBoardRow(*row) ? sameSort : isEmptyRowBeside(*row, rows.back())))
            break;
        rows.push_back(*m_rows.take());
    }
    return rows;
}

void Paragraphs::addHeading(const Row& row) {
    const auto isWordy = [](char mark) { return !isAscii(mark) || isLetter(char32_t(mark)); };
    if (row.kind == Row::Kind::Blank || row.text.size() > longestTitle ||
        std::ranges::none_of(row.text, isWordy))
        return;
    std::string_view title = trimmed(row.kind == Row::Kind::Plain ? row.typed : row.text, " \t,;:");
    for (const std::string_view lead : {"> ", "# ", "## ", "### "})
        title.remove_prefix(title.starts_with(lead) ? lead.size() : 0);
    m_title = title;
}

Entry entryFromRows(std::span<const Row> rows, const std::string& title,
                    const std::function<std::shared_ptr<Level>(Diagnostics&)>& make) {
    Entry entry = entryFrom(rows.front().line, [&](Diagnostics& diagnostics) {
        std::shared_ptr<Level> level = make(diagnostics);
        level->annotations.description.title = title;
        return level;
    });
    if (!entry.level) {
        entry.title = title;
        entry.original = json::list(json::each(rows, [](const Row& row) { return json::text(row.text); }));
    }
    return entry;
}

std::string titleLines(const Level& level) {
    std::string title = level.annotations.description.title;
    std::ranges::replace_if(title, [](char mark) { return std::uint8_t(mark) < ' ' || mark == '\x7f'; }, ' ');
    return trimmed(title).empty() ? std::string() : title + "\n\n";
}

Diagnostic shortRowWarning(int line, std::size_t cells, std::size_t width) {
    return warningAt(line,
                     phrase("short-row-padded", "This row has %1 cells, not %2; the rest are taken as empty.")
                         .with(cells, width));
}

} // namespace bw
