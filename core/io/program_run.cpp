#include "core/io/program_run.h"

#include "core/platform/process_family.h"

#include <QElapsedTimer>
#include <QProcess>

namespace bw {

Result<ProgramRun> runProgram(const QStringList& command, std::string_view input, Seconds timeLimit,
                              const CancelToken& cancel) {
    using End = ProgramRun::End;
    constexpr int lookMilliseconds = 5;
    constexpr qsizetype mostErrorBytes = 1000;
    QProcess process;
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(platform::ProcessFamily::found);
#endif
    QElapsedTimer clock;
    clock.start();
    process.start(command.front(), command.mid(1));
    if (!process.waitForStarted())
        return error(phrase("program-not-started", "The program \"%1\" cannot be started: %2")
                         .with(command.front().toStdString(), process.errorString().toStdString()));
    ProgramRun run;
    {
        const platform::ProcessFamily family(process.processId());
        process.write(input.data(), qint64(input.size()));
        process.closeWriteChannel();
        while (run.end == End::Finished && process.state() != QProcess::NotRunning) {
            if (!process.waitForReadyRead(lookMilliseconds))
                process.waitForFinished(lookMilliseconds);
            run.output += process.readAll().toStdString();
            run.lastErrors = (run.lastErrors + process.readAllStandardError()).right(mostErrorBytes);
            run.elapsed = std::chrono::milliseconds(clock.elapsed());
            if (run.output.size() > mebibyte)
                run.end = End::WroteTooMuch;
            else if (cancel.isCancelled())
                run.end = End::Cancelled;
            else if (run.elapsed > timeLimit && process.state() != QProcess::NotRunning)
                run.end = End::TimedOut;
        }
    }
    process.kill();
    process.waitForFinished();
    run.exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : 0;
    if (run.end == End::Finished && (process.exitStatus() != QProcess::NormalExit || run.exitCode != 0))
        run.end = End::Crashed;
    return run;
}

} // namespace bw
