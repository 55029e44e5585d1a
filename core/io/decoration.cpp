#include "core/io/decoration.h"

#include "core/io/pasted_rows.h"
#include "core/io/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace bw {
namespace {

/// In lines, and in a line's characters. More is a program's output, which has no decoration.
constexpr qsizetype longestPost = 500;

/// Stands for a line that is taken out: every reader passes over a table's rule.
constexpr QLatin1String leftOut("+---+");

bool isRule(const QString& line) {
    static const QRegularExpression rule(R"(^[\s+]*[-=_][-+=_\s]*$)");
    return line.contains(rule);
}

/// Column labels at `top`, set in over rows that each begin with their own.
void dropRulers(QStringList& lines, qsizetype top) {
    static const QRegularExpression gaps(R"([\s|,;])");
    static const QRegularExpression label(R"(^[\s|]*(\w)(?::|,|\t|(?=[ |])))");
    const auto countsUp = [](const QString& labels) {
        return labels.size() > 1 &&
               std::ranges::any_of(
                   std::array{u"0123456789", u"123456789", u"abcdefghi"},
                   [&](QStringView all) { return all.startsWith(labels, Qt::CaseInsensitive); });
    };
    const QString columns = QString(lines[top]).remove(gaps);
    if (!countsUp(columns))
        return;
    QStringList bare = lines;
    QString rows;
    qsizetype at = top + 1;
    for (; at < lines.size(); ++at) {
        const QRegularExpressionMatch row = label.match(lines[at]);
        if (row.hasMatch() && row.capturedStart(1) < lines[top].indexOf(columns[0])) {
            rows += row.captured(1);
            bare[at].remove(0, row.capturedEnd());
        } else if (!isRule(lines[at])) {
            break;
        }
    }
    bare[top] = leftOut;
    if (lines.value(at) == lines[top])
        bare[at] = leftOut;
    if (countsUp(rows))
        lines = bare;
}

/// Bars at both sides of the rows from `top` on, and rules above and below. A gap in the right side is an
/// exit.
void dropFrame(QStringList& lines, qsizetype top) {
    static const QRegularExpression framed(
        R"(^\s*\|([^|]*?)(\|\s*|\s+([=-]*>|<[-=]|[→←]).*|\|\s*[^\s|][^|]* .*)?$)");
    QStringList rows;
    qsizetype width = 0;
    int closed = 0;
    for (QRegularExpressionMatch row; (row = framed.match(lines.value(top + rows.size()))).hasMatch();) {
        rows << row.captured(1);
        width = std::max(width, rows.back().size());
        closed += int(row.captured(2).startsWith(u'|'));
    }
    if (closed < 2)
        return;
    for (qsizetype i = 0; i < rows.size(); ++i)
        lines[top + i] = rows[i].leftJustified(width);
    for (const qsizetype at : {top - 1, top + rows.size()})
        if (isRule(lines.value(at)))
            lines[at] = leftOut;
}

/// Three or more rows of one length from `top` on, with a blank line after each.
void dropDoubleSpacing(QStringList& lines, qsizetype top) {
    const auto isBlank = [&](qsizetype at) { return lines.value(at).trimmed().isEmpty(); };
    qsizetype end = top;
    while (!isBlank(end) && isBlank(end + 1) && lines[end].size() == lines[top].size())
        end += 2;
    if (end - top >= 6 && (isBlank(top - 1) || lines[top - 1].size() != lines[top].size()))
        for (qsizetype at = top + 1; at < end - 1; at += 2)
            lines[at] = leftOut;
}

/// A list that opens at `top` and has a line for each cell, as JSON is printed.
void joinCells(QStringList& lines, qsizetype top) {
    static const QRegularExpression cell(R"(^\s*(-?\d+|"[^"]?"),?\s*$)");
    qsizetype end = top + 1;
    while (lines[top].endsWith(u'[') && lines.value(end).contains(cell))
        ++end;
    if (end > top + 2 && lines.value(end).trimmed().startsWith(u']'))
        for (qsizetype at = top + 1; at <= end; ++at)
            lines[top] += std::exchange(lines[at], leftOut).trimmed();
}

} // namespace

std::optional<std::string> withoutDecoration(std::string_view text) {
    static const QRegularExpression commentMargin(R"(^\s*(/\*+|\*+/|\*(?= |$)))");
    static const QRegularExpression tuple(R"(\((\d+(?:, ?\d+){2,})\))");
    const QStringList typed = QString::fromUtf8(text).split(u'\n');
    if (typed.size() > longestPost || std::ranges::max(typed, {}, &QString::size).size() > longestPost)
        return std::nullopt;
    const QStringList plain = QString::fromStdString(withPlainMarks(text)).split(u'\n');
    QStringList lines = plain;
    if (trimmed(text).starts_with("/*") && text.find("*/") + 2 == trimmedEnd(text).size())
        lines.replaceInStrings(commentMargin, {});
    lines.replaceInStrings(tuple, "[\\1]");
    for (const auto drop : {dropDoubleSpacing, dropRulers, dropFrame, joinCells})
        for (qsizetype top = 0; top < lines.size(); ++top)
            drop(lines, top);
    if (lines == plain)
        return std::nullopt;
    for (qsizetype at = 0; at < lines.size(); ++at)
        if (lines[at] == plain[at])
            lines[at] = typed[at];
    return lines.join(u'\n').toStdString();
}

} // namespace bw
