#include "app/cli/help.h"
#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "core/io/wording.h"

#include <QLocale>

namespace bw::cli {
namespace {

std::vector<Command> allCommands() {
    std::vector<Command> commands{solveCommand(), convertCommand()};
    for (Command& command : designCommands())
        commands.push_back(std::move(command));
    commands.push_back(renderCommand());
    return commands;
}

const Command& commandNamed(const QString& name, const std::vector<Command>& commands) {
    QStringList names;
    for (const Command& command : commands) {
        if (command.name == name)
            return command;
        names << command.name;
    }
    throw UsageError{Cli::tr("There is no command \"%1\".").arg(name) + suggestionFor(name, names)};
}

void runCommand(const Command& command, const QStringList& words, Console& console) {
    const Arguments arguments(words, command.options + Options{helpOption()});
    if (arguments.has("help")) {
        console.print(helpFor(command));
        return;
    }
    if (command.files == Files::None && !arguments.namedFiles().isEmpty())
        throw UsageError{
            Cli::tr("%1 reads no file, but was given \"%2\".").arg(command.name, arguments.files()[0])};
    if (command.files == Files::One && arguments.namedFiles().size() > 1)
        throw UsageError{Cli::tr("%1 reads only one file.").arg(command.name)};
    imposeLimits(arguments);
    if (admitOutput(arguments, console))
        command.run(arguments, console);
}

int runWords(const QStringList& words) {
    Console console;
    const std::vector<Command> commands = allCommands();
    QString helpCall = QStringLiteral("blockwright-cli");
    const auto refuseUsage = [&](const QString& text) {
        console.tell(text);
        console.tell(Cli::tr("See: %1 --help").arg(helpCall));
        console.raise(Outcome::BadInput);
    };
    try {
        const QString first = words.value(0);
        if (words.isEmpty())
            throw UsageError{Cli::tr("Name a command, such as solve.")};
        if (first == u"--version") {
            console.print(QStringLiteral("blockwright-cli " BLOCKWRIGHT_VERSION));
        } else if (first == u"--help" || first == u"-h" || first == u"help") {
            console.print(words.size() > 1 ? helpFor(commandNamed(words[1], commands)) : overview(commands));
        } else {
            const Command& command = commandNamed(first, commands);
            helpCall += u' ' + command.name;
            runCommand(command, words.mid(1), console);
        }
    } catch (const UsageError& mistake) {
        refuseUsage(mistake.text);
    } catch (const Refusal& refusal) {
        refuseUsage(worded(refusal.diagnostic.message));
    } catch (const std::bad_alloc&) {
        console.tell(Cli::tr("There is not enough memory for this. If --memory is given, raise it."));
        console.raise(Outcome::Limit);
    }
    return console.exitCode();
}

} // namespace
} // namespace bw::cli

int main(int argc, char** argv) {
    const bool paints = argc > 1 && std::string_view(argv[1]) == "render";
    const std::unique_ptr<QCoreApplication> application =
        paints ? bw::cli::paintingApplication(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    bw::installTranslation(QLocale::system());
    return bw::cli::runWords(QCoreApplication::arguments().mid(1));
}
