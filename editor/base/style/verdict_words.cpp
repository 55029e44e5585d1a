#include "editor/base/style/verdict_words.h"

#include "core/io/wording.h"
#include "editor/base/style/icons.h"

#include <QLocale>

namespace bw {
namespace {

QString effort(std::uint64_t states, Seconds elapsed) {
    const QLocale locale;
    const QString time = elapsed < Seconds(1)
                             ? VerdictWords::tr("%1 ms").arg(std::max(1, qRound(elapsed.count() * 1000)))
                             : VerdictWords::tr("%1 s").arg(locale.toString(elapsed.count(), 'f', 1));
    return VerdictWords::tr("Positions searched: %1 in %2").arg(locale.toString(qulonglong(states)), time);
}

QString noneBelow(Length bound, Metric metric) {
    return VerdictWords::tr("No solution is shorter than %1").arg(lengthText(bound, metric));
}

QString joined(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace

QString VerdictWords::par(std::optional<Length> claim, Metric metric) {
    return claim ? tr("Par: %1").arg(lengthText(*claim, metric)) : tr("Par: no solution");
}

QString VerdictWords::headline(const Verdict& verdict) {
    switch (verdict.status) {
    case Status::Solved:
        return (verdict.optimal ? tr("Shortest: %1") : tr("Solved in %1, not proven shortest"))
            .arg(lengthText(*verdict.length, verdict.metric));
    case Status::Unsolvable:
        return tr("Proven unsolvable");
    case Status::Invalid:
        return verdict.reason->severity == Severity::Error ? tr("Breaks a rule") : tr("Unfinished");
    case Status::Limit:
        break;
    }
    if (verdict.stoppedBy == StopCause::Cancelled)
        return tr("Search cancelled");
    return verdict.stoppedBy == StopCause::Memory ? tr("Stopped at the memory limit")
                                                  : tr("Stopped at the time limit");
}

QString VerdictWords::detail(const Verdict& verdict) {
    if (verdict.reason)
        return worded(verdict.reason->message);
    const bool bounded = !verdict.optimal && verdict.status != Status::Unsolvable && verdict.lowerBound > 0;
    return joined({bounded ? noneBelow(verdict.lowerBound, verdict.metric) : QString(),
                   verdict.states > 0 ? effort(verdict.states, verdict.elapsed) : QString()});
}

QString VerdictWords::detail(const Progress& progress, Metric metric) {
    return joined({tr("Depth: %1").arg(progress.depth), effort(progress.states, progress.elapsed),
                   progress.bestLength ? tr("Best so far: %1").arg(lengthText(*progress.bestLength, metric))
                                       : QString()});
}

QString VerdictWords::brief(const Level& level, const Verdict* verdict) {
    const Metric metric = level.countingMetric();
    if (verdict && verdict->status == Status::Invalid)
        return headline(*verdict);
    if (verdict && verdict->status == Status::Unsolvable)
        return tr("Unsolvable");
    if (verdict && verdict->length)
        return verdict->optimal ? lengthText(*verdict->length, metric)
                                : tr("At most %1").arg(lengthText(*verdict->length, metric));
    if (const auto claim = level.annotations.par.lengths.find(metric);
        claim != level.annotations.par.lengths.end())
        return par(claim->second, metric);
    return verdict && verdict->lowerBound > 0 ? tr("At least %1").arg(lengthText(verdict->lowerBound, metric))
                                              : QString();
}

QIcon VerdictWords::iconOf(const Verdict& verdict) {
    if (verdict.status == Status::Invalid)
        return iconOf(verdict.reason->severity);
    if (verdict.status == Status::Unsolvable)
        return icon("verdict-unsolvable");
    return icon(verdict.optimal ? "verdict-solved" : "verdict-limit");
}

QIcon VerdictWords::iconOf(Severity severity) {
    if (severity == Severity::Unfinished)
        return icon("verdict-unfinished");
    return icon(severity == Severity::Error ? "verdict-error" : "verdict-warning");
}

} // namespace bw
