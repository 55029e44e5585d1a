#include "app/cli/output.h"

#include "core/io/pack_file.h"

#include <QFileInfo>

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

void forbidReplacingInput(const Arguments& arguments) {
    const QString input = arguments.files().front();
    const QFileInfo output(arguments.text("output"));
    if (input != u'-' && !writesToStandardOutput(arguments) && output.exists() && QFileInfo(input) == output)
        throw UsageError{
            Cli::tr("The output would replace the input with something else. Name another file.")};
}

bool writeOutput(const Arguments& arguments, Console& console, std::string_view bytes) {
    if (writesToStandardOutput(arguments)) {
        console.write(bytes);
        return !console.isBroken();
    }
    const std::optional<Diagnostic> failure = saveFile(arguments.text("output"), bytes);
    if (failure)
        console.fail(*failure, arguments.text("output"));
    return !failure;
}

void printWritten(const Arguments& arguments, Console& console, std::span<const InputLevel> levels) {
    if (arguments.has("json") && !writesToStandardOutput(arguments))
        for (const InputLevel& input : levels)
            console.print(input.jsonLine().addText("output", arguments.text("output").toStdString()));
}

} // namespace bw::cli
