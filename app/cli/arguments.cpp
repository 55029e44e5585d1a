#include "app/cli/arguments.h"

#include "core/io/spelling.h"

#include <QCommandLineParser>
#include <QDir>

#include <cmath>

namespace bw::cli {
namespace {

/// Windows' shells leave wildcards to the program.
QStringList filesNamedBy(const QString& word) {
    const QFileInfo pattern(word);
    const QString name = pattern.fileName();
    if (!(name.contains(u'*') || name.contains(u'?')) || pattern.exists())
        return {word};
    QStringList files = pattern.dir().entryList({name}, QDir::Files, QDir::Name);
    for (QString& file : files)
        file.prepend(word.chopped(name.size()));
    return files.isEmpty() ? QStringList(word) : files;
}

} // namespace

Arguments::Arguments(const QStringList& words, const Options& options) {
    QCommandLineParser parser;
    QStringList known;
    for (const Option& option : options) {
        QStringList names(option.name);
        if (!option.shortName.isEmpty())
            names << option.shortName;
        parser.addOption({names, QString(), option.valueName});
        known << QStringLiteral("--") + option.name;
    }
    if (!parser.parse(QStringList(QCoreApplication::applicationName()) + words)) {
        const QString unknown = parser.unknownOptionNames().value(0);
        if (unknown.isEmpty())
            throw UsageError{parser.errorText()};
        const QString given = QString(unknown.size() > 1 ? 2 : 1, u'-') + unknown;
        throw UsageError{Cli::tr("There is no option %1.").arg(given) + suggestionFor(given, known)};
    }
    for (const QString& word : parser.positionalArguments())
        m_files += filesNamedBy(word);
    for (const Option& option : options)
        if (parser.isSet(option.name))
            m_values[option.name] = option.valueName.isEmpty() ? QString() : parser.value(option.name);
}

std::optional<std::int64_t> Arguments::integer(const char* option, std::int64_t least,
                                               std::int64_t most) const {
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const std::int64_t value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most)
        throw UsageError{
            Cli::tr("--%1 needs a whole number from %2 to %3, not \"%4\".")
                .arg(QLatin1String(option), QString::number(least), QString::number(most), text(option))};
    return value;
}

std::optional<double> Arguments::positiveNumber(const char* option) const {
    if (!has(option))
        return std::nullopt;
    const double value = text(option).toDouble();
    if (!std::isfinite(value) || value <= 0)
        throw UsageError{
            Cli::tr("--%1 needs a number above 0, not \"%2\".").arg(QLatin1String(option), text(option))};
    return value;
}

std::optional<std::size_t> Arguments::choice(const char* option, const QStringList& choices) const {
    if (!has(option))
        return std::nullopt;
    const qsizetype index = choices.indexOf(text(option).toLower());
    if (index < 0)
        throw UsageError{Cli::tr("--%1 needs one of %2, not \"%3\".")
                             .arg(QLatin1String(option), choices.join(QStringLiteral(", ")), text(option))};
    return std::size_t(index);
}

void Arguments::forbidTogether(const char* option, const char* other) const {
    if (has(option) && has(other))
        throw UsageError{
            Cli::tr("--%1 and --%2 do not go together.").arg(QLatin1String(option), QLatin1String(other))};
}

QString suggestionFor(const QString& word, const QStringList& known) {
    std::vector<std::string> words;
    for (const QString& each : known)
        words.push_back(each.toStdString());
    const std::vector<std::string_view> views(words.begin(), words.end());
    const std::optional<std::string_view> meant = closestWord(word.toStdString(), views);
    return meant ? u' ' + Cli::tr("Did you mean %1?").arg(QString::fromStdString(std::string(*meant)))
                 : QString();
}

} // namespace bw::cli
