#include "core/sliding/io/lot_finder.h"

#include "core/sliding/io/cell_splitting.h"
#include "core/sliding/io/traffic.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace bw::sliding {
namespace {

constexpr std::size_t smallestLot = 3;
constexpr qsizetype longestLine = 2048;

/// Cuts marks into rows if they make a square, and else leaves them as one.
Lot foldedLot(const Row& row, const QString& marks) {
    const auto side = qsizetype(std::sqrt(marks.size()));
    const qsizetype width = side * side == marks.size() ? side : marks.size();
    Lot lot;
    lot.isOneLine = true;
    for (qsizetype start = 0; start < marks.size(); start += width)
        lot.grid.rows.push_back(
            {row, charactersOf(marks.mid(start, width).replace(u' ', u'.').toStdString())});
    return lot;
}

/// A square board with its rows set apart, perhaps as a command's argument, or all its cells.
std::optional<Lot> lotInParts(const Row& row, const QString& line) {
    static const QRegularExpression bars("[|/]");
    static const QRegularExpression quotes("[\"']");
    static const QRegularExpression gaps("[\\s,;:|/]+");
    for (const QStringList& parts :
         {line.split(bars, Qt::SkipEmptyParts), line.section(quotes, 1, 1).split(bars),
          line.split(gaps, Qt::SkipEmptyParts)}) {
        const qsizetype width = parts.size() == qsizetype(usualLot.area()) ? 1 : parts.size();
        if (parts.size() > classicSize.columns &&
            std::ranges::all_of(parts, [&](const QString& part) { return part.size() == width; }))
            return foldedLot(row, parts.join(QString()));
    }
    return std::nullopt;
}

/// A board as one word: alone, in a link, between the database's length and count, or before its fuel.
/// A word that is nearly a board counts, to be refused.
std::optional<Lot> lotInLine(const Row& row) {
    static const QRegularExpression link(R"(\w+://\S*[#=/](?=[A-Za-z.]{21}))");
    static const QRegularExpression board(
        R"((?<![^\s,;:|(<])((?:[A-Za-z._-]\d?#?){21,}+)(?:/(\d{1,9}))?(?![^\s,;:|)>]))");
    static const QRegularExpression gaps("[\\s,;:|]+");
    static const QRegularExpression fuel(R"(^([A-Z])(\d{1,9})$)");
    if (row.text.size() > longestLine)
        return std::nullopt;
    QString line = QString::fromStdString(row.text).remove(link);
    const QRegularExpressionMatch match = board.match(line);
    // Rules and rows of dots are no boards.
    if (!match.hasMatch() ||
        std::ranges::count_if(match.captured(1), [](QChar mark) { return mark.isLetter(); }) < 2)
        return lotInParts(row, line);

    Lot lot = foldedLot(row, match.captured(1));
    const QStringList before = line.left(match.capturedStart()).split(gaps, Qt::SkipEmptyParts);
    const QStringList after = line.mid(match.capturedEnd()).split(gaps, Qt::SkipEmptyParts);
    const QString length = before.size() == 1 && after.size() == 1 ? before[0] : match.captured(2);
    lot.length = wholeNumber(length.toStdString());
    QStringList words = before;
    for (const QString& word : after) {
        const QRegularExpressionMatch tank = fuel.match(word);
        if (tank.hasMatch() && match.captured(1).contains(tank.captured(1)))
            lot.fuel[tank.captured(1).toStdString()] = tank.captured(2).toInt();
        else
            words << word;
    }
    words.removeIf([](const QString& word) { return wholeNumber(word.toStdString()).has_value(); });
    lot.grid.title = excerpt(words.join(u' ').toStdString());
    return lot;
}

/// Words, sizes and counts, which stand between boards with no blank line.
bool isLotHeading(const Row& row) {
    static const QRegularExpression heading(
        R"([:=(]|^\s*#+ \w\w|\b[A-Z][a-z]{3,}\b(?![.-])|^\s*[A-Za-z]{3,}[ #]+\d+\W*$|\p{Han}.*\p{Han}|^\s*\d{1,2}([\s,x×]+\d{1,2})?[\s,;.]*$)");
    const QString text = QString::fromStdString(row.text.substr(0, longestLine));
    // A vehicle repeats its mark, so a capital with small letters after it may still be a row.
    static const QRegularExpression boardRow(
        R"(^[A-Za-z]*([A-Za-z])\1[A-Za-z]*$|^\S*\.\.\S*$|^[^:=(]*[空口][^:=(]*$)");
    return text.contains(heading) && !text.trimmed().contains(boardRow);
}

Row withoutExitSign(Row row) {
    static const QRegularExpression sign(R"((?<=\S{3}|\S \S \S)(>| +([-=]*>|<[-=]+|[→←]|\(?exit))[ a-z)]*$)",
                                         QRegularExpression::CaseInsensitiveOption);
    if (row.text.size() < longestLine)
        row.text = QString::fromStdString(row.text).remove(sign).toStdString();
    return row;
}

/// Takes away a lone "K" that lies outside the board and in the lane of "P", and returns its side.
std::optional<Direction> takeExit(Paragraph& rows) {
    const auto hasExit = [](const Row& row) { return holds(row.text, 'K'); };
    const auto row = std::ranges::find_if(rows, hasExit);
    if (std::ranges::count_if(rows, hasExit) != 1 || std::ranges::count(row->text, 'K') != 1)
        return std::nullopt;
    const std::string_view text = trimmed(row->text);
    const std::size_t at = row->text.find('K');
    if (text == "K" && (row == rows.begin() || row + 1 == rows.end())) {
        const Direction side = row == rows.begin() ? Direction::Up : Direction::Down;
        const auto inLane = [&](const Row& other) { return other.text.find('P') == at; };
        if (std::ranges::count_if(rows, inLane) < 2)
            return std::nullopt;
        rows.erase(row);
        return side;
    }
    if (!holds(text, "PP") || (!text.starts_with('K') && !text.ends_with('K')))
        return std::nullopt;
    const Direction side = text.ends_with('K') ? Direction::Right : Direction::Left;
    row->text.erase(at, 1);
    for (Row& each : rows)
        each.text = trimmed(each.text);
    return side;
}

} // namespace

std::optional<Lot> LotFinder::next(int lastLine) {
    while (m_found.empty()) {
        const Paragraph rows = m_paragraphs.next();
        if (rows.empty() || rows[0].line > lastLine)
            return std::nullopt;
        readParagraph(rows);
    }
    Lot lot = std::move(m_found.front());
    m_found.pop_front();
    return lot;
}

void LotFinder::readParagraph(const Paragraph& rows) {
    Paragraph drawing;
    for (const Row& typed : rows) {
        const Row row = withoutExitSign(typed);
        std::optional<Lot> lot = trimmed(row.text).starts_with("# ") ? std::nullopt : lotInLine(row);
        if (!lot && !isLotHeading(row)) {
            drawing.push_back(row);
            continue;
        }
        addDrawing(std::exchange(drawing, {}));
        if (lot)
            add(std::move(*lot));
        else
            m_paragraphs.addHeading(row);
    }
    addDrawing(std::move(drawing));
}

void LotFinder::addDrawing(Paragraph rows) {
    Lot lot;
    lot.exit = takeExit(rows);
    if (rows.size() >= smallestLot) {
        lot.grid.rows = splitIntoCells(rows);
        dropProse(lot.grid, m_paragraphs);
    }
    // Spaces at a row's end are cells if nothing else is empty.
    const bool isSpaced = std::ranges::none_of(
        rows, [](const Row& row) { return row.text.find_first_of(".-_0") != std::string::npos; });
    std::map<std::size_t, std::size_t> widths;
    for (const TypedRow& row : lot.grid.rows)
        ++widths[isSpaced ? row.cells.size() : row.markedWidth()];
    const auto isUsual = [&](const auto& width) {
        return width.first >= smallestLot && width.second >= smallestLot &&
               width.second * 2 >= lot.grid.rows.size();
    };
    if (std::ranges::any_of(widths, isUsual))
        add(std::move(lot));
    else
        for (const Row& row : rows)
            m_paragraphs.addHeading(row);
}

void LotFinder::add(Lot lot) {
    if (std::string heading = m_paragraphs.takeTitle(); lot.grid.title.empty())
        lot.grid.title = std::move(heading);
    m_found.push_back(std::move(lot));
}

} // namespace bw::sliding
