#pragma once

#include "core/api/option_values.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace bw::cli {

/// The translation context of the command line: `Cli::tr("...")`.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Ends the program with exit code 2 and a pointer to `--help`, as a Refusal does.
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

/// What follows a command's name.
class Arguments : public OptionValues {
public:
    Arguments(const QStringList& words, const Options& options);

    /// "-" is standard input, and the only file when none is named.
    QStringList files() const { return m_files.isEmpty() ? QStringList(QStringLiteral("-")) : m_files; }
    const QStringList& namedFiles() const { return m_files; }
    /// The same with no wildcards filled in.
    const QStringList& operands() const { return m_operands; }

    /// Empty if not given.
    QString text(const char* option) const { return QString::fromStdString(value(option)); }
    std::optional<std::size_t> choice(const char* option, const std::vector<std::string>& choices) const {
        return OptionValues::choice(option, choices);
    }

private:
    QStringList m_operands;
    QStringList m_files;
};

/// " Did you mean ...?" if one of the known words is close, or else nothing.
QString suggestionFor(const QString& word, const QStringList& known);

} // namespace bw::cli
