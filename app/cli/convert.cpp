#include "app/cli/output.h"
#include "core/io/judge_cases.h"
#include "core/io/pack_file.h"
#include "core/io/tiled.h"
#include "editor/render/export/tiled_maps.h"

#include <QFileInfo>

namespace bw::cli {
namespace {

bool hasMoreThanPlay(const InputLevel& input) {
    Annotations rest = input.level->annotations;
    rest.description.title.clear();
    rest.par = {};
    rest.isDraft = false;
    return rest != Annotations();
}

/// Tells a failure with the level's number in its file, which differs after --level.
void tellFailure(Diagnostic failure, const InputPack& input, const QString& file, Console& console) {
    if (failure.place.level > 0 || input.levels.size() == 1)
        failure.place.level = input.levels[std::size_t(std::max(failure.place.level, 1) - 1)].number;
    console.fail(failure, file);
}

/// Maps go into a folder unless -o names a map.
bool namesFolder(const Arguments& arguments) {
    const QString suffix = QFileInfo(arguments.text("output")).suffix().toLower();
    return !writesToStandardOutput(arguments) && suffix != u"tmj" && suffix != u"json" &&
           (!QFileInfo::exists(arguments.text("output")) || QFileInfo(arguments.text("output")).isDir());
}

void addTileset(const Arguments& arguments, Console& console) {
    const QFileInfo map(arguments.text("output"));
    if (writesToStandardOutput(arguments) || !map.isFile())
        console.tell(Cli::tr("The map's tileset picture is written only beside a file that -o names."));
    else if (const std::optional<Diagnostic> failure = saveTilesetIn(map.path()))
        console.fail(*failure, map.path());
}

void runConvert(const Arguments& arguments, Console& console) {
    const std::string target =
        arguments.has("to") ? formatNamedBy(arguments, "to") : std::string(levelFileFormat);
    if (arguments.has("border") && target != judgeFormat)
        throw UsageError{Cli::tr("--border needs --to poj.")};
    const std::optional<InputPack> input = readWholePack(arguments, console);
    const auto isFaulty = [&](const InputLevel& level) { return !admitUnfinished(level, console); };
    // A file that lacked a level, or had a guess for one, could be taken for the whole pack.
    if (!input || std::ranges::count_if(input->levels, isFaulty) > 0)
        return;
    if (target != levelFileFormat || input->file.format != levelFileFormat || arguments.has("level"))
        forbidReplacingInput(arguments);

    const bool isMap = target == tiled::formatKey;
    if (isMap && namesFolder(arguments)) {
        if (const std::optional<Diagnostic> failure =
                saveTiledFolder(input->pack(), arguments.text("output")))
            tellFailure(*failure, *input, arguments.text("output"), console);
        else
            printWritten(arguments, console, input->levels);
        return;
    }
    const QString& file = input->levels.front().file;
    const Result<std::string> text =
        arguments.has("border") ? judgeInput(input->pack()) : writePackAs(input->pack(), target);
    if (!text) {
        tellFailure(text.failure(), *input, file, console);
        return;
    }
    if (target != levelFileFormat && !isMap && std::ranges::any_of(input->levels, hasMoreThanPlay))
        console.tell(
            problem(Severity::Warning,
                    phrase("annotations-left-out", "The format \"%1\" holds the puzzle, but not its author, "
                                                   "notes, solution, intents or other such keys.")
                        .with(target)),
            file);
    if (!writeOutput(arguments, console, *text))
        return;
    if (isMap)
        addTileset(arguments, console);
    printWritten(arguments, console, input->levels);
}

} // namespace

Command convertCommand() {
    const Options own{
        outputOption(Cli::tr("Write to this file. By default, to standard output.")),
        {"to", "FORMAT", Cli::tr("Write this format, if it can hold the levels. By default, json.")},
        {"border",
         {},
         Cli::tr("With --to poj, put each map inside the border of # that the judge promises.")},
        jsonOption()};
    return {"convert", Cli::tr("Write levels as a level file, or in another format."), Files::One,
            own + inputOptions(), runConvert};
}

} // namespace bw::cli
