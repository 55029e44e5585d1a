#include "core/io/trial.h"

#include "core/file/refusal.h"
#include "core/file/text.h"

#include <algorithm>

namespace bw {
namespace {

constexpr std::size_t mostLevelsTried = 200;
constexpr std::size_t mostFaultsTried = 4;
constexpr std::size_t mostChoices = 4;
constexpr std::size_t mostColumns = 10;

/// The largest of the first tables.
std::optional<Table> mainTableOf(Tables& tables) {
    constexpr int mostTablesSeen = 40;
    std::optional<Table> largest;
    tables.rewind(false);
    const Table* table = tables.next();
    for (int seen = 0; table && seen < mostTablesSeen; ++seen, table = tables.next())
        if (table->kind == Table::Kind::Marks &&
            (!largest || table->rows.size() * table->width > 2 * largest->rows.size() * largest->width))
            largest = *table;
    return largest;
}

Advice surveyOfTable(const Table& table) {
    Advice survey;
    if (const std::vector<MarkCount> tally = tallyOf(table); tally.size() > 1)
        std::ranges::transform(tally, std::back_inserter(survey.marks), &MarkCount::mark);
    std::size_t listLines = 0;
    for (const Row& row : table.rows) {
        Fields cells = row.cut == Row::Cut::Characters ? Fields() : row.cells();
        cells.resize(std::min(table.width, cells.size()));
        const auto numbers =
            std::ranges::count_if(cells, [](auto mark) { return wholeNumber(mark).has_value(); });
        if (numbers > 1 && cells.size() > 2 && cells.size() <= mostColumns && ++listLines == 1)
            survey.columns.assign(cells.begin(), cells.end());
    }
    if (listLines * 2 <= table.rows.size())
        survey.columns.clear();
    return survey;
}

bool knowsRoles(const ReadOption& option, std::string_view legend) {
    return std::ranges::all_of(legendOf(legend), [&](const auto& mark) {
        return option.offers(sizeOf(mark.second) ? "1x1" : mark.second); // With one size, it takes any.
    });
}

/// The proposals under which the whole text reads, each with other levels. What the user has said stands.
std::vector<ReadOptions> workingProposals(std::span<const Format* const> formats, Tables& tables,
                                          const Table& table, const ReadOptions& options) {
    std::vector<ReadOptions> choices;
    std::vector<Trial> found;
    for (const Format* format : formats)
        if (const auto* notation = dynamic_cast<const Notation*>(format))
            for (const ReadOptions& proposal : notation->proposals(table)) {
                const ReadOptions all = proposal.with(options);
                if (choices.size() == mostChoices || !unusedOptions(*notation, all).empty())
                    continue;
                Trial trial = tryOut(*notation, tables, all);
                const auto isSame = [&](const Trial& other) { return other.playsLike(trial); };
                if (trial.isComplete && !trial.isUndecided && std::ranges::none_of(found, isSame)) {
                    choices.push_back(all);
                    found.push_back(std::move(trial));
                }
            }
    return choices;
}

} // namespace

bool Trial::playsLike(const Trial& other) const {
    return std::ranges::equal(entries, other.entries, [](const Entry& a, const Entry& b) {
        return a.level && b.level && a.level->playsLike(*b.level);
    });
}

void requireResemblance(const Entry& entry, const ReadOptions& options) {
    if (entry.guesswork.resemblance == Resemblance::None && !options.has("format"))
        refuseUnexplained({Row::Kind::Marks, entry.guesswork.firstRow, entry.line});
}

Trial tryOut(const Notation& notation, Tables& tables, const ReadOptions& options) {
    Trial trial{&notation, Resemblance::None, {options, notation.key()}};
    std::size_t faults = 0;
    bool isFaint = false;
    trial.isWhole = true;
    try {
        tables.rewind(false);
        notation.readTables(tables, trial.file, [&](Entry entry) {
            const Guesswork& guesswork = entry.guesswork;
            trial.resemblance = std::max(trial.resemblance, guesswork.resemblance);
            isFaint |= guesswork.resemblance == Resemblance::Faint;
            trial.isUndecided |= guesswork.isUndecided;
            faults += std::size_t(guesswork.resemblance == Resemblance::None ||
                                  (!guesswork.isUndecided && firstBlocker(entry.problems())));
            trial.entries.push_back(std::move(entry));
            return trial.isWhole = trial.entries.size() < mostLevelsTried &&
                                   (faults < mostFaultsTried || faults < trial.entries.size());
        });
        for (const Entry& entry : trial.entries)
            requireResemblance(entry, options);
    } catch (Refusal& refusal) {
        // A reader that gives up on the whole text with choices to offer has understood it.
        const bool hasChoices = !trial.file.advice.choices.empty();
        trial.isUndecided |= hasChoices;
        trial.isWhole = true;
        faults += std::size_t(!hasChoices);
        trial.resemblance = hasChoices ? Resemblance::Strong : trial.resemblance;
        trial.entries.clear();
        trial.file.diagnostics.push_back(std::move(refusal.diagnostic));
    }
    trial.isComplete = faults == 0 && trial.resemblance != Resemblance::None;
    if (trial.isComplete && isFaint)
        trial.resemblance = Resemblance::Faint;
    return trial;
}

std::vector<std::string> unusedOptions(const Format& format, const ReadOptions& options) {
    const std::vector<ReadOption> taken = format.options();
    std::vector<std::string> unused;
    for (const auto& [name, value] : options.values()) {
        const auto option = std::ranges::find(taken, std::string_view(name), &ReadOption::name);
        if (name != "format" && name != "encoding" &&
            (option == taken.end() ||
             (option->subject == ReadOption::Subject::Mark && !knowsRoles(*option, value))))
            unused.push_back(name);
    }
    return unused;
}

Advice surveyOf(std::string_view text) {
    Tables tables(text);
    const std::optional<Table> table = mainTableOf(tables);
    return table ? surveyOfTable(*table) : Advice();
}

void completeAdvice(Advice& advice, std::span<const Format* const> formats, std::string_view text,
                    const ReadOptions& options) {
    Tables tables(text);
    const std::optional<Table> table = mainTableOf(tables);
    if (!table)
        return;
    std::vector<ReadOptions> choices = std::move(advice.choices);
    advice = surveyOfTable(*table);
    // To overrule a doubt is the last thing to try.
    const bool onlyInsists = choices.size() == 1 && choices[0].has("format");
    if ((choices.empty() || onlyInsists) && !(advice.marks.empty() && advice.columns.empty()))
        advice.choices = workingProposals(formats, tables, *table, options);
    for (const ReadOptions& choice : choices)
        if (!advice.marks.empty() || !choice.has("legend"))
            advice.choices.push_back(options.with(choice));
}

} // namespace bw
