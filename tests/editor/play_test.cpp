#include "core/sliding/mechanics.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/base/view/key_commands.h"
#include "editor/document/solve_cache.h"
#include "editor/play/play_stage.h"
#include "editor/play/play_view.h"
#include "editor/play/replay/transport.h"
#include "editor/render/drawing.h"
#include "editor/rolling/render/camera.h"
#include "tests/reference/places.h"
#include "tests/reference/sample_levels.h"

#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSignalSpy>
#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

/// A play view on the screen, and a player's hands.
class Player {
public:
    explicit Player(const Level& level) : m_level(level.clone()) {
        view.resize(800, 600);
        view.setLevel(m_level);
        view.show();
        view.setFocus();
        static_cast<void>(QTest::qWaitForWindowActive(&view));
    }

    PlayStage& stage() const { return *view.findChild<PlayStage*>(); }
    const Position& position() const { return view.attempt()->position(); }
    QString counter() const { return view.findChild<QLabel*>("playCounter")->text(); }
    QString notice() const {
        const auto* label = view.findChild<QLabel*>("playNoticeText");
        return label->isVisible() ? label->text() : QString();
    }

    void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) {
        for (const Qt::Key key : keys)
            QTest::keyClick(view.windowHandle(), key, modifiers);
    }
    void click(const char* name) {
        QTest::mouseClick(view.findChild<QAbstractButton*>(name), Qt::LeftButton);
    }
    /// Through points of the scene.
    void drag(const QList<QPointF>& points) {
        const auto pixel = [this](QPointF point) { return stage().toWidget(point).toPoint(); };
        QTest::mousePress(&stage(), Qt::LeftButton, {}, pixel(points.first()));
        for (const QPointF point : points)
            QTest::mouseMove(&stage(), pixel(point));
        QTest::mouseRelease(&stage(), Qt::LeftButton, {}, pixel(points.last()));
    }

    SolverSettings settings;
    SolveCache cache;
    PlayView view{settings, cache};

private:
    LevelPtr m_level;
};

sliding::Level cornerLevel(Metric metric = Metric::Move) {
    sliding::Level level = slidingLevel("A../##./B..", {{"B", {0, 0}}});
    level.board[{1, 0}] = sliding::Tile::Floor;
    level.metric = metric;
    return level;
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCounterCountsAsTheMetricDoes() {
        for (const auto& [metric, count] :
             {std::pair{Metric::Move, "1 move"}, {Metric::Slide, "2 slides"}, {Metric::Step, "3 steps"}}) {
            Player dragging(cornerLevel(metric));
            dragging.drag({centreOf({0, 0}), centreOf({0, 2}), centreOf({1, 2})});
            QVERIFY((piecePlaces(dragging.position())[0] == Cell{1, 2}));
            QVERIFY2(dragging.counter().startsWith(count), qPrintable(dragging.counter()));

            Player typing(cornerLevel(metric));
            typing.press({Qt::Key_Space, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down});
            QCOMPARE(typing.position(), dragging.position());
            QVERIFY(typing.counter().startsWith(count));
        }
    }

    void spaceIsMentionedOnlyWhileTheBlockIsSplit() {
        rolling::Level level = rollingLevel("X...../....../.....O");
        level.splitters.push_back({{0, 3}, {Cell{2, 0}, Cell{2, 3}}});
        Player player(level);
        const auto* instructions = player.view.findChild<QLabel*>("playInstructions");
        QCOMPARE(instructions->text(), "Roll with the arrows, or drag.");
        player.press({Qt::Key_Right, Qt::Key_Right});
        QTRY_COMPARE(instructions->text(), "Roll with the arrows, or drag. Space changes cube.");
    }

    void aDragReleasedOutsideTheBoardCounts() {
        Player player(cornerLevel());
        player.drag({centreOf({0, 0}), {60, 0.5}});
        QVERIFY((piecePlaces(player.position())[0] == Cell{0, 2}));
    }

    void aDragObeysAxesAndAClickIsNoMove() {
        sliding::Level level = cornerLevel();
        level.pieces[0].axis = sliding::Axis::Vertical;
        Player player(level);
        player.drag({centreOf({0, 0}), centreOf({0, 2})});
        player.drag({centreOf({2, 0})});
        QCOMPARE(player.view.attempt()->count(), 0);
        player.press({Qt::Key_Right});
        QVERIFY((piecePlaces(player.position())[1] == Cell{2, 1}));
    }

    void arrowsNeedNoPickingOnlyInATilePuzzle() {
        Player tiles(slidingLevel("AB/C.", {{"A", {1, 1}}}));
        tiles.press({Qt::Key_Down, Qt::Key_Right, Qt::Key_Up});
        QCOMPARE(piecePlaces(tiles.position()), (std::vector<Cell>{{0, 1}, {1, 1}, {0, 0}}));

        Player blocked(slidingLevel("A./B.", {{"A", {1, 1}}}));
        blocked.press({Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(piecePlaces(blocked.position()), (std::vector<Cell>{{0, 1}, {1, 0}}));
    }

    void aClickWhileZoomedInMovesNeitherPieceNorBoard() {
        Player player(classicLevel());
        player.stage().zoomBy(2, player.stage().toWidget({4, 5}));
        const QRectF visible = player.stage().visibleScene();
        player.drag({centreOf({4, 3})});
        QCOMPARE(player.view.attempt()->count(), 0);
        QCOMPARE(player.stage().visibleScene(), visible);
    }

    void undoTakesBackOneCountedMoveAndLeavesTheWindowsShortcutAlone() {
        Player player(cornerLevel());
        QShortcut documentUndo(QKeySequence::Undo, &player.view);
        const QSignalSpy edits(&documentUndo, &QShortcut::activated);
        player.press({Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Right});
        QCOMPARE(player.view.attempt()->count(), 2);
        player.press({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(piecePlaces(player.position()), (std::vector<Cell>{{0, 1}, {2, 0}}));
        player.click("restartButton");
        QCOMPARE(player.position(), cornerLevel().startPosition());
        player.press({Qt::Key_Z}, Qt::ControlModifier);
        QCOMPARE(edits.count(), 0);
    }

    void aWinIsComparedAndCanBeStored() {
        Player player(cornerLevel());
        const QSignalSpy stored(&player.view, &PlayView::storeSolution);
        QTRY_COMPARE(player.counter(), "0 moves · shortest 2");
        player.drag({centreOf({2, 0}), centreOf({1, 0})});
        player.drag({centreOf({0, 0}), centreOf({0, 1})});
        player.drag({centreOf({1, 0}), centreOf({0, 0})});
        QCOMPARE(player.notice(), "Solved in 3 moves! It can be done in 2.");
        player.press({Qt::Key_Down});
        player.click("playNoticeButton");
        QCOMPARE(stored.count(), 1);
        const auto moves = stored[0][0].value<Moves>();
        QVERIFY(!faultInSolution(cornerLevel(), moves, Metric::Move));

        const std::shared_ptr<Level> kept = cornerLevel().clone();
        kept->annotations.solution = Solution{Metric::Move, moves};
        player.view.setLevel(kept);
        QVERIFY(player.view.attempt()->isWon());
        QCOMPARE(player.view.findChild<QPushButton*>("playNoticeButton")->text(), "Shorten");
    }

    void hintsLeadHomeFromWhereverThePlayerIs() {
        Player player(classicLevel());
        player.drag({centreOf({4, 0}), centreOf({4, 2})});
        player.press({Qt::Key_H});
        QTRY_VERIFY(player.stage().frame()->hint);
        QVERIFY(player.notice().endsWith("moves to go)."));
        for (int i = 0; i < 2 * 82 && !player.view.attempt()->isWon(); ++i)
            player.click("hintButton");
        QVERIFY(player.view.attempt()->isWon());
    }

    void aHintThatHitsALimitClaimsNothing() {
        Player player(
            slidingLevel("AABCDEF/AAGHIJK/LLMMNNO/PQRRSSO/PQTTUU./VVWW.../XXYYZZ.", {{"A", {5, 5}}}));
        player.settings.setLimits({1, 16, 1});
        player.press({Qt::Key_H});
        QTRY_VERIFY_WITH_TIMEOUT(!player.notice().startsWith("Looking"), 30'000);
        QVERIFY2(player.notice().contains("not proven") || player.notice().contains("there may be one"),
                 qPrintable(player.notice()));
    }

    void aGlidingPieceGoesAllTheWayByKeyOrFlick() {
        sliding::Level level = slidingLevel("A.../..../....", {{"A", {1, 1}}});
        level.pieces[0].glides = true;
        level.fences = {{Cell{0, 2}, Cell{0, 3}}};
        Player player(level);
        player.press({Qt::Key_Right});
        QCOMPARE(piecePlaces(player.position()), (std::vector<Cell>{{0, 2}}));
        player.drag({centreOf({0, 2}), centreOf({0, 2}) + QPointF(0.1, 0.4)});
        QCOMPARE(piecePlaces(player.position()), (std::vector<Cell>{{2, 2}}));
        QCOMPARE(player.view.attempt()->count(), 2);
    }

    void piecesLeaveByEitherDoorOnceTheyThaw() {
        sliding::Level level = slidingLevel("A.../B...");
        level.pieces[1].after = 1;
        level.doors = {{{{0, 0}}, Direction::Left}, {{{0, 3}, {1, 3}}, Direction::Right}};
        level.goals = {{"A", {}, false, {}, true}, {"B", {}, false, {}, true}};
        Player player(level);
        player.drag({centreOf({1, 0}), centreOf({1, 2})});
        QCOMPARE(player.view.attempt()->count(), 0);
        player.drag({centreOf({0, 0}), centreOf({0, 3})});
        QCOMPARE(piecePlaces(player.position()).size(), 2U);
        player.press({Qt::Key_Backspace});
        player.drag({centreOf({0, 0}), centreOf({0, 5})});
        QCOMPARE(spell(player.view.attempt()->moves().at(0).path), "RRRR");
        QVERIFY(player.stage().frame()->find(&sliding::event::left));
        player.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        QVERIFY(player.view.attempt()->isWon());
    }

    void aThawedPieceDoesNotStandInForAnother() {
        const auto hintOn = [](const char* rows) {
            sliding::Level level = slidingLevel(rows, {{"A", {0, 2}, true}});
            level.pieces[*level.findPiece("B")].after = 1;
            level.pieces[*level.findPiece("X")].team = "red";
            level.doors = {{{{0, 0}}, Direction::Left, "red"}};
            Player player(level);
            player.drag({centreOf({0, 0}), centreOf({0, -1})});
            player.press({Qt::Key_H});
            static_cast<void>(QTest::qWaitFor([&] { return !player.notice().startsWith("Looking"); }));
            return player.notice();
        };
        QVERIFY(hintOn("XB../...A").startsWith("A:"));
        QVERIFY(!hintOn("XB../C..A").startsWith("B:"));
    }

    void losingAPieceThatAGoalNeedsLosesTheLevel() {
        sliding::Level level = slidingLevel("A.B", {{"A", {0, 1}}});
        level.doors = {{{{0, 0}}, Direction::Left}};
        Player player(level);
        player.drag({centreOf({0, 0}), centreOf({0, -1})});
        QTRY_COMPARE(player.notice(), "The level can no longer be won from here.");
    }

    void theCubeThatSkidsStaysInHand() {
        rolling::Level level = rollingLevel("X...../..X.../.....O");
        level.start = {{0, 0}, {2, 2}};
        level.tiles = rolling::TileMap({5, 6}, rolling::Tile::Floor);
        for (const int row : {1, 2, 3})
            level.tiles.set({row, 0}, rolling::Tile::Ice);
        Player player(level);
        player.press({Qt::Key_Down, Qt::Key_Right});
        QCOMPARE(blockCells(player.position()), (std::vector<Cell>{{2, 2}, {4, 1}}));
    }

    void theCameraTurnsWhenTheBlockWouldHideAGem() {
        rolling::Level level = rollingLevel("...../...../XX.../....O");
        level.gems = {{0, 3}};
        Player player(level);
        QCOMPARE(player.stage().frame()->turn, rolling::Camera::usualTurn);
        player.press({Qt::Key_Right});
        QTRY_COMPARE(player.stage().frame()->turn, -rolling::Camera::usualTurn);
    }

    void lettersReachThePlayerThoughTheWindowHasThemToo() {
        Player player(rollingLevel("X..O"));
        QShortcut tool(Qt::Key_R, &player.view);
        const QSignalSpy toolChosen(&tool, &QShortcut::activatedAmbiguously);
        player.press({Qt::Key_Right});
        // What Qt delivers once it has found the Latin letter of a key on another layout.
        QShortcutEvent found(Qt::Key_R, 0, true);
        QCoreApplication::sendEvent(&tool, &found);
        QCOMPARE(player.view.attempt()->count(), 0);
        QCOMPARE(toolChosen.count(), 0);
    }

    void homeStopsARunThatHasJustBegun() {
        QWidget view;
        Transport transport(*new KeyCommands(&view), [](double) { return 1000.0; });
        transport.setLength(3);
        transport.play();
        transport.findChild<QAbstractButton*>("firstButton")->click();
        QVERIFY(!transport.isPlaying());
        QCOMPARE(transport.current(), 0);
    }

    void aFallIsShownAndNotCounted() {
        Player player(rollingLevel("X..O"));
        player.press({Qt::Key_Up});
        QVERIFY(player.stage().frame()->refusal);
        QTRY_VERIFY(!player.stage().isAnimating());
        QCOMPARE(player.view.attempt()->count(), 0);
        player.press({Qt::Key_Right});
        player.drag({{1, 0}, {2, 0}});
        QTRY_COMPARE(player.notice(), "Solved in 2 moves. Nobody can do better!");
    }

    void spaceChangesCube() {
        Player player(rollingLevel("X...X/...../....O"));
        player.press({Qt::Key_Down, Qt::Key_Down});
        QCOMPARE(blockCells(player.position()), (std::vector<Cell>{{0, 4}, {2, 0}}));
        player.press({Qt::Key_Space, Qt::Key_Left});
        QCOMPARE(blockCells(player.position()), (std::vector<Cell>{{0, 3}, {2, 0}}));
        player.drag(
            {rolling::Camera(*player.stage().frame()->turn, {2.5, 1.5}).projected(centreOf({2, 0}), 0.5)});
        player.press({Qt::Key_Right});
        QCOMPARE(blockCells(player.position()), (std::vector<Cell>{{0, 3}, {2, 1}}));
    }

    void thePlayerIsToldOnceTheLevelIsLost() {
        rolling::Level level = rollingLevel("..X..O");
        level.bridges.push_back({"a", {{0, 4}}, true});
        level.switches.push_back({{0, 0}, rolling::SwitchKind::Soft, {{"a", rolling::Action::Retract}}});
        Player player(level);
        player.press({Qt::Key_Left});
        QTRY_COMPARE(player.notice(), "The level can no longer be won from here.");
        player.click("playNoticeButton");
        QCOMPARE(player.notice(), "");
        QCOMPARE(player.position(), level.startPosition());
    }

    void playFromAnotherPositionIsNoSolution() {
        Player player(rollingLevel("X.....O"));
        player.view.playFrom(rollingLevel("...X..O").startPosition());
        QTRY_COMPARE(player.counter(), "0 moves · shortest from there 2");
        player.press({Qt::Key_Right, Qt::Key_Right});
        QVERIFY(player.notice().startsWith("Solved"));
        QVERIFY(std::ranges::none_of(player.view.findChildren<QPushButton*>(), &QWidget::isVisible));
    }

    void anUnfinishedLevelSaysWhatIsMissing() {
        Player player(rollingLevel("X.."));
        player.press({Qt::Key_Right, Qt::Key_Space, Qt::Key_H, Qt::Key_R, Qt::Key_Backspace});
        player.drag({{0, 0}, {2, 0}});
        QVERIFY(!player.view.attempt());
        QVERIFY(player.notice().contains("goal"));
    }

    void theViewFollowsTheBlockOnALargeBoard() {
        Player player(rollingLevel("X" + std::string(599, '.') + "O"));
        const auto blockIsInSight = [&] {
            return player.stage().visibleScene().contains(
                rolling::Camera(rolling::Camera::usualTurn, {300.5, 0.5})
                    .projected(centreOf(blockCells(player.position())[0]), 0));
        };
        QVERIFY(player.stage().zoom() > 20 && blockIsInSight());
        for (int i = 0; i < 40; ++i)
            player.press({Qt::Key_Right});
        QTRY_VERIFY(!player.stage().isAnimating());
        QVERIFY((blockCells(player.position())[0] == Cell{0, 60}));
        QVERIFY(blockIsInSight());
    }
};

QTEST_MAIN(PlayTest)
#include "play_test.moc"
