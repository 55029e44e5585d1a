#include "core/io/pack_file.h"
#include "tests/cli/cli_run.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

QByteArray packOf(const Level& level) {
    return QByteArray::fromStdString(writePack({{}, {level.clone()}}));
}

/// The lengths of a pack's levels, each of which the naive search must find equal to its par.
QList<Length> provenLengths(const QString& pack) {
    QList<Length> lengths;
    const Result<LoadedPack> loaded = readPack(pack.toStdString());
    for (const LevelPtr& level : loaded ? loaded->pack.levels : std::vector<LevelPtr>()) {
        const Metric metric = level->countingMetric();
        const std::optional<Length> length = naiveGraph(*level, metric, {}, 500'000, true).value().shortest();
        lengths << (length == level->annotations.par.lengths.at(metric) ? length.value_or(-1) : -1);
    }
    return lengths;
}

} // namespace

class DesignCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void analyzePrintsTheContractsKeys() {
        const CliRun run = runCli({"analyze", "--json"}, packOf(classicLevel()));
        QCOMPARE(run.exitCode, 0);
        const QJsonObject line = run.lines().at(0);
        QCOMPARE(line["length"], 81);
        QCOMPARE(line["states"], 25955);
        QCOMPARE(line["deadStates"], 0);
        QCOMPARE(line["shortestSolutions"], "256");
        QCOMPARE(line["routes"], 8);
        QCOMPARE(line["farthest"], 93);

        const QJsonObject dead = runCli({"analyze", "--json"}, packOf(rollingLevel("X..#O"))).lines().at(0);
        QVERIFY(dead["length"].isNull() && dead["farthest"].isNull());
        QCOMPARE(dead["shortestSolutions"], "0");
        QCOMPARE(dead["deadStates"], 2);
    }

    void analyzeLeavesOutWhatItCouldNotCount() {
        const sliding::Level roomy =
            slidingLevel("Abbccd../.eefgd../hh.fgii./jkk.ll../j.mm.nn.", {{"A", {1, 0}}});
        const CliRun run = runCli({"analyze", "--json", "--timeout", "1"}, packOf(roomy));
        QCOMPARE(run.exitCode, 3);
        const QJsonObject line = run.lines().at(0);
        QCOMPARE(line["status"], "limit");
        QCOMPARE(line["length"], 1);
        QVERIFY(line["states"].isNull() && line["farthest"].isNull());
        // Every step can be undone, so that needs no count.
        QCOMPARE(line["deadStates"], 0);
    }

    void whatIfOnAHugeBoardEndsAtTheTimeoutAndSaysWhatIsMissing() {
        const CliRun run = runCli({"whatif", "--json", "--timeout", "0.001"}, packOf(rollingField(300, 20)));
        QCOMPARE(run.exitCode, 3);
        QVERIFY(!run.lines().empty() && run.lines().size() < 300 * 300);
        QVERIFY(run.err.contains("out of time; the edits from ["));
    }

    void checkFailsOnAFalseClaimAndShowsWhy() {
        rolling::Level level = rollingLevel("X..O/....");
        level.annotations.par.lengths = {{Metric::Move, 2}};
        level.annotations.intents = {{Intent::Unique()}};
        QCOMPARE(runCli({"check"}, packOf(level)).exitCode, 0);

        level.annotations.intents.push_back({Intent::Needs{Cell{1, 0}}});
        const CliRun run = runCli({"check", "--json"}, packOf(level));
        QCOMPARE(run.exitCode, 1);
        const QList<QJsonObject> lines = run.lines();
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0]["claim"], "par");
        QCOMPARE(lines[0]["holds"], true);
        QCOMPARE(lines[2]["holds"], false);
        QCOMPARE(lines[2]["moves"].toArray().size(), 2);

        level.goal.clear();
        QCOMPARE(runCli({"check"}, packOf(level)).exitCode, 2);
    }

    void checkDecidesNothingAtALimit() {
        sliding::Level level = classicLevel();
        level.annotations.par.lengths = {{Metric::Move, 81}};
        const CliRun run = runCli({"check", "--json", "--memory", "1"}, packOf(level));
        QCOMPARE(run.exitCode, 3);
        QVERIFY(run.lines().at(0)["holds"].isNull());
    }

    void whatIfGivesEachEditedLevel() {
        const CliRun run =
            runCli({"whatif", "--json", "--levels"}, packOf(slidingLevel("ABB/#C.", {{"A", {1, 2}}})));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.lines().size(), 9);
        for (const QJsonObject& line : run.lines()) {
            QVERIFY(line["edit"]["op"].isString() && line["edit"]["at"].isArray());
            const QJsonObject pack{
                {"format", "blockwright"}, {"version", 1}, {"levels", QJsonArray{line["edited"]}}};
            const LevelPtr edited = readPack(QJsonDocument(pack).toJson().toStdString())->pack.levels.at(0);
            const std::optional<Length> length = naiveGraph(*edited, Metric::Move)->shortest();
            QCOMPARE(line["status"], length ? "solved" : "unsolvable");
            QCOMPARE(line["length"].toInteger(-1), length.value_or(-1));
        }
    }

    void suggestionsComeBestFirstWithProvenPars() {
        const QList<Length> hardened =
            provenLengths(runCli({"harden", "--edits", "1"}, packOf(rollingLevel("X..O/..../...."))).out);
        QVERIFY(!hardened.isEmpty() && hardened.last() > 2);
        QVERIFY(std::ranges::is_sorted(hardened, std::greater()));
        QCOMPARE(provenLengths(runCli({"harden", "--start"}, packOf(rollingLevel("...X..O"))).out),
                 QList<Length>{4});

        const QTemporaryDir folder;
        const QString out = folder.filePath("mended.json");
        const CliRun run = runCli({"repair", "--edits", "1", "--json", "-o", out},
                                  packOf(slidingLevel("BAAC/BAAC/DEGF/DEHF/I..J", {{"A", {3, 1}}})));
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(run.lines().at(0)["edits"].toArray().size(), 1);
        const QList<Length> mended = provenLengths(runCli({"convert", out, "--level", "1"}).out);
        QCOMPARE(mended, QList<Length>{run.lines().at(0)["length"].toInteger()});
        QCOMPARE(runCli({"harden", out, "-o", out}).exitCode, 2);
    }

    void aSeedGivesTheSameLevels() {
        const QStringList order =
            QString("generate --kind sliding --size 4x4 --min-length 12 --count 3 --threads 1").split(u' ');
        const CliRun run = runCli(order + QStringList{"--seed", "5"});
        QCOMPARE(run.exitCode, 0);
        const QList<Length> lengths = provenLengths(run.out);
        QVERIFY(lengths.size() == 3 && std::ranges::min(lengths) >= 12);
        QCOMPARE(runCli(order + QStringList{"--seed", "5"}).out, run.out);
        QVERIFY(runCli(order + QStringList{"--seed", "6"}).out != run.out);
    }

    void generateGradesTheUsersOwnPieces() {
        const QByteArray model = packOf(slidingLevel("AAB#/AAB./CDD./E...", {{"A", {2, 2}}}));
        const CliRun run =
            runCli(QString("generate --like - --min-length 2 --max-length 4 --count 3").split(u' '), model);
        QCOMPARE(run.exitCode, 0);
        QCOMPARE(provenLengths(run.out), (QList<Length>{2, 3, 4}));
        QCOMPARE(runCli({"generate", "--like", "-", "--kind", "rolling"}, model).exitCode, 2);
        QCOMPARE(runCli({"generate", "--like", "-", "--with", "walls"}, model).exitCode, 2);
    }

    void theClassicsPiecesHaveAHarderArrangement() {
        const CliRun run = runCli({"harden", "--arrange"}, packOf(classicLevel()));
        QCOMPARE(run.exitCode, 0);
        QVERIFY(provenLengths(runCli({"convert", "--level", "1"}, run.out.toUtf8()).out).value(0) >= 93);
    }

    void generateGivesItsBestAtTheTimeout() {
        const CliRun run =
            runCli(QString("generate --kind rolling --size 5x5 --min-length 999 --timeout 2").split(u' '));
        QCOMPARE(run.exitCode, 3);
        QVERIFY(provenLengths(run.out).value(0) > 0);
    }

    void aBadOrderIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no kind") << "generate" << "--kind";
        QTest::newRow("size") << "generate --kind sliding --size big" << "5x4";
        QTest::newRow("too large") << "generate --kind sliding --size 33x4" << "32";
        QTest::newRow("tidy") << "generate --kind sliding --tidy" << "tidy";
        QTest::newRow("range") << "generate --kind rolling --min-length 9 --max-length 8" << "least length";
        QTest::newRow("mechanic") << "generate --kind rush-hour --with splitter" << "trucks";
    }

    void aBadOrderIsRefusedWithItsCause() {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const CliRun run = runCli(words.split(u' '));
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }
};

QTEST_GUILESS_MAIN(DesignCommandsTest)
#include "design_commands_test.moc"
