#include "core/io/rows.h"

#include "core/file/text.h"
#include "core/io/code_line.h"
#include "core/io/headings.h"
#include "core/io/pattern.h"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace bw {
namespace {

using Kind = Row::Kind;

bool isWord(std::string_view letters) {
    std::bitset<128> seen;
    for (const char letter : letters)
        seen.set(std::size_t(letter));
    const bool isCapitals = letters == upperCased(letters);
    return letters.find_first_of("aeiouyAEIOUY") != std::string_view::npos &&
           seen.count() * 5 > letters.size() * 3 && (!isCapitals || letters.size() > 4);
}

/// Words beyond doubt. Any others are told from rows by their neighbours.
bool isPhrase(std::string_view text) {
    static const Pattern heading(
        R"(^\W*((?i)start|goal|target|第.{1,3}[关關].*|#\d+)\W*$|\p{L}.*:(?!\S*$)|\p{L}\s*:$|)"
        R"(^\W*[A-Za-z]{3,}[ #_-]+\d+\W*$|^[^#|]*\b[A-Z][a-z]{3,}[ ,.!?].*\w|(\b[a-z]{2,} ){3})");
    const Fields words = wordsOf(text, " \t,;|");
    return heading.isIn(text) && !looksLikeData(text) && std::ranges::adjacent_find(words) == words.end() &&
           (words.size() < 3 || hasWord(text) || holds(text, ':'));
}

bool labelsBoard(std::string_view label, std::string_view rest) {
    return (looksLikeData(rest) || announcesGoal(label)) && !hasWord(rest) &&
           rest.find_first_of("0123456789.") != std::string_view::npos;
}

/// The rows of a line that has them all, set apart by slashes or semicolons; or else none.
Fields rowsInLine(std::string_view text) {
    const Fields parts = wordsOf(trimmed(text), holds(text, '/') ? "/" : ";");
    const auto widthOf = [](std::string_view part) { return wordsOf(part, " \t,").size(); };
    const auto isLikeFirst = [&](std::string_view part) {
        return widthOf(parts[0]) > 1
                   ? widthOf(part) == widthOf(parts[0])
                   : holds(text, '/') && part.size() > 1 && characterCount(part) == characterCount(parts[0]);
    };
    return parts.size() > 1 && std::ranges::all_of(parts, isLikeFirst) ? parts : Fields();
}

} // namespace

Fields charactersIn(std::string_view text, std::size_t most) {
    Fields marks;
    marks.reserve(std::min(text.size(), most));
    for (std::size_t at = 0; at < text.size() && marks.size() < most;) {
        const std::string_view mark = characterAt(text, at);
        at += mark.size();
        marks.push_back(mark == " " || mark == wideSpace ? "" : mark);
    }
    return marks;
}

std::optional<int> numberOf(std::string_view field) {
    auto value = double(wholeNumber(field).value_or(SIZE_MAX));
    // A spreadsheet may write 2 as 2.0 or as 2E+00.
    if (bool isNumber = false; (field.ends_with(".0") || holds(field, "E+")) && isDigit(char32_t(field[0])))
        if (const double written = QByteArrayView(field).toDouble(&isNumber); isNumber)
            value = written;
    return value < 1e5 && value == std::floor(value) ? std::optional(int(value)) : std::nullopt;
}

bool hasWord(std::string_view text, std::size_t least) {
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        if (!isLetter(char32_t(text[at])))
            continue;
        const auto continues = at + 1 < text.size() && isUpper(char32_t(text[at + 1])) ? isUpper : isLower;
        for (end = at + 1; end < text.size() && continues(char32_t(text[end]));)
            ++end;
        if (end - at >= least && isWord(text.substr(at, end - at)))
            return true;
    }
    return false;
}

bool looksLikeData(std::string_view text) {
    const Fields words = wordsOf(text, " \t,;|");
    const auto isDatum = [](std::string_view word) {
        return characterCount(word) == 1 || consistsOf(word, "-0123456789");
    };
    const auto data = std::size_t(std::ranges::count_if(words, isDatum));
    return (words.size() > 2 && data * 2 > words.size()) ||
           (data > 2 && wordsOf(text, separators).size() > 3);
}

Fields Row::cells() const {
    // A tab at either end is layout, and so is a comma after the row.
    return cut == Cut::Characters ? charactersIn(trimmedEnd(trimmed(text, "\t"), ",;"), mostRows) : fields();
}

Fields Row::fields() const {
    Fields fields;
    if (cut == Cut::Separators ||
        (cut == Cut::Characters &&
         trimmed(text, " \t,;").find_first_of(separators) != std::string_view::npos))
        for (std::size_t at = 0, end = 0; at <= text.size() && fields.size() < mostRows; at = end + 1) {
            end = std::min(text.find_first_of(separators, at), text.size());
            fields.push_back(trimmed(std::string_view(text).substr(at, end - at)));
        }
    else
        fields = wordsOf(text, " \t,;", mostRows);
    std::ranges::replace(fields, wideSpace, std::string_view());
    return fields;
}

std::vector<int> Row::numbers() const {
    std::vector<int> numbers;
    const std::string plain = replaced(text, "×", "x");
    for (std::string_view word : wordsOf(plain, plain.size() < 10 ? " \t,;|xX*" : " \t,;|", mostRows)) {
        const std::optional<int> number = numberOf(word);
        if (!number)
            return {};
        numbers.push_back(*number);
    }
    return numbers.size() == 2 || plain.find_first_of("xX*") == std::string::npos ? numbers
                                                                                  : std::vector<int>();
}

const Row* Rows::peek(std::size_t ahead) {
    while (m_rows.size() <= ahead && !m_rest.empty())
        readLine();
    return ahead < m_rows.size() ? &m_rows[ahead] : nullptr;
}

Row Rows::take() {
    peek();
    Row row = std::move(m_rows.front());
    m_rows.pop_front();
    return row;
}

void Rows::add(Kind kind, std::string_view text, bool isExact) {
    m_rows.push_back({kind, std::string(text), m_line, isExact});
}

void Rows::readLine() {
    const std::string_view typed = takeLine(m_rest);
    ++m_line;
    std::string line = withPlainMarks(typed);
    while (line.starts_with("> ") || line == ">")
        line.erase(0, 2);
    // A spreadsheet doubles the quotes within a field. An empty first field keeps its own, or it would be
    // lost.
    if (m_blockQuote.empty() && holds(line, ",\"") && holds(line, "\"\"") &&
        line.find_first_of("[{(=") == std::string::npos) {
        const std::size_t kept = line.starts_with("\"\",") && !consistsOf(line, "\", ") ? 2 : 0;
        line = line.substr(0, kept) + replaced(line.substr(kept), "\"\"", "");
    }
    const std::string bare(trimmed(line));
    const bool imports = m_inImports || bare.starts_with("import ") || bare.starts_with("#include");
    m_inImports = imports && (m_inImports ? !bare.ends_with(')') : bare.ends_with('('));
    // The line under a Markdown table's first row, or between the rows of a drawn one.
    const bool isTableRule = consistsOf(bare, "|-=: ") && holds(bare, "--") && bare.starts_with('|');

    const std::size_t before = m_rows.size();
    if (without(replaced(bare, wideSpace, ""), " \t,;").empty())
        add(Kind::Blank, line);
    else if (imports || bare.starts_with("```") || bare.starts_with("~~~") || bare.ends_with("code]"))
        add(Kind::Break);
    else if ((!isTableRule || std::ranges::count(bare, '|') <= 2) && !readBlockString(line) &&
             !readComment(line) && !readCode(line))
        readPlain(line);
    if (m_rows.size() == before + 1 && m_rows.back().text == line)
        m_rows.back().typed = typed;
}

bool Rows::readComment(std::string& line) {
    static const Pattern whole(
        R"((*UCP)^\s*(?|//+(.*)|/\*+(.*?)\*+/\s*$|#+(?=[^#]*\p{L}{2})( \w[^#]*|[^#]*\p{L}{4}[^#]*)$))");
    static const Pattern inBlock(R"(^(?:\s*(?:/\*+|\*+/|\*(?= |$)))?(.*?)(?:\*/|$))", SIZE_MAX);
    static const Pattern trailing(R"(^(?|(.*?)\s/[/*].*|([\d\s]+)#[^#]*\p{L}[^#]*|(.*[,\]}])\s+# .*)$)");
    static const Pattern afterBoard(R"(^(?:\D*?\d){9}[^#/]*(?:#|//)(\D{2,16})$)");
    if (line.find_first_of("/#*") == std::string::npos)
        return false;
    if (const auto comment = whole.partsOf(line); !comment.empty()) {
        add(Kind::Comment, trimmed(comment[1]));
        return true;
    }
    // A comment after a whole board may be its heading.
    if (const auto after = afterBoard.partsOf(line); !after.empty() && captionOf(after[1]) == Caption::Goal)
        add(Kind::Name, after[1]);
    // A board may be drawn in a comment of several lines.
    const bool isInBlock = m_inComment || trimmed(line).starts_with("/*");
    m_inComment = isInBlock && !holds(line, "*/");
    if (const auto rest = (isInBlock ? inBlock : trailing).partsOf(line); !rest.empty())
        line = rest[1];
    if (trimmed(line).empty())
        add(Kind::Break);
    return trimmed(line).empty();
}

bool Rows::readBlockString(std::string_view line) {
    for (const std::string_view quote : {R"(""")", "'''", "`"})
        if (const std::size_t start = line.find(quote);
            m_blockQuote.empty() && start != std::string_view::npos) {
            // A lone backtick opens a string only where code would have one.
            const std::string_view lead = trimmed(line.substr(0, start));
            if (quote.size() == 1 && !lead.empty() && !holds("=(", lead.back()))
                continue;
            m_blockQuote = quote;
            add(Kind::Name, lead);
            line.remove_prefix(start + quote.size());
        }
    if (m_blockQuote.empty())
        return false;
    const std::size_t end = line.find(m_blockQuote);
    if (const std::string_view row = trimmedEnd(line.substr(0, end), "\\"); !trimmed(row).empty())
        readPlain(row);
    if (end != std::string_view::npos) {
        m_blockQuote = {};
        add(Kind::Break);
    }
    return true;
}

bool Rows::readCode(std::string line) {
    static const Pattern loneItem(R"(^\s*(-?\d+|"[^"]?"|null),?\s*$)");
    // Printed JSON has a line for each cell.
    int linesJoined = 0;
    for (std::string_view rest = m_rest; line.ends_with('[') || linesJoined > 0; m_rest = rest) {
        const std::string_view next = takeLine(rest);
        const bool isItem = loneItem.isIn(next);
        if (!isItem && (linesJoined == 0 || !trimmed(next).starts_with(']')))
            break;
        line += trimmed(next);
        ++linesJoined;
    }
    const std::vector<Row> parts = partsOfCode(line);
    for (const Row& part : parts)
        if (part.kind == Kind::Marks)
            readPlain(part.text, part.isExact);
        else
            add(part.kind, part.text);
    m_line += linesJoined;
    return !parts.empty();
}

void Rows::readPlain(std::string_view text, bool isExact) {
    static const Pattern sized(R"((?<!\d)(\d+)x(\d+): ?(\d+(?:, ?\d+)+)\s*$)");
    static const Pattern arrow(R"(^(.*[\d._x]|)\s*(?:-+>|=+>|[→↓])\s*(\S*\d.*|)$)");
    static const Pattern labelled(R"(^(\W*\p{L}[^:=]+)[:=](.*?)(?:[\s,;]+(\p{L}{2}[\p{L}_ ]*[:=].*))?$)");
    if (text.find_first_of(":=>\xe2") != std::string_view::npos) {
        if (const auto id = sized.partsOf(text); !id.empty()) {
            add(Kind::Marks, id[2] + ' ' + id[1]); // The width comes first.
            add(Kind::Break);
            return add(Kind::Marks, id[3]);
        }
        if (const auto sides = arrow.partsOf(text); !sides.empty() && sides[1].empty() == sides[2].empty()) {
            readPlain(sides[1]);
            add(Kind::Name, "goal");
            return readPlain(sides[2]);
        }
        if (const auto label = labelled.partsOf(text); !label.empty() && labelsBoard(label[1], label[2])) {
            add(Kind::Words, label[1]);
            readPlain(trimmed(label[2]));
            return readPlain(label[3]);
        }
    }
    if (!isExact && trimmed(text).empty())
        return;
    if (isPhrase(text))
        return add(Kind::Words, text);
    const Fields rows = rowsInLine(text);
    if (rows.empty())
        return add(Kind::Marks, text, isExact);
    add(Kind::Break);
    for (const std::string_view row : rows)
        add(Kind::Marks, row, isExact);
    add(Kind::Break);
}

} // namespace bw
