#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "editor/export/export.h"

#include <QGuiApplication>
#include <QOperatingSystemVersion>

namespace bw::cli {
namespace {

ExportFormat exportFormatFrom(const Arguments& arguments) {
    const std::optional<ExportFormat> format = exportFormatOf(arguments.text("output"));
    if (!format)
        throw UsageError{Cli::tr("render needs -o with a name that ends in .png, .svg, .gif or .pdf.")};
    return *format;
}

/// False if nothing is left to draw. A booklet goes on past a bad level, and says on its page what is wrong.
bool admitForExport(InputPack& input, ExportFormat format, Console& console) {
    std::vector<InputLevel>& levels = input.levels;
    if (format == ExportFormat::Pdf) {
        const auto isValid = [&](const InputLevel& level) { return admit(level, console); };
        const bool anyValid = std::ranges::count_if(levels, isValid) > 0;
        for (InputLevel& level : levels)
            if (level.level && level.blocker() && !firstBlocker(level.level->validate()))
                level.level = nullptr; // Only a guess at what a faulty text meant.
        return anyValid;
    }
    if (levels.size() > 1)
        console.tell(Cli::tr("This shows level 1 of %1. Choose another with --level.").arg(levels.size()));
    levels.resize(1);
    return format == ExportFormat::Gif ? admit(levels[0], console) : admitUnfinished(levels[0], console);
}

void runRender(const Arguments& arguments, Console& console) {
    const ExportFormat format = exportFormatFrom(arguments);
    forbidReplacingInput(arguments);
    searchOptionsFrom(arguments, console); // A bad option is refused before any input is waited for.
    std::optional<InputPack> input = readWholePack(arguments, console);
    if (!input || !admitForExport(*input, format, console))
        return;

    ExportRequest request;
    request.pack = input->pack();
    request.search = searchOptionsFrom(arguments, console);
    request.onProgress = [&](ExportProgress progress) {
        const bool solving = progress.stage == ExportProgress::Stage::Solving;
        console.showProgress((solving ? Cli::tr("Solving: %1 of %2") : Cli::tr("Painting: %1 of %2"))
                                 .arg(progress.done)
                                 .arg(progress.total));
    };
    const ExportResult result = exportFile(arguments.text("output"), format, request);

    for (std::size_t i = 0; i < result.verdicts.size(); ++i) {
        const Verdict& verdict = result.verdicts[i];
        if (verdict.status != Status::Invalid && (verdict.status != Status::Solved || !verdict.optimal))
            console.tell(input->levels[i].heading() + QStringLiteral(": ") + verdictText(verdict));
        if (verdict.status == Status::Limit)
            console.raise(Outcome::Limit);
    }
    if (result.failure)
        console.fail(*result.failure, arguments.text("output"));
    else if (result.written)
        printWritten(arguments, console, input->levels);
}

} // namespace

std::unique_ptr<QCoreApplication> paintingApplication(int& argc, char** argv) {
    // Windows needs no display server, and its offscreen platform has no fonts.
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt complains where there is no desktop session, which is just where this is meant to run.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains(u"XDG_RUNTIME_DIR"))
                usual(type, context, text);
        });
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

Command renderCommand() {
    const Options own{
        outputOption(Cli::tr("Write to this file: .png or .svg for the start position, .gif for the "
                             "solution played, .pdf for a booklet of the pack with its solutions.")),
        jsonOption()};
    return {"render", Cli::tr("Draw a picture, an animation or a printable booklet."), Files::One,
            own + inputOptions() + searchLimitOptions(), runRender};
}

} // namespace bw::cli
