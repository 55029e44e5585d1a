#include "editor/base/view/stage_view.h"
#include "editor/edit/inspector/verdict_bar.h"
#include "editor/play/replay/playback_view.h"
#include "editor/play/replay/spread_board.h"
#include "editor/render/theme.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/studio.h"

using namespace bw;
using namespace bw::testing;

namespace {

void beginPlaying(Studio& studio, std::vector<LevelPtr> levels) {
    studio.load(std::move(levels));
    studio.run("mode-play");
}

/// A switch, a bridge and then the goal: RRRR.
rolling::Level bridgeLevel() {
    rolling::Level level = rollingLevel("X.....O");
    level.bridges = {{"a", {{0, 4}}}};
    level.switches = {{{0, 3}, rolling::SwitchKind::Heavy, {{"a"}}}};
    return level;
}

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePanelsGiveWayAndComeBack() {
        Studio studio;
        beginPlaying(studio, {classicLevel().clone()});
        QVERIFY(!studio.workbench().tabs().isVisible() && !studio.action("show-inspector").isEnabled());
        studio.run("mode-edit");
        QVERIFY(studio.workbench().tabs().isVisible());
        studio.run("show-inspector");
        studio.run("mode-play");
        studio.run("mode-edit");
        QVERIFY(!studio.workbench().tabs().isVisible());
    }

    void theKeysListedAreThoseOfTheMode() {
        Studio studio;
        beginPlaying(studio, {classicLevel().clone()});
        QString listed;
        studio.expectDialog([&](QDialog& keys) {
            for (const QLabel* label : keys.findChildren<QLabel*>())
                listed += label->text();
            keys.reject();
        });
        studio.press(Qt::Key_F1);
        QVERIFY(listed.contains("hint") && !listed.contains("cursor"));
    }

    void aWinLeadsToTheNextLevelThatIsNoDraft() {
        rolling::Level draft = rollingLevel("X..");
        draft.annotations.isDraft = true;
        Studio studio;
        beginPlaying(studio, {rollingLevel("X..O").clone(), draft.clone(), bridgeLevel().clone()});
        studio.press(Qt::Key_Return);
        QCOMPARE(studio.document().currentIndex(), 0);
        studio.stepByKeys("RR");
        studio.clickButton("Next Level");
        QCOMPARE(studio.document().currentIndex(), 2);
        QCOMPARE(studio.mode(), Mode::Play);
        QVERIFY(textOf(studio, "playCounter").startsWith("0 moves"));
        QVERIFY(!studio.find("nextLevelButton").isEnabled());
    }

    void aBlindPlayerIsToldNothing() {
        rolling::Level level = rollingLevel("..X..O");
        level.tiles.set({0, 2}, rolling::Tile::Crumbling);
        Studio studio;
        beginPlaying(studio, {level.clone()});
        studio.stepByKeys("L");
        QTRY_COMPARE(textOf(studio, "playCounter"), "1 move · shortest 2");
        QTRY_VERIFY(studio.find("playNoticeText").isVisible());
        studio.click(studio.find("blindButton"));
        QCOMPARE(textOf(studio, "playCounter"), "1 move");
        QVERIFY(!studio.find("playNotice").isVisible() && !studio.find("hintButton").isEnabled());
        QVERIFY(!studio.workbench().verdictBar().isVisible());
    }

    void solvingFromHereShowsEachNextMoveInWords() {
        Studio studio;
        beginPlaying(studio, {bridgeLevel().clone()});
        studio.stepByKeys("R");
        studio.click(studio.find("solveFromHereButton"));
        QTRY_COMPARE(studio.mode(), Mode::Solution);
        QCOMPARE(textOf(studio, "replay-caption"), "A shortest way on from your position: 3 moves");
        QVERIFY(studio.find<StageView>("playbackStage").frame()->hint);
        QCOMPARE(textOf(studio, "stepCaption"), "Roll right");
        QCOMPARE(textOf(studio, "stepDetail"), "bridge opens");
        studio.run("copy-solution");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("3 moves\n1. Roll right (bridge opens)"));
        studio.press(Qt::Key_End);
        QCOMPARE(textOf(studio, "stepCaption"), "Solved");
        studio.run("mode-play");
        QVERIFY(textOf(studio, "playCounter").startsWith("1 move"));
        studio.click(studio.find("solveFromHereButton"));
        QTRY_COMPARE(textOf(studio, "stepCaption"), "Roll right");
    }

    void aCopiedSolutionIsInWordsAndCanBePastedBack_data() {
        QTest::addColumn<LevelPtr>("level");
        QTest::addColumn<QString>("line");
        sliding::Level named = slidingLevel("A../##.", {{"A", {1, 2}}});
        named.pieces[0].label = "关羽";
        sliding::Level gliding = slidingLevel("8..", {{"8", {0, 2}}});
        gliding.pieces[0].glides = true;
        QTest::newRow("labels") << LevelPtr(named.clone()) << "1. 关羽: right two, down one\n";
        QTest::newRow("numbers") << LevelPtr(gliding.clone()) << "1. Tile 8: right two\n";
        QTest::newRow("events") << LevelPtr(bridgeLevel().clone()) << "2. Roll right (bridge opens)\n";
    }

    void aCopiedSolutionIsInWordsAndCanBePastedBack() {
        QFETCH(LevelPtr, level);
        QFETCH(QString, line);
        Studio studio;
        beginPlaying(studio, {level});
        QTRY_VERIFY(studio.action("copy-solution").isEnabled());
        studio.run("copy-solution");
        QVERIFY2(QGuiApplication::clipboard()->text().contains(line),
                 qPrintable(QGuiApplication::clipboard()->text()));
        studio.run("replay-pasted");
        QVERIFY2(textOf(studio, "replay-caption").startsWith("These moves solve"),
                 qPrintable(studio.toast()));
    }

    void chineseCaptionsCanBePastedToo() {
        sliding::Level level = slidingLevel("A../B..", {{"A", {1, 2}}});
        level.pieces[0].label = level.pieces[1].label = "卒";
        Studio studio;
        beginPlaying(studio, {level.clone()});
        QGuiApplication::clipboard()->setText("1 步\n1. 卒 A 右移两格，下移一格（有棋子解冻）\n");
        studio.run("replay-pasted");
        QCOMPARE(textOf(studio, "replay-caption"), "These moves solve the level in 1 move.");
    }

    void aPastedAttemptIsReplayedUpToItsFirstIllegalMove() {
        Studio studio;
        beginPlaying(studio, {bridgeLevel().clone()});
        QGuiApplication::clipboard()->setText("RRUR");
        studio.press(QKeySequence::Paste);
        QCOMPARE(textOf(studio, "replay-caption"), "Move 3 is not legal. The block falls at [-2, 3].");
        QTRY_COMPARE(textOf(studio, "stepCaption"), "Roll up");
        QCOMPARE(studio.find<PlaybackView>("playbackView").currentMove(), 2);
        QCOMPARE(studio.document().levelCount(), 1);

        QGuiApplication::clipboard()->setText("RX");
        studio.run("replay-pasted");
        QVERIFY2(studio.toast().contains("U, D, L or R"), qPrintable(studio.toast()));
        QGuiApplication::clipboard()->setText("R R Q");
        studio.press(QKeySequence::Paste);
        QVERIFY2(studio.toast().startsWith("Move 3 needs"), qPrintable(studio.toast()));
    }

    void aRefusalIsShownFromAboveWithItsColumnMarkedOnTheRuler() {
        Studio studio;
        beginPlaying(studio, {bridgeLevel().clone()});
        QGuiApplication::clipboard()->setText("RRU");
        studio.run("replay-pasted");
        QTRY_COMPARE(textOf(studio, "stepCaption"), "Roll up");
        auto& stage = studio.find<StageView>("playbackStage");
        QCOMPARE(stage.projection(), Projection::Plan);
        const QImage picture = stage.grab().toImage();
        const auto isMarked = [&](int column) {
            const QPoint top = stage.toWidget({column + 0.5, 0}).toPoint();
            for (int y = 0; y < top.y(); ++y)
                if (picture.pixel(top.x(), y) == Theme(stage.palette()).accent.rgb())
                    return true;
            return false;
        };
        QVERIFY(isMarked(3));
        QVERIFY(!isMarked(2));

        QGuiApplication::clipboard()->setText("RRRR");
        studio.run("replay-pasted");
        QCOMPARE(stage.projection(), Projection::Play);
    }

    void aRefusedPieceIsCalledByItsLabel() {
        sliding::Level level = slidingLevel("A.", {{"A", {0, 1}}});
        level.pieces[0].label = "关羽";
        Studio studio;
        beginPlaying(studio, {level.clone()});
        QGuiApplication::clipboard()->setText("关羽 L");
        studio.press(QKeySequence::Paste);
        QVERIFY(textOf(studio, "replay-caption").contains("\"关羽\" is blocked"));
    }

    void aSolutionCanBeFollowedWhileTheSearchGoesOn() {
        Studio studio;
        studio.load({hopelessLevel()});
        studio.run("solve");
        studio.run("mode-solution");
        QTRY_VERIFY_WITH_TIMEOUT(studio.find<PlaybackView>("playbackView").moveCount() > 0, 50'000);
        QVERIFY(studio.action("cancel-search").isEnabled() && !studio.action("solve").isEnabled());
        QVERIFY(textOf(studio, "replay-caption").contains("not proven") &&
                studio.find("shortenButton").isVisible());
    }

    void aPlayedOrStoredSolutionCanBeShortened() {
        Studio studio;
        beginPlaying(studio, {bridgeLevel().clone()});
        studio.stepByKeys("RLRRRR");
        studio.clickButton("Store as the solution");
        studio.clickButton("Shorten");
        QTRY_COMPARE(textOf(studio, "replay-caption"), "Shortened from 6 moves to 4 moves.");

        studio.run("replay-stored");
        studio.click(studio.find("shortenButton"));
        QTRY_VERIFY(studio.find("storeShortenedButton").isVisible());
        studio.click(studio.find("storeShortenedButton"));
        QCOMPARE(studio.document().level()->annotations.solution->moves.size(), 4U);
        QTRY_COMPARE(textOf(studio, "replay-caption"), "A shortest solution: 4 moves");
        QVERIFY(!studio.find("shortenButton").isVisible());
    }

    void aSearchOfTilesShowsSmallBoards() {
        Studio studio;
        studio.load({slidingLevel("AB/C.", {{"A", {0, 1}}, {"B", {1, 1}}, {"C", {0, 0}}}).clone()});
        studio.run("watch-search");
        QTRY_VERIFY(textOf(studio, "stepCaption").startsWith("Layer"));
        studio.press(Qt::Key_End);
        QVERIFY(studio.find("The positions of the layer").isVisible());
        QVERIFY(textOf(studio, "stepDetail").startsWith("New positions: 1. In all: 12."));
    }

    void theQueueNamesWhatElseAPositionHolds() {
        rolling::Level level = rollingLevel("X..O");
        level.gems = {{0, 1}};
        Studio studio;
        studio.load(level);
        studio.run("watch-search");
        QTRY_VERIFY(textOf(studio, "stepCaption").startsWith("Layer"));
        studio.press(Qt::Key_Home);
        studio.press(Qt::Key_Right);
        QCOMPARE(studio.find<QListWidget>("searchQueue").item(1)->text().simplified(),
                 "Row 0, column 1: Lying across Gems collected: 1");
    }

    void theSearchSpreadsLayerByLayer() {
        Studio studio;
        studio.load(rollingLevel("X..O/..../...."));
        studio.run("watch-search");
        QTRY_VERIFY(textOf(studio, "stepCaption").startsWith("Layer"));
        const auto& board = studio.find<SpreadBoard>("The search on the board");
        studio.press(Qt::Key_Home);
        QCOMPARE(board.distancesAt({0, 0}), "Standing: 0");
        QCOMPARE(board.distancesAt({0, 1}), "");
        studio.press(Qt::Key_Right);
        QCOMPARE(board.distancesAt({0, 1}), "Lying across: 1");
        QCOMPARE(board.distancesAt({1, 0}), "Lying down the board: 1");
        QCOMPARE(textOf(studio, "stepDetail"), "New positions: 2. In all: 3.");
        studio.press(Qt::Key_End);
        QVERIFY(board.distancesAt({0, 3}).startsWith("Standing: 2"));
        QVERIFY(textOf(studio, "stepDetail").endsWith("first reached in layer 2. Nothing new is left."));
        studio.click(studio.find("watchSearchButton"));
        QTRY_COMPARE(textOf(studio, "replay-caption"), "A shortest solution: 2 moves");
    }
};

QTEST_MAIN(PlayingTest)
#include "playing_test.moc"
