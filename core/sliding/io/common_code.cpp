#include "core/io/paragraphs.h"
#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <algorithm>

// Huarong Dao's common code: one hex digit for the 2×2 piece's cell, then two bits for each other item.
namespace bw::sliding {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";
constexpr std::size_t codeLength = 9;
/// Among other words, a shorter run of hex digits is likelier a number or a word.
constexpr std::size_t unmistakableLength = 7;
constexpr std::size_t itemsInCode = 16;
constexpr Size largeSize{2, 2};
/// What each pair of bits stands for: empty, horizontal, vertical, single.
constexpr std::array<Size, 4> itemSizes{{{0, 0}, {1, 2}, {2, 1}, {1, 1}}};

struct CodeLine {
    std::vector<std::string> codes; ///< In upper case. A word that is nearly a code counts, to be refused.
    std::string title;
};

CodeLine codesIn(const Row& row) {
    const std::vector<std::string_view> words = wordsOf(row.text, " \t,;:|", mostPastedRows);
    const bool alone = words.size() == 1 && trimmed(row.text).size() <= words[0].size() + 1 &&
                       trimmed(row.text).starts_with(words[0]);
    CodeLine line;
    for (const std::string_view word : words) {
        std::string code = upperCased(word.substr(0, 64));
        code.erase(0, code.starts_with("0X") ? 2 : 0);
        const auto hex =
            std::size_t(std::ranges::count_if(code, [](char mark) { return holds(hexDigits, mark); }));
        const bool hasDigit = code.find_first_of("0123456789") != std::string::npos;
        const bool unmistakable = code.size() >= unmistakableLength && code.size() < 2 * codeLength &&
                                  hex + (hasDigit ? 2 : 0) >= code.size() && !holds(code, '-') &&
                                  !holds(code, '/') && !holds(code, '.');
        if (unmistakable || (alone && consistsOf(code, hexDigits) && code.size() < 2 * codeLength))
            line.codes.push_back(std::move(code));
        else
            line.title.append(line.title.empty() ? "" : " ").append(word);
    }
    return line;
}

void placeItem(Level& level, Grid<std::uint8_t>& taken, Cell at, Size size, std::string_view code) {
    Piece piece = pieceOn(std::string(1, char('A' + level.pieces.size())), Shape::rectangle(size).cells());
    piece.at = at;
    for (const Cell cell : piece.cellsAt(at)) {
        if (taken.valueOr(cell, 1) != 0)
            refuse(phrase("code-piece-misfits",
                          "The code %1 puts a %2×%3 piece at %4, where it overlaps another or the edge.")
                       .with(code, size.rows, size.columns, at));
        taken[cell] = 1;
    }
    level.pieces.push_back(std::move(piece));
}

std::shared_ptr<Level> levelOfCode(std::string_view code) {
    if (code.size() > codeLength || !consistsOf(code, hexDigits))
        refuse(phrase("bad-code", "A common code is 1 to 9 hex digits, and \"%1\" is not.").with(code));
    const auto digit = [&](std::size_t index) {
        return index < code.size() ? hexDigits.find(code[index]) : 0;
    };
    const auto item = [&](std::size_t index) {
        return (digit(1 + index / 2) >> (index % 2 == 0 ? 2U : 0U)) & 3U;
    };

    std::shared_ptr<Level> level = emptyLevel(classicSize);
    Grid<std::uint8_t> taken(classicSize);
    placeItem(*level, taken, classicSize.cellAt(digit(0)), largeSize, code);
    std::size_t next = 0;
    forEachCell(classicSize, [&](Cell cell) {
        if (const std::size_t sort = taken[cell] == 0 ? item(next++) : 0; sort != 0)
            placeItem(*level, taken, cell, itemSizes[sort], code);
    });
    for (; next < itemsInCode; ++next)
        if (item(next) != 0)
            refuse(phrase("code-overfull", "The code %1 has more pieces than the board has room for.")
                       .with(code));
    level->goals.push_back({level->pieces.front().id, classicExit});
    return level;
}

/// Whether short codes are rather rows of a grid that happen to be hex digits: they stand together beside
/// lines that are no codes, or they have one width.
bool areGridRows(const std::vector<Row>& rows, int otherLines) {
    bool together = false;
    bool even = false;
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const Row& above = rows[i - 1];
        if (above.line + 1 < rows[i].line)
            continue;
        together = true;
        even = even || above.text.size() == rows[i].text.size();
    }
    return even || (otherLines > 0 && together) || otherLines > int(rows.size()) + 1;
}

class CommonCode final : public Format {
public:
    std::string_view key() const override { return "code"; }
    Message name() const override { return phrase("format-code", "Huarong Dao common code"); }

    Resemblance resemblance(std::string_view text) const override {
        int others = 0;
        std::vector<Row> shortRows;
        bool anyLong = false;
        PastedRows rows(text);
        for (std::optional<Row> row = rows.take(); row && row->line < rowsSampled; row = rows.take()) {
            if (row->kind == Row::Kind::Blank || row->kind == Row::Kind::Remark)
                continue;
            const CodeLine line = codesIn(*row);
            if (line.codes.empty() && looksLikeData(row->text))
                return Resemblance::None;
            if (line.codes.empty())
                ++others;
            else if (line.codes[0].size() < unmistakableLength)
                shortRows.push_back(std::move(*row));
            else if (consistsOf(line.codes[0], "01BX")) // Likelier a Codewars row.
                anyLong = true;
            else // Digits alone are as likely numbered tiles.
                return wholeNumber(line.codes[0]) ? Resemblance::Fair : Resemblance::Strong;
        }
        return (anyLong || !shortRows.empty()) && !areGridRows(shortRows, others) ? Resemblance::Fair
                                                                                  : Resemblance::None;
    }

    void read(TextInput& input, FileSummary& /*file*/, const EntrySink& sink) const override {
        Paragraphs paragraphs(input.all());
        for (Paragraph rows = paragraphs.next(); !rows.empty(); rows = paragraphs.next())
            for (const Row& row : rows) {
                const CodeLine line = codesIn(row);
                if (line.codes.empty())
                    paragraphs.addHeading(row);
                for (const std::string& code : line.codes) {
                    const std::string heading = paragraphs.takeTitle();
                    const Row alone{row.kind, code, row.line, {}};
                    if (!sink(entryFromRows({&alone, 1}, line.title.empty() ? heading : excerpt(line.title),
                                            [&](Entry& entry) {
                                                // So few pieces are likelier a row of something else.
                                                entry.guesswork.isUnlikely = code.size() < unmistakableLength;
                                                return levelOfCode(code);
                                            })))
                        return;
                }
            }
    }

    std::string write(const bw::Level& any) const override {
        const auto& level = static_cast<const Level&>(any);
        const Piece& target = onlyTarget(level, *this);
        if (level.size() != classicSize || target.shape != Shape::rectangle(largeSize) ||
            level.goals[0].at != classicExit)
            refuse(phrase(
                "code-needs-classic",
                "A common code holds only the 5×4 board, with a 2×2 piece bound for the bottom centre."));
        checkMetric(level, Metric::Move, *this);

        constexpr std::size_t covered = itemSizes.size();
        Grid<std::size_t> items(classicSize, 0);
        for (const Piece& piece : level.pieces) {
            const auto sort =
                std::size_t(std::ranges::find(itemSizes, piece.shape.size()) - itemSizes.begin());
            if (sort == covered && &piece != &target)
                refuse(phrase("code-piece-shape", "Beside its 2×2 piece a common code holds only 1×1, 1×2 "
                                                  "and 2×1 pieces, and \"%1\" is none of them.")
                           .with(piece.id));
            for (const Cell cell : piece.cellsAt(piece.at))
                items[cell] = cell == piece.at ? sort : covered;
        }
        std::array<std::size_t, codeLength> digits{classicSize.indexOf(target.at)};
        std::size_t next = 0;
        forEachCell(classicSize, [&](Cell cell) {
            if (items[cell] == covered)
                return;
            digits[1 + next / 2] |= items[cell] << (next % 2 == 0 ? 2U : 0U);
            ++next;
        });
        std::string code;
        for (const std::size_t digit : digits)
            code += hexDigits[digit];
        return code + '\n';
    }

    std::string join(std::span<const std::string> levels) const override { return joined(levels, ""); }
};

} // namespace

const Format& commonCodeFormat() {
    static const CommonCode format;
    return format;
}

} // namespace bw::sliding
