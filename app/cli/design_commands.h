#pragma once

#include "app/cli/output.h"
#include "app/cli/searching.h"
#include "core/design/suggestions.h"
#include "core/io/judge_cases.h"
#include "core/io/tricky_cases.h"

// What the commands that explain, improve and invent levels have in common.
namespace bw::cli {

Command checkCommand();
Command analyzeCommand();
Command whatIfCommand();
Command hardenCommand();
Command repairCommand();
Command generateCommand();
Command compareCommand();

Option seedOption();
/// From --size, --count and --seed.
CaseOrder caseOrderFrom(const Arguments& arguments);

/// The limits as given, with progress on a terminal.
Study studyFrom(const Arguments& arguments, Console& console);

/// Visits each valid level with a study of its own; an invalid one is told, and gets its line of JSON.
void studyEachLevel(const Arguments& arguments, Console& console,
                    const std::function<void(const InputLevel&, const Study&)>& visit);

/// Adds `status`, `metric`, `length` and, at a limit, `lowerBound`.
void addVerdict(json::Object& line, const Verdict& verdict);
std::string editJson(const Edit& edit);

/// Writes levels as a pack to where -o says. False if that fails.
bool writeLevels(const Arguments& arguments, Console& console, std::vector<LevelPtr> levels);

/// The options of harden and repair, after their own.
Options suggestionOptions();
EditAllowance allowanceFrom(const Arguments& arguments);

/// Writes what `suggest` finds for each level, and tells what each suggestion changes. A solvable level
/// for which it finds nothing is written as it is, with its par proven.
void writeSuggestions(const Arguments& arguments, Console& console,
                      const std::function<Suggestions(const Level&, const Study&)>& suggest);

} // namespace bw::cli
