#pragma once

#include "core/model/diagnostic.h"
#include "core/search/search_options.h"

#include <QStringList>

namespace bw {

/// What a user's program did with one input.
struct ProgramRun {
    enum class End : std::uint8_t { Finished, Crashed, TimedOut, WroteTooMuch, Cancelled };

    End end = End::Finished;
    std::string output;
    QByteArray lastErrors; ///< The end of its standard error.
    int exitCode = 0;
    Seconds elapsed{};
};

/// Runs the first word directly, with the others as its arguments and no shell. When this returns, neither it
/// nor its children are left. Fails if it cannot be started.
Result<ProgramRun> runProgram(const QStringList& command, std::string_view input, Seconds timeLimit,
                              const CancelToken& cancel);

} // namespace bw
