#include "app/cli/design_commands.h"
#include "core/api/requests.h"
#include "core/design/generator.h"
#include "core/io/pack_file.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

/// Those for reading --like. Its size must be the one asked for in any case, so one --size serves both.
Options modelOptions() {
    Options options = inputOptions();
    options.removeIf([](const Option& option) { return option.name == u"size"; });
    return options;
}

/// The level that --like names. Null, with the reason told, if it cannot be read.
LevelPtr modelFrom(const Arguments& arguments, Console& console) {
    QStringList words;
    for (const Option& option : inputOptions())
        if (const QByteArray name = option.name.toLatin1(); arguments.has(name.constData()))
            words << QStringLiteral("--%1=%2").arg(option.name, arguments.text(name.constData()));
    if (arguments.has("output"))
        words << QStringLiteral("--output=") + arguments.text("output");
    const Arguments reading(words << "--" << arguments.text("like"), inputOptions() << outputOption({}));
    forbidReplacingInput(reading);
    const std::optional<InputPack> pack = readWholePack(reading, console);
    if (pack && pack->levels.size() > 1)
        throw UsageError{Cli::tr("%1 holds %2 levels. Choose one with --level.")
                             .arg(arguments.text("like"), QString::number(pack->levels.size()))};
    return pack && admitUnfinished(pack->levels[0], console) ? pack->levels[0].level : nullptr;
}

void printHarvest(const Harvest& harvest, const Order& order, const Arguments& arguments, Console& console) {
    for (std::size_t i = 0; i < harvest.levels.size(); ++i) {
        const LevelPtr& level = harvest.levels[i].level;
        const Length length = harvest.levels[i].length;
        const InputLevel written{arguments.text("output"), int(i + 1), {}, level, {}};
        Verdict verdict = Verdict::shortest(length, {});
        verdict.metric = level->countingMetric();
        json::Object line = written.jsonLine();
        addVerdict(line, verdict);
        QString text = written.heading() + QStringLiteral(": ") + verdictText(verdict);
        if (level->exitsNeeded() > 0) {
            line.add("detours", json::number(length - level->exitsNeeded()));
            text = Cli::tr("%1; detours: %2").arg(text, QString::number(length - level->exitsNeeded()));
        }
        if (arguments.has("json"))
            console.print(line.add("seed", std::to_string(order.seed)));
        else
            console.print(text);
    }
}

/// As the judge's input, unless -o names a level file.
void writeJudgeCases(const Arguments& arguments, Console& console) {
    for (const char* option : {"min-length", "max-length", "min-detours", "max-detours", "max-size", "with",
                               "teams", "fill", "tidy", "symmetric", "gradual", "like"})
        if (arguments.has(option))
            throw UsageError{Cli::tr("--kind judge takes no --%1.").arg(option)};
    const std::string text = judgeText(trickyCases(caseOrderFrom(arguments)));
    const bool isPack = arguments.text("output").endsWith(u".json", Qt::CaseInsensitive);
    writeOutput(arguments, console, isPack ? writePack(readPack(text, judgeFormat)->pack) : text);
}

void runGenerate(const Arguments& arguments, Console& console) {
    std::vector<std::string> kinds = recipeKeys();
    kinds.emplace_back("judge");
    if (arguments.choice("kind", kinds) == kinds.size() - 1)
        return writeJudgeCases(arguments, console);
    const LevelPtr model = arguments.has("like") ? modelFrom(arguments, console) : nullptr;
    if (arguments.has("like") && !model)
        return;
    const Order order = orderOf(arguments, model);
    const Study study = studyFrom(arguments, console);
    const Harvest harvest = generate(order, study);
    std::vector<LevelPtr> levels;
    levels.reserve(harvest.levels.size());
    for (const GeneratedLevel& generated : harvest.levels)
        levels.push_back(generated.level);
    if (harvest.stoppedBy != StopCause::None) {
        console.raise(Outcome::Limit);
        const QString cause =
            harvest.gaveUp ? Cli::tr("many more tries brought nothing better") : limitText(harvest.stoppedBy);
        console.tell(
            levels.empty()
                ? Cli::tr("No such level was found (%1).").arg(cause)
                : Cli::tr("Not all that was asked for was found (%1); these are the best.").arg(cause));
    }
    if (!levels.empty() && writeLevels(arguments, console, std::move(levels)) &&
        !writesToStandardOutput(arguments))
        printHarvest(harvest, order, arguments, console);
}

} // namespace

Command generateCommand() {
    QStringList ingredients;
    for (const Recipe* recipe : allRecipes())
        for (const Ingredient& ingredient : recipe->ingredients)
            ingredients << QString::fromUtf8(ingredient.key);
    ingredients.removeDuplicates();
    const Options own{
        outputOption(Cli::tr("Write the pack to this file. By default, to standard output.")),
        {"kind", "KIND",
         Cli::tr("What to generate: %1, or judge for cases of POJ 3322.")
             .arg(QString::fromStdString(joined(recipeKeys(), ", ")))},
        {"size", "ROWSxCOLUMNS", Cli::tr("The size of the board. By default, the classic one.")},
        {"min-length", "N", Cli::tr("Search until the shortest solutions are at least this long.")},
        {"max-length", "N", Cli::tr("Spread the levels up to this length, easiest first.")},
        {"min-detours", "N",
         Cli::tr("For doors, in place of --min-length: the moves that take nothing through a door.")},
        {"max-detours", "N", Cli::tr("For doors, in place of --max-length.")},
        {"max-size", "ROWSxCOLUMNS",
         Cli::tr("Let the board grow to this size from the first level to the last.")},
        {"count", "N", Cli::tr("Make this many levels. By default, 1.")},
        {"with", "LIST",
         Cli::tr("The shapes to allow and the mechanics to need, set apart by commas: %1, or none.")
             .arg(ingredients.join(", "))},
        {"gradual", {}, Cli::tr("Bring the mechanics in one at a time, and not all in every level.")},
        {"teams", "N", Cli::tr("For doors, the number of teams. By default it suits the size.")},
        {"fill", "SHARE", Cli::tr("For doors, the share of the floor that pieces cover, from 0.2 to 0.9.")},
        {"tidy", {}, Cli::tr("Make rolling levels fit to ship: every switch needed, and little floor idle.")},
        {"symmetric",
         {},
         Cli::tr("Make the left and right halves of a rolling level's ground, or of a door level's outline, "
                 "match.")},
        {"like", "FILE",
         Cli::tr("Keep this level's tray, pieces and goals, or its outline and locked cells.")},
        seedOption(),
        jsonOption()};
    return {"generate", Cli::tr("Invent levels, each with its par proven."), Files::None,
            own + modelOptions() +
                searchLimitOptions(
                    Cli::tr("Stop the whole run after this long, and write the best levels found.")),
            runGenerate};
}

} // namespace bw::cli
