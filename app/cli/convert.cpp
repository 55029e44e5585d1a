#include "app/cli/output.h"
#include "core/io/pack_file.h"

namespace bw::cli {
namespace {

bool hasMoreThanPlay(const InputLevel& input) {
    Annotations rest = input.level->annotations;
    rest.description.title.clear();
    rest.par = {};
    return rest != Annotations();
}

void runConvert(const Arguments& arguments, Console& console) {
    const std::string target =
        arguments.has("to") ? formatNamedBy(arguments, "to") : std::string(levelFileFormat);
    const std::optional<InputPack> input = readWholePack(arguments, console);
    const auto isFaulty = [&](const InputLevel& level) { return !admitUnfinished(level, console); };
    // A file that lacked a level, or had a guess for one, could be taken for the whole pack.
    if (!input || std::ranges::count_if(input->levels, isFaulty) > 0)
        return;
    if (target != levelFileFormat || input->file.format != levelFileFormat || arguments.has("level"))
        forbidReplacingInput(arguments);

    const QString& file = input->levels.front().file;
    const Result<std::string> text = writePackAs(input->pack(), target);
    if (!text) {
        Diagnostic failure = text.failure();
        failure.place.level = input->levels[std::size_t(std::max(failure.place.level, 1) - 1)].number;
        console.fail(failure, file);
        return;
    }
    if (target != levelFileFormat && std::ranges::any_of(input->levels, hasMoreThanPlay))
        console.tell(
            problem(Severity::Warning,
                    phrase("annotations-left-out", "The format \"%1\" holds the puzzle, but not its author, "
                                                   "notes, solution, intents or other such keys.")
                        .with(target)),
            file);
    if (writeOutput(arguments, console, *text))
        printWritten(arguments, console, input->levels);
}

} // namespace

Command convertCommand() {
    const Options own{
        outputOption(Cli::tr("Write to this file. By default, to standard output.")),
        {"to", "FORMAT", Cli::tr("Write this format, if it can hold the levels. By default, json.")},
        jsonOption()};
    return {"convert", Cli::tr("Write levels as a level file, or in another format."), Files::One,
            own + inputOptions(), runConvert};
}

} // namespace bw::cli
