#include "core/sliding/io/number_rows.h"

#include "core/io/text.h"
#include "core/sliding/io/formats.h"

#include <QRegularExpression>

namespace bw::sliding {
namespace {

constexpr std::size_t longestTileLine = 8192;

/// Cuts a line at its brackets and slashes; none if it holds anything but numbers and blank marks.
std::vector<NumberRow> rowsOfLine(const QString& body, const Row& line, const std::string& blank) {
    static const QRegularExpression breaks(
        R"([\[\](){}/]|\\n|(?<=\w\s\w);|;(?=\s*\w+[\s,]+\w)|(?<=["'])\s*,\s*(?=["']\w{3}))");
    static const QRegularExpression gaps(R"([\s,;|"']+)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression cell(
        R"(^(\d*[-xX_.*?@#空口□]?\d*|[a-fA-F]|[A-F]{4}|(?=.*\d)([\da-fA-F_x]{4}|[\da-fA-F_x]{16})|_+|-+|None|null|-1)$)");
    std::vector<NumberRow> rows;
    for (const QString& part : body.split(breaks)) {
        NumberRow row{{line.kind, part.toStdString(), line.line, line.typed}};
        for (const QString& word : part.split(gaps, Qt::SkipEmptyParts)) {
            if (!word.contains(cell) && word.toStdString() != blank)
                return {};
            row.numbers.push_back(word.toStdString());
        }
        if (!row.numbers.empty())
            rows.push_back(std::move(row));
    }
    return rows;
}

/// The words of a line; of a declaration, only the name.
std::string headingIn(const QString& text) {
    static const QRegularExpression declared(R"((\w+)(?:\[\w*\]|:[^=]*|\s)*=)");
    static const QRegularExpression words(R"(^[^`]*\p{L}|^// )");
    const QRegularExpressionMatch name = declared.match(text);
    const std::string heading = (name.hasMatch() ? name.captured(1) : text).toStdString();
    return std::string(text.contains(words) ? trimmed(heading, " \t#/,;:[{(\"") : "");
}

/// A line without its comment, cut before each label that follows numbers, and with a size as two numbers.
QStringList statementsIn(QString line) {
    static const QRegularExpression gameId(R"((\d+)x(\d+): ?(\d+(?:, ?\d+)+))");
    static const QRegularExpression comment(
        R"(^(> )+|(^\s*#(?! *\d+[ ,]+\d)|\s#(?!\s*\d+[ ,]+\d|\s*$)|(?<=\d)#(?= *\p{L})|//).*)");
    static const QRegularExpression ruleOrQuotes(R"(^[\s|+:=-]{4,}[|+]\s*$|^\s*[-=]{5,}\s*$|["'`]{3}\w*)");
    static const QRegularExpression quotedBlank(R"((["']) ?\1(?=\s*[,\])}]))");
    // Rows of three tiles may have "x" as their blank, so only an equal pair is a size.
    static const QRegularExpression squareSize(R"(^\s*(\d+)\s*[xX×*]\s*\1\s*$)");
    static const QRegularExpression arrow(R"((?<=[\d\])])\s*(-+>|=>|→))");
    static const QRegularExpression remarkOnNine(R"(^\s*([0-8]{9})[\s,;](?!.*\d{9}).*)");
    static const QRegularExpression nextLabel(R"((?<=["\d\])])[\s,;]+(?="?\p{L}{2}[\p{L}_ ]*"?\s*[:=]))");
    if (const QRegularExpressionMatch id = gameId.match(line); id.hasMatch())
        return {id.captured(2) + u' ' + id.captured(1) + u'/' + id.captured(3)};
    line.remove(comment).remove(ruleOrQuotes).replace(quotedBlank, "_").replace(squareSize, "\\1");
    return line.replace(arrow, " goal:").replace(remarkOnNine, "\\1").split(nextLabel);
}

/// A line with a slip in it, which must not be passed over as words: it is as wide as the row above.
std::vector<NumberRow> slipBelow(const NumberRow& above, const QString& statement, const Row& line) {
    const std::string text = statement.toStdString();
    const std::vector<std::string_view> words = wordsOf(text, " \t,;|");
    NumberRow row{{line.kind, text, line.line, line.typed}, {words.begin(), words.end()}};
    const bool fits = above.source.line + 1 == line.line && row.numbers.size() == above.numbers.size() &&
                      row.unpacked().size() <= above.unpacked().size() + words.size() - 1 &&
                      text.find_first_of("0123456789") != std::string::npos;
    return fits ? std::vector{row} : std::vector<NumberRow>();
}

} // namespace

Numbers NumberRow::unpacked() const {
    const std::string_view text = trimmed(source.text);
    return charactersOf(text.size() == 9 && numbers.size() == 2 ? replaced(text, " ", "_")
                                                                : joined(numbers, ""));
}

std::vector<NumberRow> numberRowsOf(std::string_view text, const std::string& blank, int lastLine) {
    static const QRegularExpression labelled(
        R"(^(.*[=:]\s*(?:[\w. ]+(?=[\[({]))?|[\w. ]*[A-Za-z](?=\s*[\[({]))(.*?)(?:(?<=[\])}])[^\[\](){}]*)?$)");
    std::vector<NumberRow> rows;
    std::string heading;
    bool gap = true;
    for (int number = 1; !text.empty() && number <= lastLine; ++number) {
        const Row line{Row::Kind::Plain, {}, number, takeLine(text)};
        const QString whole = QString::fromStdString(withPlainMarks(line.typed.substr(0, longestTileLine)));
        for (const QString& body : statementsIn(whole)) {
            const QRegularExpressionMatch label = labelled.match(body);
            std::vector<NumberRow> found =
                rowsOfLine(label.hasMatch() ? label.captured(2) : body, line, blank);
            if (found.empty() && !label.hasMatch() && !rows.empty())
                found = slipBelow(rows.back(), body, line);
            const bool isLabelled = label.hasMatch() && (!found.empty() || label.captured(2).size() < 3);
            const std::string words =
                isLabelled || found.empty() ? headingIn(isLabelled ? label.captured(1) : whole) : "";
            heading = words.empty() ? heading : words;
            // A remark or a table's rule may stand between the rows of one board.
            const bool isAside =
                body.trimmed().isEmpty() && !whole.trimmed().isEmpty() && !whole.contains(u'`');
            gap = gap || body.contains(u"[[") ||
                  (!isAside && (!words.empty() || found.empty() || found.size() > 2));
            for (NumberRow& row : found) {
                row.followsGap = std::exchange(gap, false);
                row.heading = std::exchange(heading, {});
                rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

} // namespace bw::sliding
