#pragma once

#include <QRegularExpression>

#include <string>
#include <vector>

namespace bw {

/// A regular expression for a line of UTF-8. A line longer than `longest` is a board's row, and never
/// matches.
class Pattern {
public:
    explicit Pattern(const char* expression, std::size_t longest = 2048)
        : m_expression(QString::fromUtf8(expression)), m_longest(longest) {}

    /// The match, and then what each group took. None if there is no match.
    std::vector<std::string> partsOf(std::string_view line) const {
        if (line.size() > m_longest)
            return {};
        const QRegularExpressionMatch match = m_expression.match(QString::fromUtf8(line));
        std::vector<std::string> parts;
        for (int group = 0; match.hasMatch() && group <= m_expression.captureCount(); ++group)
            parts.push_back(match.capturedLength(group) > 0 ? match.captured(group).toStdString() : "");
        return parts;
    }
    bool isIn(std::string_view line) const {
        return line.size() <= m_longest && m_expression.match(QString::fromUtf8(line)).hasMatch();
    }

private:
    QRegularExpression m_expression;
    std::size_t m_longest;
};

} // namespace bw
