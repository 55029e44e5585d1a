#pragma once

#include <QCoreApplication>
#include <QHash>
#include <QStringList>

#include <optional>

namespace bw::cli {

/// The translation context of the command line: `Cli::tr("...")`.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Ends the program with exit code 2 and a pointer to `--help`.
struct UsageError {
    QString text;
};

struct Option {
    QString name;      ///< Without the dashes.
    QString valueName; ///< Empty for a flag.
    QString help;
    QString shortName;
};

using Options = QList<Option>;

/// What follows a command's name. A value of the wrong sort throws UsageError when it is asked for.
class Arguments {
public:
    Arguments(const QStringList& words, const Options& options);

    /// "-" is standard input, and the only file when none is named.
    QStringList files() const { return m_files.isEmpty() ? QStringList(QStringLiteral("-")) : m_files; }
    const QStringList& namedFiles() const { return m_files; }

    bool has(const char* option) const { return m_values.contains(QLatin1String(option)); }
    /// Empty if not given.
    QString text(const char* option) const { return m_values.value(QLatin1String(option)); }
    std::optional<std::int64_t> integer(const char* option, std::int64_t least, std::int64_t most) const;
    std::optional<double> positiveNumber(const char* option) const;
    /// The index among `choices`, in any letter case.
    std::optional<std::size_t> choice(const char* option, const QStringList& choices) const;
    void forbidTogether(const char* option, const char* other) const;

private:
    QStringList m_files;
    QHash<QString, QString> m_values;
};

/// " Did you mean ...?" if one of the known words is close, or else nothing.
QString suggestionFor(const QString& word, const QStringList& known);

} // namespace bw::cli
