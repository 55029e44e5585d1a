#pragma once

#include "core/io/program_run.h"
#include "core/io/tricky_cases.h"

// Holds a user's program for POJ 3322 against the solver.
namespace bw {

struct ComparisonRequest {
    QStringList command;
    CaseOrder cases;
    Seconds timeLimit{5}; ///< For one run.
    CancelToken cancel;
    /// Hears how many cases have passed, and whether one has failed and is being shrunk.
    std::function<void(std::size_t passed, bool isShrinking)> onProgress;
};

/// An input on which the program fails.
struct ProgramFailure {
    std::vector<JudgeMap> maps; ///< Several only if it fails on none of them alone.
    std::vector<std::string> expected;
    ProgramRun run;

    /// In JSON output; never translated.
    std::string_view key() const;
    Message cause() const;
    /// What it printed, on one line and cut short.
    std::string answer() const;
    /// What it said as it crashed: the last lines of its standard error.
    QStringList complaint() const;
};

struct Comparison {
    std::size_t passed = 0;
    std::optional<ProgramFailure> failure; ///< As small as it could be made.
    bool wasCancelled = false;
};

/// Fails if the program cannot be started.
Result<Comparison> compareProgram(const ComparisonRequest& request);

} // namespace bw
