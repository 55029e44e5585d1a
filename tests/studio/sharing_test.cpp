#include "editor/document/document.h"
#include "editor/pack/playtest/cell_figure_view.h"
#include "editor/pack/playtest/playtest_dialog.h"
#include "editor/pack/sharing/export_dialog.h"
#include "editor/pack/sharing/export_progress.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/studio.h"
#include "tests/support/poppler.h"

#include <QTest>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

QByteArray sampleRecord() {
    return contentOf(BLOCKWRIGHT_SOURCE_DIR "/tests/data/playtest-1/record.json");
}

Result<std::vector<Playtest>> playtestsIn(const QByteArray& record) {
    return readPlaytests(sourceOfBytes({record.constData(), std::size_t(record.size())}));
}

/// A record of one attempt, from letters: a direction rolls, and Z undoes.
QByteArray recordOf(const QString& level, const QString& player, const QString& keys, const QString& end) {
    QStringList events;
    for (const QChar key : keys)
        events << QStringLiteral(R"({"ms": %1, %2})")
                      .arg(1000 * (events.size() + 1))
                      .arg(key == u'Z' ? QStringLiteral(R"("undo": 1)")
                                       : QStringLiteral(R"("move": {"roll": "%1"})").arg(key));
    return QStringLiteral(
               R"({"format": "blockwright-playtest", "version": 1, "player": "%1", "levels": [{"level": %2,
        "attempts": [{"began": "2026-01-01T10:00:00Z", "ms": %3, "end": "%4", "events": [%5]}]}]})")
        .arg(player, level, QString::number(1000 * keys.size()), end, events.join(u','))
        .toUtf8();
}

/// A cube that cannot come back once it has gone left.
const char* const trap =
    R"({"kind": "rolling", "id": "trap", "title": "Trap", "board": ["..C.."], "block": [1, 1, 1], "start": [[0, 2]], "goal": [0, 4]})";

void chooseExport(Studio& studio, ExportFormat format) {
    studio.expectDialog([format](QDialog& dialog) {
        dialog.findChild<QListWidget*>()->setCurrentRow(int(format));
        Studio::pressButton(dialog, "Export…");
    });
}

QStringList rowOf(const QTreeWidget& table, int row) {
    QStringList texts;
    for (int column = 0; column < table.columnCount(); ++column)
        texts << table.topLevelItem(row)->text(column);
    return texts;
}

ExportProgressDialog::Work writing(const QString& path) {
    return [path](const ExportRequest& request) { return exportFile(path, *exportFormatOf(path), request); };
}

} // namespace

class SharingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportsAPicture() {
        Studio studio;
        chooseExport(studio, ExportFormat::Png);
        studio.expectFileDialog(studio.path("level.png"));
        studio.run("export");
        QTRY_VERIFY_WITH_TIMEOUT(studio.toast().contains("level.png"), 60'000);
        QVERIFY(!QImage(studio.path("level.png")).isNull());
    }

    void aPageGivesItsLevelsIdsAndFollowsThePacksName() {
        Studio studio;
        studio.load({classicLevel().clone(), rollingLevel("X..O").clone()});
        studio.document().markSaved({studio.path("my.pack.json"), true});
        chooseExport(studio, ExportFormat::Html);
        studio.expectDialog(&QDialog::accept);
        studio.run("export");
        QTRY_VERIFY_WITH_TIMEOUT(studio.toast().contains("my.pack.html"), 60'000);
        const std::string id = studio.document().levelAt(1)->annotations.id;
        QVERIFY(!id.empty() && id != studio.document().levelAt(0)->annotations.id);
        QVERIFY(contentOf(studio.path("my.pack.html")).contains(id.c_str()));
    }

    void exportsMapsIntoANewFolderAndThenUpdatesIt() {
        Studio studio;
        studio.load(rollingLevel("X..O"));
        studio.expectDialog([&](QDialog& dialog) {
            dialog.findChild<QListWidget*>()->setCurrentRow(int(ExportFormat::TiledMaps));
            dialog.findChild<QLineEdit*>("folder")->setText(studio.path("game/maps"));
            dialog.findChild<QComboBox*>("mapForm")->setCurrentIndex(2);
            Studio::pressButton(dialog, "Export…");
        });
        studio.run("export");
        QTRY_VERIFY_WITH_TIMEOUT(studio.toast().contains("maps"), 60'000);
        const QByteArray painted = contentOf(studio.path("game/maps/01.tmx"))
                                       .replace("</map>", R"(<imagelayer name="my art"/></map>)");
        studio.writeFile("game/maps/01.tmx", painted);

        studio.load(rollingLevel("X.....O"));
        chooseExport(studio, ExportFormat::TiledMaps);
        studio.run("export");
        QTRY_VERIFY_WITH_TIMEOUT(contentOf(studio.path("game/maps/01.tmx")).contains(R"(width="7")"), 60'000);
        QVERIFY(contentOf(studio.path("game/maps/01.tmx")).contains("my art"));
        QCOMPARE(contentOf(studio.path("game/maps/01.tmx~")), painted);
    }

    void theDialogSaysAtOnceWhatCannotBeDone() {
        Studio studio;
        studio.load(rollingLevel("X..O"));
        QStringList objections;
        studio.expectDialog([&](QDialog& dialog) {
            const auto note = [&] {
                objections << (dialog.findChild<QPushButton*>("proceed")->isEnabled()
                                   ? QString()
                                   : dialog.findChild<QLabel*>("objection")->text());
            };
            dialog.findChild<QComboBox*>("levels")->setCurrentIndex(2);
            for (const char* numbers : {"1-2", "１"}) {
                dialog.findChild<QLineEdit*>("numbers")->setText(numbers);
                note();
            }
            dialog.findChild<QListWidget*>()->setCurrentRow(int(ExportFormat::Stl));
            note();
            dialog.reject();
        });
        studio.run("export");
        QTRY_COMPARE_WITH_TIMEOUT(objections,
                                  QStringList({"Give numbers from 1 to 1, such as 1-5, 8.", "",
                                               "Only a sliding level has a tray and pieces to make."}),
                                  60'000);
    }

    void printsTheStepsOfTheLevelInHand() {
        if (!hasPoppler())
            QSKIP("Reading the pages needs Poppler.");
        Studio studio;
        studio.load({rollingLevel("X..O").clone(), classicLevel().clone()});
        const QString path = studio.path("printed.pdf");
        studio.expectButton("Print…");
        studio.expectDialog([&](QDialog& dialog) {
            dynamic_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(path);
            dialog.done(QDialog::Accepted);
        });
        studio.answerOthersWith([](QDialog& /*progress*/) {});
        studio.press(QKeySequence::Print);
        QTRY_VERIFY_WITH_TIMEOUT(studio.toast().contains("printer"), 60'000);
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        QVERIFY(reader.waitForFinished(-1));
        const QByteArray text = reader.readAllStandardOutput();
        QVERIFY2(text.contains("Each diagram") && text.contains("Solved") && !text.contains("81"), text);
    }

    void theProgressStaysToSayWhatIsWrong() {
        const QTemporaryDir folder;
        const ExportRequest request{
            {{}, {rollingLevel("X..O").clone(), rollingLevel("X..O").clone(), rollingLevel("X#O").clone()}}};
        ExportProgressDialog wanting({}, writing(folder.filePath("good.pdf")), request, nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(wanting.findChild<QLabel*>("exportStatus")->text().endsWith(": Level 3"),
                                 60'000);
        ExportProgressDialog bad({}, writing(folder.filePath("no such folder/bad.png")), request, nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(
            bad.findChild<QLabel*>("exportStatus")->text().startsWith("Nothing was written"), 60'000);
    }

    void anUnsolvableLevelIsNamedBeforeAndAfterItsExport() {
        rolling::Level meant = rollingLevel("X#.O");
        meant.annotations.description.title = "<b>Meant";
        meant.annotations.par.lengths[Metric::Move] = std::nullopt;
        ExportRequest request{
            {{},
             {rollingLevel("X..O").clone(), rollingLevel("X#O").clone(), meant.clone(), hopelessLevel()}}};
        const QTemporaryDir folder;
        const ExportProgressDialog page({}, writing(folder.filePath("pack.html")), request, nullptr);
        QTRY_COMPARE_WITH_TIMEOUT(page.findChild<QLabel*>("exportStatus")->text().section(": ", 1),
                                  "Level 2 and Level 3 (<b>Meant)", 60'000);

        request.known[request.pack.levels[1]] = Verdict::unsolvable();
        const ExportDialog dialog(ExportDialog::Purpose::Export, request, nullptr);
        QCOMPARE(dialog.findChild<QLabel*>("objection")->text(),
                 "Without a solution: Level 2 and Level 3 (<b>Meant)");
        QVERIFY(dialog.findChild<QPushButton*>("proceed")->isEnabled());
    }

    void anExportEndsWithCancelOrWithItsWindow() {
        const QTemporaryDir folder;
        for (const bool pressCancel : {true, false}) {
            auto window = std::make_unique<QWidget>();
            auto* dialog = new ExportProgressDialog({}, writing(folder.filePath("cancelled.gif")),
                                                    {{{}, {classicLevel().clone()}}}, window.get());
            dialog->show();
            QTRY_VERIFY_WITH_TIMEOUT(dialog->findChild<QProgressBar*>()->value() > 0, 60'000);
            if (pressCancel) {
                Studio::pressButton(*dialog, "Cancel");
                QVERIFY(!dialog->isVisible());
            }
            window.reset();
            QVERIFY(QDir(folder.path()).isEmpty());
        }
    }

    void aRecordHoldsOpinionsAndHints() {
        const Playtest played =
            playtestsIn(contentOf(BLOCKWRIGHT_SOURCE_DIR "/tests/data/playtest-2/record.json"))->at(0);
        const Opinion& opinion = played.opinions.at("k3x9q1");
        QVERIFY(opinion.name == "小梅" && opinion.comment == "=too easy" && summaryOf(played).rating == 4);
        QCOMPARE(played.attempts[0].hints, 2);
    }

    void aRecordTellsWhoFinishedAndWhereTheyLingered() {
        const Playtest rolled = playtestsIn("\xEF\xBB\xBF" + sampleRecord())->at(0);
        const PlaytestSummary summary = summaryOf(rolled);
        QCOMPARE(summary.finishers, 1);
        QCOMPARE(summary.time, Seconds(12));
        QCOMPARE(summary.length, 2.0);
        QCOMPARE(lingering(rolled),
                 (std::map<Cell, double>{{{0, 0}, 2}, {{0, 1}, 5}, {{0, 2}, 5}, {{0, 3}, 0}}));
    }

    void aFaultyRecordIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a level file") << "blockwright-playtest" << "blockwright" << "not a playtest record";
        QTest::newRow("newer") << R"("version": 1)" << R"("version": 3)" << "has version 3";
        QTest::newRow("illegal move") << R"("fall")" << R"("move")" << "Event 1 of attempt 1";
        QTest::newRow("no fall") << R"({"roll": "D"})" << R"({"roll": "R"})" << "Event 1 of attempt 1";
        QTest::newRow("too much undone") << R"("undo": 1)" << R"("undo": 2)" << "Event 3 of attempt 1";
        QTest::newRow("false win") << "restarted" << "won" << "short of the goal";
        QTest::newRow("time runs back") << "5000" << "3999" << "\"ms\"";
        QTest::newRow("faulty level") << R"("goal": [0, 3], )" << "" << "goal";
        QTest::newRow("too long") << R"("events": [)" << R"("events": [)" + QString("0,").repeated(100'000)
                                  << "the limit is 100000";
    }

    void aFaultyRecordIsRefusedWithItsCause() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, cause);
        const Result<std::vector<Playtest>> read =
            playtestsIn(sampleRecord().replace(before.toUtf8(), after.toUtf8()));
        QVERIFY(!read);
        const QString message = QString::fromStdString(read.failure().message.english());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void recordsOpenBesideThePack() {
        Studio studio;
        studio.load({classicLevel().clone(), playtestsIn(recordOf(trap, "a", "", "gave-up"))->at(0).level});
        studio.run("playtests");
        auto& dialog = *studio.window().findChild<PlaytestDialog*>();
        dialog.addFiles({studio.writeFile("early.json", recordOf(trap, "ann", "L", "gave-up")),
                         studio.writeFile("later.json", recordOf(trap, "ann", "LLZZLZRR", "won")),
                         studio.writeFile("other.json", recordOf(trap, "bo", "LLR", "gave-up")),
                         studio.writeFile("wrong.json", "{}")});
        QVERIFY(dialog.findChild<QLabel*>("playtestMessage")->text().startsWith("wrong.json: This is not"));
        const auto& levels = *dialog.findChild<QTreeWidget*>("playedLevels");
        auto& attempts = *dialog.findChild<QTreeWidget*>("attempts");
        QCOMPARE(rowOf(levels, 0), QStringList({"2. Trap", "1 of 2", "0:08", "2", "", ""}));
        QCOMPARE(attempts.topLevelItemCount(), 2);
        QCOMPARE(rowOf(attempts, 0), QStringList({"ann", "Won", "0:08", "2", "3", "0", "0"}));
        const auto& fatal = dynamic_cast<CellFigureView&>(*dialog.findChild<QWidget*>("fatalMoves"));
        QTRY_COMPARE_WITH_TIMEOUT(fatal.figures(), (std::map<Cell, double>{{{0, 1}, 3}}), 60'000);

        attempts.setCurrentItem(attempts.topLevelItem(0));
        QTRY_VERIFY_WITH_TIMEOUT(dialog.findChild<QLabel*>("replayCaption")->text().startsWith("0:08"),
                                 60'000);

        studio.document().setCurrentIndex(1);
        rolling::Level changed = studio.level<rolling::Level>();
        changed.goal = {{0, 0}};
        studio.document().edit(changed.clone(), "Move Goal");
        QCOMPARE(rowOf(levels, 0).front(), "2. Trap (older form)");
        studio.document().annotate([](Annotations& own) { own.description.title.clear(); }, "Rename");
        QCOMPARE(rowOf(levels, 0).front(), "Level 2 (older form)");

        QGuiApplication::clipboard()->setText(sampleRecord());
        dialog.findChild<QPushButton*>("pasteRecord")->click();
        QCOMPARE(rowOf(levels, 1).front(), "<b>Roll</b> (not in this pack)");
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
