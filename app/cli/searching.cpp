#include "app/cli/searching.h"

#include "core/api/requests.h"
#include "core/io/wording.h"
#include "core/platform/interrupt.h"
#include "core/platform/memory_limit.h"
#include "core/platform/system.h"
#include "core/search/watch.h"

#include <QLocale>

namespace bw::cli {
namespace {

QString progressText(const Progress& progress) {
    const QString text = Cli::tr("%1 positions, depth %2, %3 s")
                             .arg(QLocale().toString(qulonglong(progress.states)))
                             .arg(progress.depth)
                             .arg(progress.elapsed.count(), 0, 'f', 1);
    return progress.bestLength ? Cli::tr("%1; best so far %2").arg(text).arg(*progress.bestLength) : text;
}

/// What --memory gives, less a margin for stacks, code not yet paged in and small allocations.
std::optional<std::size_t> memoryFrom(const Arguments& arguments) {
    const std::optional<std::size_t> whole = memoryBytesOf(arguments);
    return whole ? std::optional(*whole - std::clamp(*whole / 10, mebibyte, 8 * mebibyte)) : std::nullopt;
}

SearchOptions limitsFrom(const Arguments& arguments) {
    SearchOptions options = searchOptionsOf(arguments, availableCores());
    if (const std::optional<std::size_t> whole = memoryFrom(arguments))
        options.memory = std::make_shared<MemoryBudget>(*whole - std::min(*whole, platform::residentBytes()));
    return options;
}

} // namespace

Options searchLimitOptions(const QString& timeoutHelp) {
    return {{"metric", "METRIC",
             Cli::tr("What counts as one: move, slide or step. By default, the level's own.")},
            {"threads", "N", Cli::tr("Use this many threads. By default, one for each core.")},
            {"memory", "MiB",
             Cli::tr("Keep the whole process within this. By default, half of the machine's memory.")},
            {"timeout", "SECONDS", timeoutHelp}};
}

void imposeLimits(const Arguments& arguments) {
    limitsFrom(arguments);
    platform::keepSomeFreedMemory();
    if (const std::optional<std::size_t> whole = memoryFrom(arguments))
        platform::limitResidentBytes(*whole);
}

SearchOptions searchOptionsFrom(const Arguments& arguments, Console& console) {
    SearchOptions options = limitsFrom(arguments);
    options.cancel = Console::stopRequest();
    if (console.showsProgress())
        options.onProgress = [&console](const Progress& progress) {
            console.showProgress(progressText(progress));
        };
    return options;
}

void withinLimits(const InputLevel& input, Console& console, const std::function<void()>& work) {
    if (const StopCause cause = Watch::guard(work); cause != StopCause::None) {
        console.raise(Outcome::Limit);
        console.tell(Cli::tr("%1: %2; the answer is incomplete").arg(input.heading(), limitText(cause)));
    }
}

void searchEachLevel(const Arguments& arguments, Console& console,
                     const std::function<void(InputLevel)>& visit) {
    const std::optional<Metric> metric = searchOptionsOf(arguments, 1).metric;
    Watch::guard([&] {
        forEachLevel(arguments, console, [&](const InputLevel& input) {
            if (platform::wasInterrupted()) {
                console.raise(Outcome::Limit);
                console.tell(Cli::tr("%1: interrupted; the levels from here on are not answered")
                                 .arg(input.heading()));
                throw Interrupted{StopCause::Cancelled};
            }
            InputLevel counted = input;
            counted.level = input.level ? countedIn(input.level, metric) : nullptr;
            withinLimits(input, console, [&] { visit(std::move(counted)); });
        });
    });
}

QString limitText(StopCause cause) {
    if (cause == StopCause::Cancelled)
        return Cli::tr("interrupted");
    return cause == StopCause::Memory ? Cli::tr("out of memory") : Cli::tr("out of time");
}

QString verdictText(const Verdict& verdict) {
    const QString bound = lengthText(verdict.lowerBound, verdict.metric);
    switch (verdict.status) {
    case Status::Solved: {
        const QString length = lengthText(*verdict.length, verdict.metric);
        return verdict.optimal ? length : Cli::tr("%1, not proven shortest; at least %2").arg(length, bound);
    }
    case Status::Unsolvable:
        return verdict.reason ? Cli::tr("no solution. %1").arg(worded(verdict.reason->message))
                              : Cli::tr("no solution");
    case Status::Limit:
        if (!verdict.moves.empty())
            return Cli::tr("%1; at least %2; the best found is %3")
                .arg(limitText(verdict.stoppedBy), bound,
                     lengthText(Length(verdict.moves.size()), verdict.metric));
        return Cli::tr("%1; at least %2").arg(limitText(verdict.stoppedBy), bound);
    case Status::Invalid:
        break;
    }
    return Cli::tr("invalid");
}

} // namespace bw::cli
