#include "app/cli/design_commands.h"

#include "core/api/requests.h"
#include "core/io/pack_file.h"
#include "core/io/wording.h"

namespace bw::cli {
namespace {

constexpr std::int64_t mostEdits = 100;
constexpr std::int64_t mostCases = 100'000;

struct DetailJson {
    std::string operator()(bool flag) const { return json::flag(flag); }
    std::string operator()(int number) const { return json::number(number); }
    std::string operator()(const std::string& text) const { return json::text(text); }
    std::string operator()(Cell cell) const { return json::cell(cell); }
    template <class Item>
    std::string operator()(const std::vector<Item>& items) const {
        return json::list(json::each(items, *this));
    }
};

struct SuggestionReport {
    json::Object line;
    QString text;
};

SuggestionReport reportOn(const InputLevel& input, const Suggestion& suggestion, Metric metric,
                          std::size_t number) {
    json::Object line = input.jsonLine();
    line.add("outputLevel", std::to_string(number)).addText("status", keyOf(Status::Solved));
    line.addText("metric", keyOf(metric)).add("length", std::to_string(suggestion.length));
    line.add("edits", json::list(json::each(suggestion.edits, editJson)));
    QStringList changes;
    for (const Edit& edit : suggestion.edits)
        changes << worded(edit.description);
    return {line, QStringLiteral("%1. %2: %3")
                      .arg(QString::number(number), lengthText(suggestion.length, metric),
                           changes.isEmpty() ? Cli::tr("unchanged") : changes.join("; "))};
}

void tellShortfall(const InputLevel& input, const Suggestions& found, Console& console) {
    if (found.stoppedBy != StopCause::None) {
        console.raise(Outcome::Limit);
        console.tell(
            Cli::tr("%1: %2; the search is incomplete").arg(input.heading(), limitText(found.stoppedBy)));
    } else if (found.best.empty()) {
        console.tell(Cli::tr("%1: %2; nothing to suggest").arg(input.heading(), verdictText(found.before)));
    }
}

} // namespace

std::vector<Command> designCommands() {
    return {checkCommand(),  analyzeCommand(),  whatIfCommand(), hardenCommand(),
            repairCommand(), generateCommand(), compareCommand()};
}

Option seedOption() {
    return {"seed", "N", Cli::tr("Make the same random choices as in another run with this seed.")};
}

CaseOrder caseOrderFrom(const Arguments& arguments) {
    CaseOrder order;
    order.largest = arguments.size("size").value_or(order.largest);
    order.count = std::size_t(arguments.integer("count", 1, mostCases).value_or(std::int64_t(order.count)));
    order.seed = seedOf(arguments);
    if (const auto [rows, columns] = order.largest;
        std::min(rows, columns) < 3 || rows + columns < 7 || std::max(rows, columns) > judgeSide)
        throw UsageError{Cli::tr("The judge's maps are from 3×4 to %1×%1.").arg(judgeSide)};
    return order;
}

Study studyFrom(const Arguments& arguments, Console& console) {
    Study::OnStep onStep;
    if (console.showsProgress())
        onStep = [&console, shown = std::size_t(101)](std::size_t done, std::size_t total) mutable {
            const std::size_t percent = done * 100 / total;
            if (std::exchange(shown, percent) != percent)
                console.showProgress(QString::number(percent) + u'%');
        };
    return Study(searchOptionsFrom(arguments, console), std::move(onStep));
}

void studyEachLevel(const Arguments& arguments, Console& console,
                    const std::function<void(const InputLevel&, const Study&)>& visit) {
    searchEachLevel(arguments, console, [&](const InputLevel& input) {
        // Where a pack goes to standard output, nothing else may.
        const bool printsLines = !arguments.has("output") || !writesToStandardOutput(arguments);
        if (admit(input, console))
            visit(input, studyFrom(arguments, console));
        else if (arguments.has("json") && printsLines)
            console.print(invalidLine(input));
    });
}

void addVerdict(json::Object& line, const Verdict& verdict) {
    line.addText("status", keyOf(verdict.status)).addText("metric", keyOf(verdict.metric));
    line.add("length", json::number(verdict.length));
    if (verdict.status == Status::Limit)
        line.add("lowerBound", json::number(verdict.lowerBound));
}

std::string editJson(const Edit& edit) {
    json::Object object;
    object.addText("op", edit.op).add("at", json::cell(edit.at));
    for (const Edit::Detail& detail : edit.details)
        object.add(detail.key, std::visit(DetailJson(), detail.value));
    return object.line();
}

bool writeLevels(const Arguments& arguments, Console& console, std::vector<LevelPtr> levels) {
    return writeOutput(arguments, console, writePack({{}, std::move(levels), {}}));
}

Options suggestionOptions() {
    const Options own{outputOption(Cli::tr("Write the pack to this file. By default, to standard output.")),
                      {"edits", "N", Cli::tr("Make at most this many single edits. By default, 2.")},
                      seedOption(),
                      jsonOption()};
    return own + inputOptions() + searchLimitOptions();
}

EditAllowance allowanceFrom(const Arguments& arguments) {
    return {int(arguments.integer("edits", 0, mostEdits).value_or(EditAllowance().edits)),
            arguments.has("seed") ? seedOf(arguments) : 0};
}

void writeSuggestions(const Arguments& arguments, Console& console,
                      const std::function<Suggestions(const Level&, const Study&)>& suggest) {
    const bool toFile = !writesToStandardOutput(arguments);
    forbidReplacingInput(arguments);

    std::vector<LevelPtr> levels;
    std::vector<SuggestionReport> reports;
    studyEachLevel(arguments, console, [&](const InputLevel& input, const Study& study) {
        Suggestions found = suggest(*input.level, study);
        tellShortfall(input, found, console);
        if (found.best.empty() && found.before.length)
            found.best = {{withPar(*input.level, found.before), *found.before.length, {}}};
        for (const Suggestion& suggestion : found.best) {
            const std::shared_ptr<Level> level = suggestion.level->clone();
            // An id is unique in its pack, so it goes on with the best alone.
            if (&suggestion != &found.best.front())
                level->annotations.id.clear();
            levels.push_back(level);
            reports.push_back(reportOn(input, suggestion, found.before.metric, levels.size()));
        }
    });
    if (levels.empty() || !writeLevels(arguments, console, std::move(levels)) || !toFile)
        return;
    for (const SuggestionReport& report : reports) {
        if (arguments.has("json"))
            console.print(report.line);
        else
            console.print(report.text);
    }
}

} // namespace bw::cli
