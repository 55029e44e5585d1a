#include "editor/insight/bar_chart.h"
#include "editor/insight/what_if_overlay.h"
#include "editor/map/map_view.h"
#include "editor/play/play_view.h"
#include "editor/playback/playback_view.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/studio.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

constexpr int patientWait = 60'000;

std::optional<Length> naiveLength(const Level& level) {
    return naiveGraph(level, level.countingMetric(), {}, 100'000, true).value().shortest();
}

void openTab(Studio& studio, const QString& title) {
    QTabBar& bar = *studio.workbench().tabs().tabBar();
    for (int i = 0; i < bar.count(); ++i)
        if (bar.tabText(i) == title)
            studio.click(bar, bar.tabRect(i).center());
}

QString textOf(Studio& studio, const char* label) {
    return studio.find<QLabel>(label).text();
}

/// Runs a command, and leaves its dialog to the test.
void openDialog(Studio& studio, const QString& command) {
    studio.answerOthersWith([](QDialog&) {});
    studio.run(command);
}

void clickInDialog(Studio& studio, const char* button) {
    QTest::mouseClick(&studio.find(button), Qt::LeftButton);
}

bool statusShows(Studio& studio, const QString& words) {
    return std::ranges::any_of(
        studio.window().findChildren<QLabel*>("studyStatus"),
        [&](const QLabel* label) { return label->isVisible() && label->text().contains(words); });
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFiguresFollowTheLevel() {
        Studio studio;
        studio.load({classicLevel().clone(), rollingLevel("X...#.O").clone(), rollingLevel("X..O").clone()});
        openTab(studio, "Insight");
        QTRY_COMPARE_WITH_TIMEOUT(textOf(studio, "positionsFigure"), QLocale().toString(25955), patientWait);
        QCOMPARE(textOf(studio, "solutionsFigure"), "256");
        QCOMPARE(textOf(studio, "farthestFigure"), "93 moves");
        QCOMPARE(studio.find<BarChart>("depthChart").series().marked, 81);

        auto& pack = studio.find<BarChart>("packChart");
        QTRY_COMPARE(pack.series().values, (std::vector<std::optional<qint64>>{81, std::nullopt, 2}));
        QTest::mouseClick(&pack, Qt::LeftButton);
        QCOMPARE(studio.document().currentIndex(), 1);
        QVERIFY(textOf(studio, "solutionsFigure") != "256");
        QTRY_COMPARE(textOf(studio, "deadFigure"), "3");
        QTest::mouseClick(&studio.find("closestApproachButton"), Qt::LeftButton);
        QCOMPARE(studio.mode(), Mode::Solution);
        QCOMPARE(studio.window().findChild<PlaybackView*>()->moveCount(), 2);
    }

    void aLevelTooLargeSaysWhatIsNotKnown() {
        Studio studio;
        studio.workbench().solverSettings().setLimits({1, 32, 1});
        studio.load({hopelessLevel()});
        openTab(studio, "Insight");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(studio, "positionsFigure").startsWith("at least"), patientWait);
        QCOMPARE(textOf(studio, "deadFigure"), "not known");
        QVERIFY(studio.find("searchFurtherButton").isVisible());
    }

    void overlaysExplainTheCells() {
        Studio studio;
        studio.load(rollingLevel("X..O./....."));
        const auto tipAt = [&](Cell cell) {
            QString tips;
            for (const CanvasOverlay* overlay : studio.window().findChildren<CanvasOverlay*>())
                tips += overlay->toolTipAt(cell);
            return tips;
        };
        studio.press(Qt::Key_F8);
        QTRY_VERIFY(tipAt({0, 1}).endsWith("on average: 1"));
        QVERIFY(tipAt({1, 1}).startsWith("No shortest solution"));
        studio.run("not-needed");
        QTRY_VERIFY(tipAt({1, 1}).endsWith("Remove the tile at [1, 1]"));
        QCOMPARE(tipAt({0, 1}), "");
    }

    void whatIfShowsTheCurrentToolAndAClickMakesTheEdit() {
        Studio studio;
        studio.load(rollingLevel("X.....O..."));
        const auto& overlay = *studio.window().findChild<WhatIfOverlay*>();
        studio.press(Qt::Key_F7);
        studio.run("tool-goal");
        QTRY_COMPARE(overlay.markAt({0, 9}), "+2");
        QTRY_COMPARE(overlay.markAt({0, 3}), "−2");
        QTRY_COMPARE(overlay.markAt({0, 4}), "×");
        studio.run("tool-eraser");
        QTRY_COMPARE(overlay.markAt({0, 9}), "=");
        studio.stroke({{0, 2}});
        QCOMPARE(overlay.markAt({0, 9}), "");
        studio.run("tool-floor");
        QTRY_COMPARE(overlay.markAt({0, 2}), "✓4");
        studio.stroke({{0, 2}});
        QCOMPARE(naiveLength(*studio.document().level()), 4);
    }

    void whatIfMovesTheSelectedPiece() {
        Studio studio;
        studio.load(slidingLevel("A../B..", {{"A", {0, 2}}}));
        const auto& overlay = *studio.window().findChild<WhatIfOverlay*>();
        studio.press(Qt::Key_F7);
        studio.run("tool-select");
        studio.stroke({{1, 0}});
        QTRY_COMPARE(overlay.markAt({0, 2}), "+1");
        studio.stroke({{0, 2}});
        QCOMPARE(naiveLength(*studio.document().level()), 2);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void intentsAreCheckedLiveAndTheShortcutReplays() {
        Studio studio;
        studio.load(slidingLevel("AB./...", {{"A", {0, 2}}}));
        studio.run("tool-select");
        studio.stroke({{0, 1}});
        studio.run("intend-piece");
        QTRY_VERIFY(textOf(studio, "intentFinding").startsWith("Fails."));
        QVERIFY(!studio.workbench().tabs().tabIcon(studio.workbench().tabs().currentIndex()).isNull());
        QTest::mouseClick(&studio.find("replayShortcutButton"), Qt::LeftButton);
        QCOMPARE(studio.window().findChild<PlaybackView*>()->moveCount(), 1);

        studio.workbench().modes().setMode(Mode::Edit);
        studio.run("tool-wall");
        studio.stroke({{1, 0}});
        QTRY_COMPARE(textOf(studio, "intentFinding"), "Holds.");
        QTest::mouseClick(&studio.find("removeIntentButton"), Qt::LeftButton);
        QVERIFY(studio.document().level()->annotations.intents.empty());

        studio.run("intend-length");
        QTRY_COMPARE(textOf(studio, "intentFinding"), "Holds.");
        QTest::keyClick(&studio.find("intentLeast"), Qt::Key_Up);
        QTRY_COMPARE(textOf(studio, "intentFinding"), "Fails. The shortest length is 2.");
    }

    void aSuggestionIsOneUndoStepAndSparesLockedCells_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("board");
        QTest::addColumn<int>("least");
        QTest::newRow("harden") << "harden" << "X..O./...../....." << 3;
        QTest::newRow("start") << "hardest-start" << "X..O./...../....." << 3;
        QTest::newRow("repair") << "repair" << "X.#O./#####" << 1;
        QTest::newRow("simplify") << "simplify" << "X..O./...../....." << 2;
    }

    void aSuggestionIsOneUndoStepAndSparesLockedCells() {
        QFETCH(QString, command);
        QFETCH(QString, board);
        QFETCH(int, least);
        Studio studio;
        studio.load(rollingLevel(board.toStdString()));
        studio.run("lock-cells");
        studio.stroke({{0, 3}, {0, 4}});
        QCOMPARE(studio.document().level()->annotations.locked.size(), 2U);
        const std::string before = studio.bytes();

        openDialog(studio, command);
        QTRY_VERIFY_WITH_TIMEOUT(statusShows(studio, "proven shortest"), patientWait);
        QCOMPARE(studio.bytes(), before);
        clickInDialog(studio, "applySuggestionButton");
        const auto& level = studio.level<rolling::Level>();
        QVERIFY(naiveLength(level) >= least);
        QCOMPARE(level.annotations.par.lengths.at(Metric::Move), naiveLength(level));
        QVERIFY(level.goal == (Cell{0, 3}) && level.tiles.at({0, 4}) == rolling::Tile::Floor);
        QVERIFY(studio.bytes() != before);
        studio.document().history().undo();
        QCOMPARE(studio.bytes(), before);
    }

    void aPositionOfTheMapCanBePlayedOrMadeTheStart() {
        Studio studio;
        studio.load(rollingLevel("X........O"));
        const auto pickThirdPosition = [&] {
            openDialog(studio, "map");
            auto& view = studio.find<MapView>("Map of positions");
            QTRY_VERIFY(view.hasPicture());
            const QPointF before = view.placeOf(2);
            QTest::keyClick(&view, Qt::Key_Plus);
            QVERIFY(view.placeOf(2) != before);
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.placeOf(2).toPoint());
            QVERIFY(textOf(studio, "positionFacts").endsWith("To the goal: 4 moves"));
        };
        pickThirdPosition();
        clickInDialog(studio, "playPositionButton");
        QCOMPARE(studio.mode(), Mode::Play);
        QVERIFY(studio.window().findChild<PlayView*>()->attempt()->position().cells[0] == (Cell{0, 3}));
        QVERIFY(!studio.document().isModified());

        pickThirdPosition();
        clickInDialog(studio, "makeStartButton");
        QCOMPARE(naiveLength(*studio.document().level()), 4);
    }

    void theGalleryFillsAndAddsToThePack() {
        Studio studio;
        studio.load(rollingLevel("X..O"));
        openDialog(studio, "generate");
        studio.find<QSpinBox>("rowsBox").setValue(5);
        studio.find<QSpinBox>("columnsBox").setValue(6);
        studio.find<QSpinBox>("leastLengthBox").setValue(9999);
        studio.find<QSpinBox>("countBox").setValue(2);
        clickInDialog(studio, "generateButton");
        auto& gallery = studio.find<QListWidget>("generatedGallery");
        QTRY_VERIFY_WITH_TIMEOUT(gallery.count() > 0 && studio.find("cancelStudyButton").isVisible(),
                                 patientWait);
        clickInDialog(studio, "cancelStudyButton");
        QTRY_VERIFY(statusShows(studio, "Cancelled"));
        QVERIFY(gallery.item(0)->text().contains("too short"));

        studio.find<QSpinBox>("leastLengthBox").setValue(12);
        clickInDialog(studio, "generateButton");
        QTRY_VERIFY_WITH_TIMEOUT(statusShows(studio, "want to keep"), patientWait);
        QCOMPARE(gallery.count(), 2);
        QTest::mouseClick(gallery.viewport(), Qt::LeftButton, {},
                          gallery.visualItemRect(gallery.item(1)).center());
        clickInDialog(studio, "addGeneratedButton");
        QCOMPARE(studio.document().levelCount(), 2);
        QVERIFY(naiveLength(*studio.document().level()) >= 12);
    }
};

QTEST_MAIN(DesignTest)
#include "design_test.moc"
