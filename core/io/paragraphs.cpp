#include "core/io/paragraphs.h"

#include "core/io/json_writer.h"
#include "core/io/refusal.h"
#include "core/io/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bw {
namespace {

constexpr std::size_t mostEmptyRows = 64;
constexpr std::size_t longestTitle = 400;

bool isBoardRow(const Row& row) {
    return row.kind == Row::Kind::Plain || row.kind == Row::Kind::Quoted;
}

/// "Level 2", which begins a paragraph even with no blank line above.
bool isNumberedHeading(const Row& row) {
    static const QRegularExpression heading(R"(^\s*([A-Z][a-z]{3,} #?\d+|第.{1,3}[关關]):?\s*$)");
    return row.kind == Row::Kind::Plain && row.text.size() < 40 &&
           QString::fromStdString(row.text).contains(heading);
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
        if (rows.size() > 2 && isNumberedHeading(*row))
            break;
        rows.push_back(*m_rows.take());
    }
    return rows;
}

void Paragraphs::addHeading(const Row& row) {
    const auto isWordy = [](char mark) { return !isAscii(mark) || isLetter(char32_t(mark)); };
    if (row.kind == Row::Kind::Blank || row.text.size() > longestTitle ||
        (row.kind != Row::Kind::Remark &&
         (std::ranges::none_of(row.text, isWordy) || looksLikeData(row.text))) ||
        trimmed(row.text).empty())
        return;
    std::string_view title = trimmed(row.kind == Row::Kind::Plain ? row.typed : row.text, " \t,;:");
    for (const std::string_view lead : {"> ", "# ", "## ", "### "})
        title.remove_prefix(title.starts_with(lead) ? lead.size() : 0);
    m_title = title;
}

Entry entryFromRows(std::span<const Row> rows, const std::string& title,
                    const std::function<std::shared_ptr<Level>(Entry&)>& make) {
    Entry entry = entryFrom(rows.front().line, [&](Entry& made) {
        made.guesswork.rowsUsed = rows.size();
        std::shared_ptr<Level> level = make(made);
        level->annotations.description.title = title;
        return level;
    });
    if (!entry.level) {
        entry.title = title;
        entry.original = json::list(json::each(rows, [](const Row& row) { return json::text(row.text); }));
    }
    return entry;
}

bool looksLikeData(std::string_view line) {
    const std::vector<std::string_view> words = wordsOf(line, " \t,;|");
    const auto isDatum = [](std::string_view word) {
        return word.size() == 1 || consistsOf(word, "-0123456789");
    };
    return words.size() > 2 &&
           std::size_t(std::ranges::count_if(words, isDatum)) + 1 >= std::max<std::size_t>(words.size(), 4);
}

Diagnostic shortRowWarning(int line, std::size_t cells, std::size_t width) {
    return warningAt(line,
                     phrase("short-row-padded", "This row has %1 cells, not %2; the rest are taken as empty.")
                         .with(cells, width));
}

} // namespace bw
