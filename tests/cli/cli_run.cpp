#include "tests/cli/cli_run.h"

#include "tests/support/paths.h"

#include <QJsonDocument>

namespace bw::testing {

QList<QJsonObject> CliRun::lines() const {
    QList<QJsonObject> objects;
    for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts))
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    return objects;
}

void startCli(QProcess& process, const QStringList& arguments, const QString& shell) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("LANGUAGE", "en");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(sourcePath({}));
    const QString program = programPath("blockwright-cli");
    if (shell.isEmpty())
        process.start(program, arguments);
    else
        process.start("sh", QStringList{"-c", shell, "sh", program} + arguments);
}

CliRun runCli(const QStringList& arguments, const QByteArray& input, const QString& shell) {
    QProcess process;
    startCli(process, arguments, shell);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace bw::testing
