#include "core/io/wording.h"

#include "core/io/codec.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QStringList>
#include <QTranslator>

namespace bw {
namespace {

bool actsOnTerminal(QChar character) {
    const char16_t code = character.unicode();
    const bool reordersText = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return reordersText || character.category() == QChar::Other_Control;
}

} // namespace

QString worded(const Message& message) {
    const QString pattern = QCoreApplication::translate(message.code, message.pattern);
    return QString::fromStdString(message.filled(pattern.toStdString()));
}

QString worded(const Diagnostic& diagnostic, const QString& file) {
    const Place& place = diagnostic.place;
    QStringList parts;
    if (!file.isEmpty())
        parts << file;
    if (place.level > 0)
        parts << worded(phrase("place-level", "level %1").with(place.level));
    if (place.line > 0)
        parts << worded(phrase("place-line", "line %1").with(place.line));
    if (place.column > 0)
        parts << worded(phrase("place-column", "column %1").with(place.column));
    const QString text = worded(diagnostic.message);
    return parts.isEmpty() ? text : parts.join(QStringLiteral(", ")) + QStringLiteral(": ") + text;
}

QString moveText(const Level& level, const Move& move) {
    return QString::fromStdString(codecFor(level.kind()).moveText(level, move));
}

QString lengthText(Length length, Metric metric) {
    const bool one = length == 1;
    if (metric == Metric::Slide)
        return worded(one ? phrase("one-slide", "1 slide") : phrase("slides", "%1 slides").with(length));
    if (metric == Metric::Step)
        return worded(one ? phrase("one-step", "1 step") : phrase("steps", "%1 steps").with(length));
    return worded(one ? phrase("one-move", "1 move") : phrase("moves", "%1 moves").with(length));
}

QString solutionText(const Level& level, std::span<const Move> moves, Metric metric) {
    QStringList lines;
    if (const std::string& title = level.annotations.description.title; !title.empty())
        lines << QString::fromStdString(title);
    lines << lengthText(Length(moves.size()), metric);
    const qsizetype width = QString::number(moves.size()).size();
    for (std::size_t i = 0; i < moves.size(); ++i)
        lines << QString::number(i + 1).rightJustified(width) + QStringLiteral(". ") +
                     moveText(level, moves[i]);
    return lines.join(u'\n') + u'\n';
}

QString withoutControls(QString text) {
    for (QChar& character : text) {
        if (character == u'\n' || character == u'\t')
            character = u' ';
        else if (actsOnTerminal(character))
            character = QChar::ReplacementCharacter;
    }
    return text;
}

bool installTranslation(const QLocale& locale) {
    static QPointer<QTranslator> installed;
    delete installed.data();
    installed = new QTranslator(QCoreApplication::instance());
    // Left to itself, QTranslator would pass over a first choice of English for a later one that it has.
    if (QLocale(locale.uiLanguages().value(0)).language() == QLocale::English)
        return false;
    return installed->load(locale, QStringLiteral("blockwright"), QStringLiteral("_"),
                           QStringLiteral(":/translations")) &&
           QCoreApplication::installTranslator(installed);
}

} // namespace bw
