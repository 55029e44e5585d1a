#include "app/cli/arguments.h"

#include "core/file/spelling.h"

#include <QCommandLineParser>
#include <QDir>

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

Arguments::Arguments(const QStringList& words, const Options& options) : OptionValues("--") {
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
    m_operands = parser.positionalArguments();
    for (const QString& word : m_operands)
        m_files += filesNamedBy(word);
    for (const Option& option : options)
        if (parser.isSet(option.name))
            set(option.name.toStdString(),
                option.valueName.isEmpty() ? std::string() : parser.value(option.name).toStdString());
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
