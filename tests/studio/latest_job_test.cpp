#include "editor/base/jobs/latest_job.h"

#include <QSemaphore>
#include <QTest>
#include <QThread>

using namespace bw;

namespace {

using Job = LatestJob<int, int>;

/// Reports 1, waits to be cancelled, reports 2 and returns 3.
auto stubbornWork(QSemaphore& begun) {
    return [&begun](const Job::Context& job) {
        job.report(1);
        begun.release();
        while (!job.cancel.isCancelled())
            QThread::yieldCurrentThread();
        job.report(2);
        return 3;
    };
}

void record(Job& job, QList<int>& heard) {
    job.onPartial = job.onFinished = [&heard](int value) {
        QCOMPARE(QThread::currentThread(), QCoreApplication::instance()->thread());
        heard.append(value);
    };
}

} // namespace

class LatestJobTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheLatestIsHeard() {
        QSemaphore begun;
        QList<int> heard;
        Job job;
        record(job, heard);
        job.start(stubbornWork(begun));
        begun.acquire();
        job.start([](const Job::Context&) { return 7; });
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(heard, QList{7});
    }

    void stoppedWorkStillAnswers() {
        QSemaphore begun;
        QList<int> heard;
        Job job;
        record(job, heard);
        job.start(stubbornWork(begun));
        job.stop();
        QTRY_COMPARE(heard, QList({1, 2, 3}));
    }

    void longJobsNeverHoldUpAnother() {
        QSemaphore begun;
        QList<int> heard;
        std::array<Job, 4> busy;
        for (Job& job : busy)
            job.start(stubbornWork(begun));
        Job quick;
        record(quick, heard);
        quick.start([](const Job::Context&) { return 7; });
        QTRY_COMPARE(heard, QList{7});
    }

    void destructionDeliversNothing() {
        QSemaphore begun;
        QList<int> heard;
        {
            Job job;
            record(job, heard);
            job.start(stubbornWork(begun));
            begun.acquire();
        }
        QCoreApplication::processEvents();
        QVERIFY(heard.isEmpty());
    }

    void wantOfMemoryIsNotACancel() {
        bool ranOut = false;
        Job job;
        job.onOutOfMemory = [&] { ranOut = true; };
        job.start([](const Job::Context&) -> int { throw std::bad_alloc(); });
        QTRY_VERIFY(ranOut);
    }
};

QTEST_GUILESS_MAIN(LatestJobTest)
#include "latest_job_test.moc"
