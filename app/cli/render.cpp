#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "core/io/wording.h"
#include "editor/render/export/export.h"
#include "editor/render/export/page.h"

#include <QGuiApplication>
#include <QOperatingSystemVersion>

namespace bw::cli {
namespace {

ExportFormat exportFormatFrom(const Arguments& arguments) {
    const std::optional<ExportFormat> format = exportFormatOf(arguments.text("output"));
    if (!format)
        throw UsageError{
            Cli::tr("render needs -o with a name that ends in .png, .svg, .gif, .pdf, .html or .stl.")};
    return format == ExportFormat::Png && arguments.text("solutions") == u"diagrams" ? ExportFormat::Steps
                                                                                     : *format;
}

ExportOptions exportOptionsFrom(const Arguments& arguments, ExportFormat format) {
    if (format != ExportFormat::Stl && (arguments.has("cell") || arguments.has("clearance")))
        throw UsageError{Cli::tr("--cell and --clearance are for .stl.")};
    if (!holdsPack(format) && format != ExportFormat::Steps && arguments.has("solutions"))
        throw UsageError{Cli::tr("--solutions is for .pdf and .html, and with diagrams for .png.")};
    if (format != ExportFormat::Pdf && (arguments.has("worksheet") || arguments.has("no-lengths")))
        throw UsageError{Cli::tr("--worksheet and --no-lengths are for .pdf.")};
    if (format != ExportFormat::Html && arguments.has("no-hints"))
        throw UsageError{Cli::tr("--no-hints is for .html.")};
    ExportOptions options{.hidesLengths = arguments.has("no-lengths"),
                          .isWorksheet = arguments.has("worksheet"),
                          .hasHints = !arguments.has("no-hints")};
    if (const auto solutions = arguments.choice("solutions", {"none", "moves", "diagrams"}))
        options.solutions = Solutions(*solutions);
    options.toy = {arguments.positiveNumber("cell").value_or(options.toy.cell),
                   arguments.positiveNumber("clearance").value_or(options.toy.clearance)};
    return options;
}

/// False if nothing is left to draw. A pack goes on past a bad level; a booklet says on its page what is
/// wrong.
bool admitForExport(InputPack& input, ExportFormat format, Console& console) {
    std::vector<InputLevel>& levels = input.levels;
    const auto isDraft = [](const InputLevel& level) {
        return level.level && level.level->annotations.isDraft;
    };
    if (std::ranges::all_of(levels, isDraft))
        return true; // For the export to refuse.
    std::erase_if(levels, isDraft);
    if (holdsPack(format)) {
        const auto isValid = [&](const InputLevel& level) { return admit(level, console); };
        const bool anyValid = std::ranges::count_if(levels, isValid) > 0;
        for (InputLevel& level : levels)
            if (level.level && level.blocker() && !firstBlocker(level.level->validate()))
                level.level = nullptr; // Only a guess at what a faulty text meant.
        return anyValid;
    }
    if (levels.size() > 1)
        console.tell(Cli::tr("This shows only level %1. Choose another with --level.").arg(levels[0].number));
    levels.resize(1);
    return format == ExportFormat::Gif || format == ExportFormat::Steps ? admit(levels[0], console)
                                                                        : admitUnfinished(levels[0], console);
}

void runRender(const Arguments& arguments, Console& console) {
    const ExportFormat format = exportFormatFrom(arguments);
    const ExportOptions options = exportOptionsFrom(arguments, format);
    forbidReplacingInput(arguments);
    std::optional<InputPack> input = readWholePack(arguments, console);
    if (!input || !admitForExport(*input, format, console))
        return;

    if (format == ExportFormat::Html && options.hasHints && !canGiveHints())
        console.tell(Cli::tr("This build has no engine for the page, which will have no hints."));
    ExportRequest request{.pack = input->pack(), .options = options};
    request.search = searchOptionsFrom(arguments, console);
    request.onProgress = [&](ExportProgress progress) {
        const bool solving = progress.stage == ExportProgress::Stage::Solving;
        console.showProgress((solving ? Cli::tr("Solving: %1 of %2") : Cli::tr("Painting: %1 of %2"))
                                 .arg(progress.done)
                                 .arg(progress.total));
    };
    const ExportResult result = exportFile(arguments.text("output"), format, request);

    for (const ExportedLevel& exported : result.levels) {
        if (exported.warning)
            console.tell(input->levels[exported.index].heading() + QStringLiteral(": ") +
                         worded(*exported.warning));
        if (!exported.verdict)
            continue;
        const Verdict& verdict = *exported.verdict;
        if (verdict.status != Status::Invalid && (verdict.status != Status::Solved || !verdict.optimal))
            console.tell(input->levels[exported.index].heading() + QStringLiteral(": ") +
                         verdictText(verdict));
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
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QGuiApplication::setDesktopSettingsAware(false); // On Windows this leads to a crash.
    }
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt complains where there is no desktop session, which is just where this is meant to run.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.contains(u"XDG_RUNTIME_DIR"))
                usual(type, context, text);
        });
    return std::make_unique<QGuiApplication>(argc, argv);
}

Command renderCommand() {
    const Options own{
        outputOption(Cli::tr("Write to this file: .png or .svg for the start position, .gif for the "
                             "solution played, .pdf for a booklet of the pack, .html for a page that plays "
                             "it, .stl for a tray and pieces to print.")),
        {"solutions", "FORM",
         Cli::tr("none, moves or diagrams. A booklet has moves and a page none, unless told. With diagrams, "
                 "a .png is one long picture of the steps.")},
        {"worksheet", {}, Cli::tr("Give a booklet a name line, and room for each answer.")},
        {"no-lengths", {}, Cli::tr("Leave out the shortest length beside a booklet's puzzles.")},
        {"no-hints", {}, Cli::tr("Give a page no Hint button.")},
        {"cell", "MM", Cli::tr("The side of a cell in an .stl (default 20).")},
        {"clearance", "MM", Cli::tr("The gap between parts in an .stl (default 0.4).")},
        jsonOption()};
    return {
        "render", Cli::tr("Make a picture, an animation, a booklet, a playable page or a 3D print."),
        Files::One,
        own + inputOptions() +
            searchLimitOptions(Cli::tr(
                "Stop solving each level after this long. Drawing and writing the file are not limited.")),
        runRender};
}

} // namespace bw::cli
