#include "editor/design/insight/bar_chart.h"
#include "editor/design/insight/insight_section.h"
#include "editor/design/insight/route_overlay.h"
#include "editor/design/insight/what_if_overlay.h"
#include "editor/design/map/map_view.h"
#include "editor/document/live_verdict.h"
#include "editor/play/play_view.h"
#include "editor/play/replay/playback_view.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/places.h"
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
        QCOMPARE(textOf(studio, "routesFigure"), "8");
        QCOMPARE(studio.find<QSpinBox>("routeNumberBox").maximum(), 8);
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

    void eachRouteReplaysAndOneShowsWhileDrawing() {
        Studio studio;
        sliding::Level fork = slidingLevel("A./..", {{"A", {1, 1}}});
        fork.metric = Metric::Step;
        studio.load(fork);
        const auto& ghost = *studio.window().findChild<RouteOverlay*>();
        studio.run("route");
        studio.run("tool-wall");
        QTRY_COMPARE(textOf(studio, "routesFigure"), "2");
        studio.find<QSpinBox>("routeNumberBox").setValue(2);
        QTest::mouseClick(&studio.find("replayRouteButton"), Qt::LeftButton);
        QCOMPARE(studio.window().findChild<PlaybackView*>()->moveCount(), 2);

        studio.workbench().modes().setMode(Mode::Edit);
        studio.stroke({{0, 1}});
        const auto legEnds = [&] {
            std::vector<Cell> ends;
            for (const Route::Leg& leg : ghost.route() ? ghost.route()->legs() : std::vector<Route::Leg>())
                ends.push_back({int(leg.line.last().y()), int(leg.line.last().x())});
            return ends;
        };
        QTRY_VERIFY((legEnds() == std::vector<Cell>{{1, 0}, {1, 1}}));
    }

    void theRouteIsOneChoiceForDrawingAndReplay() {
        Studio studio;
        studio.load(rollingLevel("X..O"));
        studio.run("route");
        studio.workbench().modes().setMode(Mode::Solution);
        QTRY_VERIFY(studio.find("routeButton").isEnabled());
        QVERIFY(studio.find<QAbstractButton>("routeButton").isChecked());
        studio.click(studio.find("routeButton"));
        QVERIFY(!studio.action("route").isChecked());
        studio.run("route");
        QCOMPARE(studio.mode(), Mode::Solution);
        QVERIFY(studio.find<QAbstractButton>("routeButton").isChecked());
    }

    void routesAndDeadEndsCanBeIntended() {
        Studio studio;
        sliding::Level fork = slidingLevel("A./..", {{"A", {1, 1}}});
        fork.metric = Metric::Step;
        studio.load(fork);
        studio.run("intend-routes");
        QTRY_COMPARE(textOf(studio, "intentFinding"), "Fails. There are 2 routes.");
        QTest::keyClick(&studio.find("intentRoutes"), Qt::Key_Up);
        QTRY_COMPARE(textOf(studio, "intentFinding"), "Holds.");

        rolling::Level brittle = rollingLevel("...X..O");
        brittle.tiles.set({0, 3}, rolling::Tile::Crumbling);
        studio.load(brittle);
        studio.run("intend-no-dead-ends");
        QTRY_VERIFY(textOf(studio, "intentFinding").endsWith("Moves to the nearest: 1."));
    }

    void eachChangeOfSimplifyCanBeDeclined() {
        Studio studio;
        studio.load(rollingLevel("X..O.E."));
        openDialog(studio, "simplify");
        auto& list = studio.find<QListWidget>("suggestionList");
        QTRY_COMPARE(list.count(), 3);
        list.item(1)->setCheckState(Qt::Unchecked);
        QTRY_VERIFY(studio.find("applySuggestionButton").isEnabled());
        clickInDialog(studio, "applySuggestionButton");
        QVERIFY(studio.document().level()->playsLike(rollingLevel("X..O#E#")));
    }

    void aProofFromElsewhereBecomesTheVerdict() {
        Studio studio;
        studio.workbench().solverSettings().setLimits({1, 32, 1});
        studio.load({hopelessLevel()});
        SolveCache known;
        const LiveVerdict live(studio.document(), studio.workbench().solverSettings(), known);
        QTRY_VERIFY_WITH_TIMEOUT(!live.isSearching(), patientWait);
        QVERIFY(!SolveCache::isProof(*live.verdict()));
        known.remember(studio.document().level(), Verdict{Status::Unsolvable});
        QTRY_COMPARE(live.verdict()->status, Status::Unsolvable);
    }

    void aLevelTooLargeSaysWhatIsNotKnown() {
        Studio studio;
        studio.workbench().solverSettings().setLimits({1, 32, 1});
        studio.load({hopelessLevel()});
        openTab(studio, "Insight");

        QTRY_VERIFY_WITH_TIMEOUT(textOf(studio, "positionsFigure").startsWith("at least"), patientWait);
        QCOMPARE(textOf(studio, "farthestFigure"), "not known");
        // Every step can be undone, so that needs no count.
        QCOMPARE(textOf(studio, "deadFigure"), "0");
        QTRY_VERIFY_WITH_TIMEOUT(studio.find("searchFurtherButton").isVisible(), patientWait);
    }

    void searchFurtherGoesOnFromWhereItStopped() {
        Studio studio;
        studio.load({hopelessLevel()});
        openTab(studio, "Insight");
        auto& section = *studio.window().findChild<InsightSection*>();
        auto& further = *section.findChild<QPushButton*>("searchFurtherButton");
        QTRY_VERIFY_WITH_TIMEOUT(further.isVisible() && section.insight(), patientWait);
        const std::size_t before = section.insight()->statesSeen;
        std::vector<std::size_t> seen;
        const QObject listener;
        connect(&section, &InsightSection::insightChanged, &listener,
                [&] { seen.push_back(section.insight() ? section.insight()->statesSeen : 0); });
        further.click();
        QTRY_VERIFY_WITH_TIMEOUT(!seen.empty(), patientWait);
        QVERIFY(seen.front() > before);
        section.findChild<QToolButton*>("cancelStudyButton")->click();
        QVERIFY(further.isVisible());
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
        QTRY_COMPARE(overlay.toolTipAt({0, 9}), "No change: 4 moves");
        QCOMPARE(overlay.markAt({0, 9}), "");
        studio.stroke({{0, 2}});
        QCOMPARE(overlay.toolTipAt({0, 9}), "");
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
        QTest::newRow("arrange") << "arrange" << "X..O./...../....." << 3;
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
        QVERIFY(level.isGoal({0, 3}) && level.tiles.at({0, 4}) == rolling::Tile::Floor);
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
        QVERIFY(blockCells(studio.window().findChild<PlayView*>()->attempt()->position())[0] == (Cell{0, 3}));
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

        // The settings and the other level are still there, and that can be played before it is kept.
        openDialog(studio, "generate");
        QCOMPARE(studio.find<QSpinBox>("leastLengthBox").value(), 12);
        QCOMPARE(gallery.count(), 1);
        gallery.setCurrentRow(0, QItemSelectionModel::NoUpdate);
        clickInDialog(studio, "playGeneratedButton");
        QVERIFY(studio.find("keepGeneratedButton").window()->findChild<PlayView*>()->attempt());
        clickInDialog(studio, "keepGeneratedButton");
        QVERIFY(gallery.item(0)->isSelected());

        // To play a level is not to keep it.
        gallery.clearSelection();
        const QPoint card =
            gallery.viewport()->mapTo(gallery.window(), gallery.visualItemRect(gallery.item(0)).center());
        QTest::mouseDClick(gallery.window()->windowHandle(), Qt::LeftButton, {}, card);
        QVERIFY(studio.find("keepGeneratedButton").isVisible());
        QVERIFY(!gallery.item(0)->isSelected());
    }
};

QTEST_MAIN(DesignTest)
#include "design_test.moc"
