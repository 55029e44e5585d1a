#pragma once

#include "core/search/search_options.h"

#include <QObject>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace bw {

/// Runs work off the UI thread, of which only the latest counts: starting again cancels the predecessor
/// and drops whatever it still reports. The work must capture its input by value.
///
/// Each job has a thread of its own, so none ever queues behind another's work, and a cancelled search has
/// given its memory back before its successor begins. Destruction cancels the work and waits for it.
template <class T, class Partial = Progress>
class LatestJob {
public:
    /// What the work is given. Both members may be copied and used from any thread until the work returns.
    struct Context {
        CancelToken cancel;
        std::function<void(Partial)> report;
    };

    // Each is called on the thread that owns the job, and only for the latest work.
    std::function<void(Partial)> onPartial;
    std::function<void(T)> onFinished;
    std::function<void()> onOutOfMemory; ///< In place of `onFinished`.

    LatestJob() { m_pool.setMaxThreadCount(1); }
    ~LatestJob() { cancelAndWait(); }
    Q_DISABLE_COPY_MOVE(LatestJob)

    void start(std::function<T(const Context&)> work) {
        cancel();
        m_cancel = {};
        m_running = true;
        const std::uint64_t run = m_run;
        const auto report = [this, run](Partial partial) {
            deliver(run, [this, partial = std::move(partial)]() mutable {
                if (onPartial)
                    onPartial(std::move(partial));
            });
        };
        const Context context{m_cancel, report};
        static_cast<void>(QtConcurrent::run(&m_pool, [this, run, context, work = std::move(work)] {
            if (run != m_run)
                return;
            std::shared_ptr<T> result;
            try {
                result = std::make_shared<T>(work(context));
            } catch (const std::bad_alloc&) {
                // Left to QtConcurrent, this would look like a cancel.
                result.reset();
            }
            deliver(run, [this, result] { finish(result); });
        }));
    }

    /// Asks the work to end early. What it returns is still delivered.
    void stop() { m_cancel.cancel(); }

    /// Makes the work wait where it is, or go on from there.
    void setHeld(bool isHeld) { m_cancel.setHeld(isHeld); }

    /// Asks the work to end early, and delivers nothing more of it.
    void cancel() {
        stop();
        ++m_run;
        m_running = false;
    }

    void cancelAndWait() {
        cancel();
        m_pool.waitForDone();
    }

    bool isRunning() const { return m_running; }

private:
    template <class Call>
    void deliver(std::uint64_t run, Call call) {
        const auto ifLatest = [this, run, call = std::make_shared<Call>(std::move(call))] {
            if (run == m_run)
                (*call)();
        };
        QMetaObject::invokeMethod(&m_receiver, ifLatest, Qt::QueuedConnection);
    }

    void finish(const std::shared_ptr<T>& result) {
        m_running = false;
        if (result && onFinished)
            onFinished(std::move(*result));
        else if (!result && onOutOfMemory)
            onOutOfMemory();
    }

    QObject m_receiver;
    QThreadPool m_pool;
    CancelToken m_cancel;
    std::atomic<std::uint64_t> m_run = 0;
    bool m_running = false;
};

} // namespace bw
