#include "core/io/wording.h"

#include "core/io/family_formats.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QRegularExpression>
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
    Message translated{message.code, message.pattern, message.arguments};
    for (std::size_t i = 0; i < message.clauses.size(); ++i)
        if (*message.clauses[i].pattern != '\0')
            translated.arguments[i] = worded(message.clauses[i]).toStdString();
    return QString::fromStdString(translated.filled(pattern.toStdString()));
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
    const QString where = parts.join(worded(phrase("place-separator", ", ")));
    return parts.isEmpty() ? text : worded(phrase("place-and-cause", "%1: %2")).arg(where, text);
}

QString moveText(const Level& level, const Move& move) {
    return QString::fromStdString(formatsFor(level.kind()).moveText(level, move));
}

QString lengthText(Length length, Metric metric) {
    const bool one = length == 1;
    if (metric == Metric::Slide)
        return worded(one ? phrase("one-slide", "1 slide") : phrase("slides", "%1 slides").with(length));
    if (metric == Metric::Step)
        return worded(one ? phrase("one-step", "1 step") : phrase("steps", "%1 steps").with(length));
    return worded(one ? phrase("one-move", "1 move") : phrase("moves", "%1 moves").with(length));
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
    static QPointer<QObject> installed;
    delete installed.data();
    installed = new QObject(QCoreApplication::instance());
    const auto install = [](const QString& catalogue, const QString& folder) {
        auto* translator = new QTranslator(installed);
        return translator->load(catalogue, folder) && QCoreApplication::installTranslator(translator);
    };
    // Left to itself, QTranslator would pass over English for a later choice, and know Chinese by its
    // country.
    for (const QString& choice : locale.uiLanguages()) {
        const QLocale wanted(choice);
        if (wanted.language() == QLocale::English)
            break;
        const QString name = QLocale(wanted.language(), wanted.script()).name();
        if (!install("blockwright_" + name, QStringLiteral(":/translations")))
            continue;
        // A bundle has Qt's own words in one catalogue, and a system in one for each module.
        const QString folder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        if (!install("qt_" + name, folder))
            install("qtbase_" + name, folder);
        return true;
    }
    return false;
}

std::string spokenLanguage() {
    for (const QTranslator* translator : QCoreApplication::instance()->findChildren<QTranslator*>())
        if (!translator->isEmpty())
            return translator->language().section(u'_', 0, 0).toStdString();
    return {};
}

QString sentences(QStringList each) {
    static const QRegularExpression spaceAfterStop(QStringLiteral("(?<=[。！？]) "));
    each.removeAll(QString());
    return each.join(u' ').remove(spaceAfterStop);
}

} // namespace bw
