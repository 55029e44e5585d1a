#include "editor/jobs/live_verdict.h"

#include "core/search/solver.h"
#include "editor/document/document.h"
#include "editor/jobs/solver_settings.h"

namespace bw {

LiveVerdict::LiveVerdict(Document& document, SolverSettings& settings, KnownVerdicts& known, QObject* parent)
    : QObject(parent), m_document(document), m_settings(settings), m_known(known) {
    m_job.onPartial = [this](const Progress& progress) {
        m_progress = progress;
        Q_EMIT progressed();
    };
    m_job.onFinished = [this](Verdict verdict) { finish(std::move(verdict)); };
    m_job.onOutOfMemory = [this] { finish(Verdict::limit(StopCause::Memory, m_progress.depth)); };
    connect(&document, &Document::levelChanged, this, &LiveVerdict::followLevel);
    followLevel();
}

void LiveVerdict::solveFully() {
    if (firstBlocker(m_problems) || (m_full && m_job.isRunning()))
        return;
    SearchOptions options = m_settings.options();
    options.acceptAny = true;
    search(options, true);
}

void LiveVerdict::followLevel() {
    const LevelPtr before = std::exchange(m_level, m_document.level());
    const bool wasValid = before && !firstBlocker(m_problems);
    m_problems = m_level->validate();

    if (const Diagnostic* blocker = firstBlocker(m_problems)) {
        m_job.cancel();
        m_full = false;
        m_verdict = Verdict{Status::Invalid, m_level->countingMetric()};
        m_verdict->reason = *blocker;
        m_known.remember(m_level, *m_verdict);
    } else if (wasValid && m_level->playsLike(*before) &&
               m_level->countingMetric() == before->countingMetric()) {
        // A new title must not cost a long search, whether it has ended or not.
        if (m_verdict)
            m_known.remember(m_level, *m_verdict, m_full);
    } else if (const Verdict* known = m_known.find(m_level);
               known && (known->status == Status::Unsolvable || KnownVerdicts::hasMoves(*known))) {
        m_job.cancel();
        m_full = true;
        m_verdict = *known;
    } else {
        search(m_settings.liveOptions(), false);
        return;
    }
    Q_EMIT changed();
}

void LiveVerdict::search(SearchOptions options, bool full) {
    m_full = full;
    m_verdict.reset();
    m_progress = {};
    m_job.start([level = m_level, options = std::move(options)](const auto& job) mutable {
        options.cancel = job.cancel;
        options.onProgress = job.report;
        return solve(*level, options);
    });
    Q_EMIT changed();
}

void LiveVerdict::finish(Verdict verdict) {
    verdict.metric = m_level->countingMetric();
    m_known.remember(m_level, verdict, m_full);
    // A second try that is cut short must not lose the solution of the first.
    const Verdict* best = m_known.find(m_level);
    m_verdict = KnownVerdicts::hasMoves(*best) ? *best : verdict;
    Q_EMIT changed();
    if (m_full)
        Q_EMIT fullSearchEnded();
}

} // namespace bw
