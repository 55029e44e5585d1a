#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace bw::cli {

enum class Files : std::uint8_t { None, One, Many, Program };

struct Command {
    QString name;
    QString summary; ///< One sentence, for `--help`.
    Files files = Files::One;
    Options options;
    /// Prints results and raises the exit code through the console. May throw UsageError.
    void (*run)(const Arguments&, Console&) = nullptr;
};

Command solveCommand();
Command convertCommand();
Command renderCommand();
/// What `render` runs in. It has fonts, and needs no display.
std::unique_ptr<QCoreApplication> paintingApplication(int& argc, char** argv);
/// check, analyze, whatif, harden, repair, generate and compare.
std::vector<Command> designCommands();

} // namespace bw::cli
