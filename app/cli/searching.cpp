#include "app/cli/searching.h"

#include "core/io/wording.h"
#include "core/platform/system.h"

#include <QLocale>

#include <limits>

namespace bw::cli {
namespace {

constexpr std::int64_t mostThreads = 1024;
constexpr double longestTimeout = 1e9;
/// For stacks, code not yet paged in and the answers being printed.
constexpr std::size_t uncountedBytes = mebibyte;

QStringList metricKeys() {
    QStringList keys;
    for (const Metric metric : allMetrics)
        keys << QString::fromStdString(std::string(keyOf(metric)));
    return keys;
}

QString progressText(const Progress& progress) {
    return Cli::tr("%1 positions, depth %2, %3 s")
        .arg(QLocale().toString(qulonglong(progress.states)))
        .arg(progress.depth)
        .arg(progress.elapsed.count(), 0, 'f', 1);
}

} // namespace

Options searchLimitOptions() {
    return {{"metric", "METRIC",
             Cli::tr("What counts as one: move, slide or step. By default, the level's own.")},
            {"threads", "N", Cli::tr("Use this many threads. By default, one for each core.")},
            {"memory", "MiB",
             Cli::tr("Keep the whole process within this. By default, half of the machine's memory.")},
            {"timeout", "SECONDS", Cli::tr("Give up on a level after this long.")}};
}

SearchOptions searchOptionsFrom(const Arguments& arguments, Console& console) {
    SearchOptions options;
    if (const std::optional<std::size_t> metric = arguments.choice("metric", metricKeys()))
        options.metric = allMetrics[*metric];
    options.threads = int(arguments.integer("threads", 1, mostThreads).value_or(availableCores()));
    if (const std::optional<double> seconds = arguments.positiveNumber("timeout"))
        options.timeout = Seconds(std::min(*seconds, longestTimeout));
    const auto mostMebibytes = std::int64_t(std::numeric_limits<std::size_t>::max() / mebibyte);
    if (const std::optional<std::int64_t> mebibytes = arguments.integer("memory", 1, mostMebibytes)) {
        const std::size_t whole = std::size_t(*mebibytes) * mebibyte;
        const std::size_t held = std::min(whole, platform::residentBytes() + uncountedBytes);
        options.memory = std::make_shared<MemoryBudget>(whole - held);
    }
    if (console.showsProgress())
        options.onProgress = [&console](const Progress& progress) {
            console.showProgress(progressText(progress));
        };
    return options;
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
        return verdict.stoppedBy == StopCause::Memory ? Cli::tr("out of memory; at least %1").arg(bound)
                                                      : Cli::tr("out of time; at least %1").arg(bound);
    case Status::Invalid:
        break;
    }
    return Cli::tr("invalid");
}

} // namespace bw::cli
