#include "core/io/attempt.h"

#include "core/file/codec.h"
#include "core/file/json_reader.h"
#include "core/file/json_syntax.h"
#include "core/file/text.h"
#include "core/io/family_formats.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace bw {
namespace {

/// A list of moves, one move, or anything that has them under "moves", such as a line from `solve`.
Moves movesInJson(const Codec& codec, std::string_view text) {
    json::Source source(text);
    const json::Value moves = source.root().find("moves").value_or(source.root());
    const auto read = [&](const json::Value& move) { return codec.readMove(move); };
    return moves.isObject() ? Moves{read(moves)} : moves.each(read);
}

/// The text without what a printed solution has round its moves: the heading, their numbers, and the words
/// that make sentences of them.
QString listedMoves(const QString& text) {
    static const QRegularExpression numbered(R"(^\s*(?:第\d+步:|\d+(?:[.)]\s|,(?=\s*\p{Han})))\s*(.*)$)",
                                             QRegularExpression::MultilineOption);
    static const QRegularExpression laterNumber(R"((?<=[\s,;])\d+\.\s)");
    static const QRegularExpression heading(R"(\A[^\n]*: \d+ [^\n]*\n(?=  ))");
    static const QRegularExpression filler(
        R"( ?\([^()\d]*\)$|\b(Cube at|[Rr]oll|Tile(?= \d+:)) |(?<=\d) 号|处的小方块|,(?= (up|down|left|right)\b|[上下左右]移))",
        QRegularExpression::MultilineOption);
    QStringList lines;
    for (const QRegularExpressionMatch& line : numbered.globalMatch(text))
        lines << line.captured(1);
    return (lines.isEmpty() ? QString(text).remove(heading) : lines.join(u'\n').remove(laterNumber))
        .remove(filler);
}

/// Reads movers and directions from left to right.
class MoveScanner {
public:
    MoveScanner(QString text, std::map<std::string, std::string> names)
        : m_text(std::move(text)), m_names(std::move(names)) {}

    Moves readAll() {
        static const QRegularExpression gap(R"([\s,;.'"\]]*(\[(?!\s*\d))?[\s'"]*)");
        static const QRegularExpression cell(R"([\[(]\s*(\d{1,6})\s*,\s*(\d{1,6})\s*[\])][\s:]*)");
        Moves moves;
        for (take(gap); m_at < m_text.size(); take(gap)) {
            const qsizetype start = m_at;
            Move move;
            if (!m_names.empty())
                move.piece = takeMover();
            else if (const QRegularExpressionMatch cube = take(cell); cube.hasMatch())
                move.from = Cell{cube.captured(1).toInt(), cube.captured(2).toInt()};
            move.path = takePath();
            if (move.path.empty())
                refuse((m_names.empty()
                            ? phrase("not-a-roll", "Move %1 needs U, D, L or R, not \"%2\".")
                            : phrase("not-a-move",
                                     "Move %1 needs a piece and its way, such as A RD, not \"%2\"."))
                           .with(moves.size() + 1, excerpt(m_text.mid(start, 24).toStdString())));
            if (!m_names.empty())
                moves.push_back(std::move(move));
            else
                for (const Direction direction : move.path)
                    moves.push_back({{}, std::exchange(move.from, std::nullopt), {direction}});
        }
        return moves;
    }

private:
    QRegularExpressionMatch take(const QRegularExpression& pattern) {
        QRegularExpressionMatch match = pattern.match(m_text, m_at, QRegularExpression::NormalMatch,
                                                      QRegularExpression::AnchorAtOffsetMatchOption);
        m_at += match.capturedLength();
        return match;
    }

    /// The longest name that has a way after it. Any other word is a piece that the level lacks.
    std::string takeMover() {
        static const QRegularExpression gap(R"([ \t:]*)");
        static const QRegularExpression word(R"(([^\s,;:]+)[ \t:]+)");
        const qsizetype start = m_at;
        // Of two names, one that begins with the other comes later in the map.
        for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
            for (const auto& name : std::views::reverse(m_names)) {
                const QString spelt = QString::fromStdString(withPlainMarks(name.first));
                if (!QStringView(m_text).sliced(start).startsWith(spelt, sensitivity))
                    continue;
                m_at = start + spelt.size();
                // A name that is itself a direction must stand apart, or "LDDRU" would be a move of L.
                if (take(gap).capturedLength() == 0 && spelt.size() == 1 &&
                    QStringView(u"UDLR").contains(spelt, Qt::CaseInsensitive))
                    continue;
                const qsizetype way = m_at;
                const bool hasWay = !takePath().empty();
                m_at = way;
                if (hasWay)
                    return name.second;
            }
        m_at = start;
        const QRegularExpressionMatch unknown = take(word);
        m_at = unknown.hasMatch() ? m_at : m_text.size();
        return unknown.captured(1).toStdString();
    }

    /// Letters, arrows or words, each perhaps with a count. Empty if other letters follow at once.
    std::vector<Direction> takePath() {
        static const QRegularExpression way(
            R"((?i) ?\b(up|down|left|right)\b|[udlr↑↓←→]|向?[上下左右][移滚]?)");
        static const QStringList numerals =
            QStringLiteral("one two three four five six seven eight nine ten 一 两 三 四 五 六 七 八 九 十")
                .split(u' ');
        static const QRegularExpression count("(?:(?<=up|down|left|right) )?(\\d{1,3}(?! [UDLR])|" +
                                              numerals.join(u'|') + ")格?");
        constexpr QStringView signs = u"UDLR↑↓←→上下左右";
        std::vector<Direction> path;
        for (QRegularExpressionMatch match = take(way); match.hasMatch(); match = take(way)) {
            const QChar sign = match.captured().remove(u'向').trimmed().toUpper().front();
            const QString times = take(count).captured(1);
            const qsizetype steps = times.isEmpty()            ? 1
                                    : numerals.contains(times) ? numerals.indexOf(times) % 10 + 1
                                                               : times.toInt();
            path.insert(path.end(), std::size_t(steps),
                        allDirections[std::size_t(signs.indexOf(sign)) % allDirections.size()]);
        }
        return m_at < m_text.size() && m_text[m_at].isLetterOrNumber() ? std::vector<Direction>() : path;
    }

    QString m_text;
    std::map<std::string, std::string> m_names;
    qsizetype m_at = 0;
};

} // namespace

Result<Moves> readAttempt(const Level& level, std::string_view text) {
    const Codec& codec = codecFor(level.kind());
    text = trimmed(json::withoutFence(text));
    try {
        if (trimmed(text, "[ \t\r\n").starts_with('{'))
            return movesInJson(codec, text);
        const QString typed =
            QString::fromStdString(withPlainMarks(text)).remove(u'\r').replace(u'\u3000', u' ');
        return MoveScanner(listedMoves(typed), formatsFor(level.kind()).moverNames(level)).readAll();
    } catch (Refusal& refusal) {
        return std::move(refusal.diagnostic);
    }
}

} // namespace bw
