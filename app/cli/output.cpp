#include "app/cli/output.h"

#include "core/api/answers.h"
#include "core/file/level_file.h"
#include "core/io/saving.h"
#include "core/io/wording.h"

#include <QFileInfo>

#include <filesystem>

namespace bw::cli {

Option jsonOption() {
    return {"json", {}, Cli::tr("Print one JSON object a line.")};
}

Option outputOption(const QString& help) {
    return {"output", "OUT", help, "o"};
}

bool writesToStandardOutput(const Arguments& arguments) {
    return !arguments.has("output") || arguments.text("output") == u'-';
}

bool writesMaps(const Arguments& arguments) {
    return QStringList{"tiled", "tmx"}.contains(arguments.text("to"), Qt::CaseInsensitive);
}

bool writesFolder(const Arguments& arguments) {
    const QFileInfo output(arguments.text("output"));
    const bool namesMap = QStringList{"tmj", "tmx", "json"}.contains(output.suffix(), Qt::CaseInsensitive);
    return writesMaps(arguments) && !writesToStandardOutput(arguments) &&
           (output.exists() ? output.isDir() : !namesMap);
}

void forbidReplacingInput(const Arguments& arguments) {
    // Standard input may be a file too, which is then found under this name.
    const QString input =
        arguments.files().front() == u'-' ? QStringLiteral("/dev/stdin") : arguments.files().front();
    const QFileInfo output(arguments.text("output"));
    std::error_code missing;
    if (!writesToStandardOutput(arguments) && output.isFile() &&
        std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(), output.filesystemFilePath(),
                                    missing))
        throw UsageError{
            Cli::tr("The output would replace the input with something else. Name another file.")};
}

bool admitOutput(const Arguments& arguments, Console& console) {
    const std::optional<Diagnostic> obstacle = writesToStandardOutput(arguments) || writesFolder(arguments)
                                                   ? std::nullopt
                                                   : obstacleToSaving(arguments.text("output"));
    if (obstacle)
        console.fail(*obstacle, arguments.text("output"));
    return !obstacle;
}

bool writeOutput(const Arguments& arguments, Console& console, std::string_view bytes) {
    if (writesToStandardOutput(arguments)) {
        console.write(bytes);
        return !console.isBroken();
    }
    const std::optional<Diagnostic> failure = saveFile(arguments.text("output"), bytes, OldFile::BackUp);
    if (failure)
        console.fail(*failure, arguments.text("output"));
    return !failure;
}

void printWithMoves(Console& console, const json::Object& before, const Level& level,
                    std::span<const Move> moves) {
    writeWithMoves([&](std::string_view text) { console.write(text); }, before, &level, moves);
}

void printWrappedMoves(const Level& level, const Moves& moves, Console& console) {
    constexpr qsizetype width = 78;
    constexpr qsizetype linesAtOnce = 1000;
    QStringList lines;
    for (const Move& move : moves) {
        const QString text = moveText(level, move) + (&move == &moves.back() ? "" : ",");
        if (lines.isEmpty() || lines.back().size() + text.size() >= width) {
            if (lines.size() == linesAtOnce)
                console.print(std::exchange(lines, {}));
            lines << QStringLiteral(" ");
        }
        lines.back() += u' ' + text;
    }
    console.print(lines);
}

void printWritten(const Arguments& arguments, Console& console, std::span<const InputLevel> levels) {
    if (arguments.has("json") && !writesToStandardOutput(arguments))
        for (const InputLevel& input : levels)
            console.print(input.jsonLine().addText("output", arguments.text("output").toStdString()));
}

} // namespace bw::cli
