// Solving from a position, a person's method, and the judge for a student's program.

#include "tests/cli/cli_run.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTest>

using namespace bw::testing;

namespace {

CliRun compareWith(const QString& fault) {
    return runCli({"compare", "--json", "--seed", "1", "--count", "24", "--size", "20x20", "--timeout",
                   fault == "hangs" ? "1" : "60", "--", "python3", "tests/data/judge_program.py", fault});
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSolvesOnAfterSomeMoves() {
        const auto after = [](const char* moves) {
            return runCli(
                {"solve", "--json", "--level", "2", "--after", moves, "tests/data/version-1/two.json"});
        };
        QCOMPARE(after("R").lines()[0]["length"], 3);
        QCOMPARE(after("RRRR").lines()[0]["length"], 0);
        QCOMPARE(after("U").exitCode, 2);
    }

    void rowsArePlacedInTurn() {
        const QJsonObject answer = runCli({"solve", "--json", "--method", "rows"}, hardTiles).lines()[0];
        const QJsonArray moves = answer["moves"].toArray();
        QCOMPARE(answer["optimal"], false);
        QVERIFY(moves.size() <= 2.2 * 5 * 5 * 5);
        QSet<QString> placed;
        qsizetype made = 0;
        for (const QJsonValue stage : answer["stages"].toArray()) {
            for (int i = 0; i < stage["moves"].toInt(); ++i)
                QVERIFY(!placed.contains(moves[made++]["piece"].toString()));
            for (const QJsonValue id : stage["placed"].toArray())
                placed << id.toString();
        }
        QCOMPARE(made, moves.size());
        QCOMPARE(placed.size(), 24);
        QCOMPARE(runCli({"check", "--moves", QJsonDocument(moves).toJson(QJsonDocument::Compact)}, hardTiles)
                     .exitCode,
                 0);
        QCOMPARE(runCli({"solve", "--method", "rows", "tests/data/version-1/two.json"}).exitCode, 2);
    }

    void judgeCasesCoverTheHardParts() {
        const QString cases = runCli({"generate", "--kind", "judge", "--seed", "1"}).out;
        QVERIFY(cases.contains("XX") && cases.contains("E") && cases.contains("\n500 500\n") &&
                cases.endsWith("\n0 0\n"));
        const QStringList answers =
            runCli({"solve", "--judge"}, cases.toUtf8()).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(answers.size(), 200);
        QVERIFY(answers.count("Impossible") > 10 && answers.count("Impossible") < 150);
    }

    void aFaultyProgramGetsASmallCase() {
        if (QStandardPaths::findExecutable("python3").isEmpty())
            QSKIP("The programs are in Python.");
        QCOMPARE(compareWith("none").exitCode, 0);
        for (const char* fault :
             {"always-upright", "stands-on-fragile", "minus-one", "one-case", "floods", "hangs"}) {
            const CliRun run = compareWith(fault);
            QVERIFY2(run.exitCode == 1, fault);
            const QString input = run.lines()[0]["input"].toString();
            QVERIFY2(input.size() < 250, fault);
            QCOMPARE(runCli({"solve", "--judge"}, input.toUtf8()).out.simplified(),
                     run.lines()[0]["expected"].toString());
        }
    }

    void aCrashIsToldInTheProgramsOwnLastWords() {
        const QJsonObject line = compareWith("raises").lines()[0];
        QCOMPARE(line["status"], "crash");
        QVERIFY(line["stderr"].toString().endsWith("ValueError: no \ufffd[31mroom"));
        QCOMPARE(line["stderr"].toString().count(u'\n'), 5);
    }

    void rowsNeverTakeAMoveStraightBack() {
        QCOMPARE(runCli({"solve", "--json", "--method", "rows"}, "1 2 3 4 5 6 0 7 8").lines()[0]["length"],
                 2);
    }

    void noShellIsUsed() {
        const CliRun run = runCli({"compare", "--", "echo 1; echo 2"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY(run.err.contains("echo 1; echo 2"));
    }

    void intentsCountAndOrder() {
        const auto claimOf = [](const QByteArray& intent) {
            const QByteArray pack =
                R"({"format": "blockwright", "version": 2, "levels": [{"kind": "rolling", "board": ["......."],
                "start": [[0, 0]], "goal": [0, 6], "intents": [)" +
                intent + "]}]}";
            for (const QJsonObject& line : runCli({"check", "--json"}, pack).lines())
                if (line.contains("intent"))
                    return line;
            return QJsonObject();
        };
        QCOMPARE(claimOf(R"({"needs": {"cell": [0, 3], "times": 1}})")["holds"], true);
        QCOMPARE(claimOf(R"({"needs": {"cell": [0, 3], "times": 2}})")["moves"].toArray().size(), 4);
        QCOMPARE(claimOf(R"({"order": [{"cell": [0, 1]}, {"cell": [0, 4]}]})")["holds"], true);
        QCOMPARE(claimOf(R"({"order": [{"cell": [0, 4]}, {"cell": [0, 1]}]})")["holds"], false);
    }

    void aDoorWorldRisesAndVaries() {
        const CliRun run = runCli({"generate", "--kind", "doors", "--size", "6x6", "--min-detours", "1",
                                   "--max-detours", "4", "--count", "4", "--with",
                                   "1x2,2x1,corner,outline,keys", "--seed", "1", "--threads", "1"});
        QCOMPARE(run.exitCode, 0);
        QSet<QByteArray> doors;
        for (const QJsonValue level : QJsonDocument::fromJson(run.out.toUtf8())["levels"].toArray())
            doors << QJsonDocument(level["doors"].toArray()).toJson();
        QCOMPARE(doors.size(), 4);
        QList<int> detours;
        for (const QJsonObject& line :
             runCli({"analyze", "--json", "--timeout", "0.5"}, run.out.toUtf8()).lines())
            detours << line["detours"].toInt();
        QCOMPARE(detours, (QList{1, 2, 3, 4}));
    }
};

QTEST_GUILESS_MAIN(LearningTest)
#include "learning_test.moc"
