#include "app/cli/help.h"

namespace bw::cli {
namespace {

/// A term, and its explanation wrapped beside it.
QStringList termLines(const QString& term, const QString& explanation, qsizetype indent) {
    constexpr qsizetype width = 80;
    QStringList lines((QStringLiteral("  ") + term).leftJustified(indent));
    for (const QString& word : explanation.split(u' ')) {
        if (lines.back().size() > indent && lines.back().size() + word.size() >= width)
            lines << QString(indent, u' ');
        lines.back() += u' ' + word;
    }
    return lines;
}

QString fileNote() {
    return Cli::tr("FILE may be in any supported format; - or no file means standard input.");
}

} // namespace

Option helpOption() {
    return {"help", {}, Cli::tr("Show this help."), "h"};
}

QStringList overview(const std::vector<Command>& commands) {
    constexpr qsizetype indent = 12;
    QStringList lines{Cli::tr("Solves, checks and designs rolling-block and sliding-block puzzles."),
                      {},
                      Cli::tr("Usage: %1").arg("blockwright-cli COMMAND [OPTION...] [FILE...]"),
                      {}};
    for (const Command& command : commands)
        lines << termLines(command.name, command.summary, indent);
    lines << termLines("--help", Cli::tr("Show this help, or after a command, its options."), indent);
    lines << termLines("--version", Cli::tr("Show the version."), indent);
    lines << QString() << fileNote() << QString() << Cli::tr("Exit codes:");
    lines << termLines("0", Cli::tr("Done. A proof that there is no solution is an answer."), 4);
    lines << termLines("1", Cli::tr("A claim does not hold, or a program answers wrongly."), 4);
    lines << termLines("2", Cli::tr("Bad usage or input, or a file could not be written."), 4);
    lines << termLines("3", Cli::tr("A time or memory limit came before the answer."), 4);
    return lines;
}

QStringList helpFor(const Command& command) {
    constexpr std::array operands{"", " [FILE]", " [FILE...]", " -- PROGRAM [ARGUMENT...]"};
    const QString usage =
        "blockwright-cli " + command.name + " [OPTION...]" + operands[std::size_t(command.files)];
    QStringList lines{command.summary, {}, Cli::tr("Usage: %1").arg(usage), {}};
    for (const Option& option : command.options + Options{helpOption()}) {
        const QString shortName = option.shortName.isEmpty() ? QString() : u'-' + option.shortName + ", ";
        lines << termLines(shortName + "--" + option.name + u' ' + option.valueName, option.help, 22);
    }
    if (command.files == Files::One || command.files == Files::Many)
        lines << QString() << fileNote();
    return lines;
}

} // namespace bw::cli
