#include "core/io/pack_file.h"
#include "core/platform/system.h"
#include "editor/edit/tools/tool_box.h"
#include "editor/play/replay/playback_view.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/boards.h"
#include "tests/studio/studio.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

/// A switch at [0, 1], linked to a bridge at [0, 2], and a splitter at [1, 0].
rolling::Level linkedLevel() {
    rolling::Level level = rollingLevel("X..O##/....##/######/######");
    level.bridges = {{"a", {{0, 2}}}};
    level.switches = {{{0, 1}, rolling::SwitchKind::Soft, {{"a"}}}};
    level.splitters = {{{1, 0}, {{1, 1}, {1, 3}}}};
    return level;
}

void chooseNext(Studio& studio, const QString& label) {
    studio.field<QComboBox>(label).setFocus();
    studio.press(Qt::Key_Down);
}

void solveStepSaveAndReopen(Studio& studio, int length) {
    QTRY_COMPARE(studio.headline(), QString("Shortest: %1 moves").arg(length));
    studio.clickButton("Solve");
    QCOMPARE(studio.mode(), Mode::Solution);
    const auto& playback = studio.find<PlaybackView>("playbackView");
    QCOMPARE(playback.moveCount(), length);
    studio.click(studio.find("firstButton"));
    for (int move = 1; move <= length; ++move) {
        studio.click(studio.find("forwardButton"));
        QCOMPARE(playback.currentMove(), move);
    }
    studio.press(Qt::Key_Left);
    QCOMPARE(playback.currentMove(), length - 1);

    const std::string drawn = studio.bytes();
    const QString path = studio.path("我的 level.json");
    studio.expectFileDialog(path);
    studio.press(QKeySequence::Save);
    QCOMPARE(contentOf(path).toStdString(), drawn);
    QVERIFY(!studio.window().isWindowModified());

    studio.run("new-sliding");
    QVERIFY(studio.bytes() != drawn);
    studio.expectFileDialog(path);
    studio.press(QKeySequence::Open);
    QCOMPARE(studio.bytes(), drawn);
    QTRY_COMPARE(studio.headline(), QString("Shortest: %1 moves").arg(length));
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slidingLevelFromNothing() {
        Studio studio;
        studio.run("new-sliding");
        QTRY_COMPARE(studio.detail(), "The level has no goal.");
        studio.stroke({{0, 1}, {1, 2}});
        studio.run("choice-2");
        studio.stroke({{2, 1}});
        studio.run("tool-wall");
        studio.stroke({{0, 0}, {4, 0}});
        studio.stroke({{0, 3}, {1, 3}});
        studio.run("tool-goal");
        studio.stroke({{0, 1}, {3, 1}});
        QCOMPARE(piecesOf(studio), "#AA#/#AA#/#BB./#.../#...");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");

        studio.run("tool-freeform");
        studio.stroke({{2, 2}}, Qt::RightButton);
        solveStepSaveAndReopen(studio, 2);
    }

    void rollingLevelFromNothing() {
        Studio studio;
        studio.run("new-rolling");
        studio.stroke({{1, 0}, {1, 3}});
        studio.run("tool-fragile");
        studio.stroke({{1, 2}});
        studio.run("tool-start");
        studio.stroke({{1, 0}});
        studio.run("tool-goal");
        studio.stroke({{1, 6}});
        studio.run("tool-bridge");
        studio.stroke({{1, 4}, {1, 5}});
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        studio.run("tool-heavy-switch");
        studio.stroke({{1, 3}, {1, 4}});
        solveStepSaveAndReopen(studio, 4);
    }

    void buildsAndPlaysByKeyboardAlone() {
        Studio studio;
        studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        studio.dragByKeys("RRRR");
        studio.press(Qt::Key_Backspace);
        studio.stepByKeys("L");
        studio.type("g ");
        studio.stepByKeys("LLL");
        studio.type("s ");
        QTRY_COMPARE(studio.headline(), "Shortest: 2 moves");
        QVERIFY(tilesOf(studio).startsWith("....#"));

        const std::string drawn = studio.bytes();
        studio.type("p");
        studio.stepByKeys("RR");
        QTRY_VERIFY(studio.find("playNoticeButton").isVisible());
        QCOMPARE(studio.bytes(), drawn);
        studio.find("playNoticeButton").setFocus();
        studio.type(" ");
        QVERIFY(studio.document().level()->annotations.solution);
    }

    void fastStrokeHasNoGapsAndIsOneNamedStep() {
        Studio studio;
        studio.load(rollingLevel("#####/#####/#####"));
        studio.run("tool-floor");
        studio.stroke({{0, 0}, {2, 4}});
        QCOMPARE(tilesOf(studio), "..###/#...#/###..");
        QCOMPARE(studio.document().history().count(), 1);
        QCOMPARE(studio.action("undo").text(), "&Undo Paint Floor");

        studio.stroke({{0, 0}});
        QCOMPARE(studio.document().history().count(), 1);
        studio.press(QKeySequence::Undo);
        QCOMPARE(tilesOf(studio), "#####/#####/#####");
        studio.press(QKeySequence::Redo);
        QCOMPARE(tilesOf(studio), "..###/#...#/###..");
    }

    void rectangleFillAndErase() {
        Studio studio;
        studio.load(rollingLevel("#####/#####/#####"));
        studio.type("f2");
        studio.stroke({{0, 1}, {1, 4}, {2, 2}});
        QCOMPARE(tilesOf(studio), "#..##/#..##/#..##");
        studio.type("t3");
        studio.stroke({{0, 4}});
        QCOMPARE(tilesOf(studio), "#..EE/#..EE/#..EE");
        studio.type("1");
        studio.stroke({{1, 1}, {1, 3}}, Qt::RightButton);
        QCOMPARE(tilesOf(studio), "#..EE/####E/#..EE");
    }

    void escapeCancelsADrag() {
        Studio studio;
        studio.load(rollingLevel("###"));
        studio.type("f");
        QTest::mousePress(&studio.canvas(), Qt::LeftButton, {}, studio.canvas().pointAt({0, 1}));
        QVERIFY(studio.canvas().shownLevel() != studio.document().level());
        studio.press(Qt::Key_Escape);
        QTest::mouseRelease(&studio.canvas(), Qt::LeftButton, {}, studio.canvas().pointAt({0, 1}));
        QCOMPARE(studio.document().history().count(), 0);
    }

    void linksAreEditedOnTheCanvasAndInTheInspector() {
        Studio studio;
        studio.load(linkedLevel());
        const auto effects = [&] { return studio.level<rolling::Level>().switches.at(0).effects; };
        studio.type("l3");
        studio.stroke({{0, 1}, {0, 2}});
        QCOMPARE(effects().at(0).action, rolling::Action::Retract);
        studio.stroke({{0, 1}, {0, 2}}, Qt::RightButton);
        QVERIFY(effects().empty());
        chooseNext(studio, "Bridge a");
        QCOMPARE(effects().at(0).action, rolling::Action::Toggle);

        studio.run("tool-select");
        studio.stroke({{0, 2}});
        studio.click(studio.field<QLineEdit>("Id"));
        studio.press(Qt::Key_End);
        studio.type("rch");
        QCOMPARE(effects().at(0).bridge, "arch");
        studio.run("tool-eraser");
        studio.stroke({{0, 2}}, Qt::RightButton);
        QVERIFY(effects().empty());
    }

    void splitterTakesTwoCellsApart() {
        Studio studio;
        studio.load(rollingLevel("X...O"));
        studio.type("d");
        for (const int column : {2, 0, 1})
            studio.stroke({{0, column}});
        QCOMPARE(studio.toast(), "The two cubes must arrive apart.");
        studio.stroke({{0, 3}});
        QVERIFY((studio.level<rolling::Level>().splitters.at(0).to == std::vector<Cell>{{0, 0}, {0, 3}}));
    }

    void linksFollowEveryTransform() {
        Studio studio;
        studio.load(linkedLevel());
        const std::string before = studio.bytes();
        studio.type("v");
        studio.stroke({{0, 0}, {1, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        studio.stroke({{1, 2}, {3, 4}});
        QCOMPARE(tilesOf(studio), "######/######/##..../##....");
        studio.run("flip-horizontal");
        const auto& level = studio.level<rolling::Level>();
        QVERIFY((level.start == std::vector<Cell>{{2, 5}}));
        QVERIFY((level.goal == std::vector{Cell{2, 2}}));
        QVERIFY((level.splitters.at(0).to == std::vector<Cell>{{3, 4}, {3, 2}}));
        QCOMPARE(level.switches.at(0).effects.size(), 1U);
        QVERIFY(level.validate().empty());

        studio.press(Qt::Key_Escape);
        studio.run("flip-vertical");
        studio.type("rr");
        studio.stroke({{2, 0}, {3, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        studio.stroke({{3, 2}, {1, 2}});
        QCOMPARE(studio.bytes(), before);
    }

    void pastedBridgesKeepTheirOwnSwitches() {
        Studio studio;
        studio.load(linkedLevel());
        studio.type("v");
        studio.stroke({{0, 1}, {0, 2}}, Qt::LeftButton, Qt::ShiftModifier);
        studio.press(QKeySequence::Copy);
        studio.press(QKeySequence::Paste);
        studio.stroke({{3, 4}});
        const auto& level = studio.level<rolling::Level>();
        QCOMPARE(level.switches.at(1).effects.at(0).bridge, "b");
        QVERIFY((level.bridges.at(1).cells == std::vector<Cell>{{3, 5}}));
        QCOMPARE(studio.workbench().tools().current().info().id, "select");
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.document().level()->playsLike(linkedLevel()));
    }

    void piecesMoveTurnAndSwap() {
        Studio studio;
        studio.load(slidingLevel("AA.B/..../C..#", {{"A", {2, 1}}}));
        studio.type("v");
        studio.stroke({{0, 3}, {2, 0}});
        QCOMPARE(piecesOf(studio), "AA.C/..../B..#");
        studio.stroke({{0, 0}, {2, 2}});
        QCOMPARE(studio.toast(), "There is no room there.");
        studio.stroke({{0, 1}, {0, 2}});
        studio.type("r");
        QCOMPARE(piecesOf(studio), ".A.C/.A../B..#");
        QVERIFY(studio.document().level()->validate().empty());
        studio.press(QKeySequence::Cut);
        QVERIFY(studio.level<sliding::Level>().goals.empty());
        studio.press(QKeySequence::Paste);
        studio.stroke({{1, 2}});
        QCOMPARE(piecesOf(studio), "...C/..A./B.A#");
    }

    void freeFormPiecesAndGates() {
        Studio studio;
        studio.load(slidingLevel("..../..../...."));
        studio.type("f");
        studio.stroke({{0, 0}, {1, 0}, {1, 1}});
        studio.stroke({{0, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        studio.type("t");
        studio.stroke({{1, 0}, {1, 3}});
        studio.type("b6");
        studio.stroke({{2, 3}});
        QCOMPARE(piecesOf(studio), "A..A/AA--/..BB");
        QCOMPARE(studio.level<sliding::Level>().pieces.at(1).axis, sliding::Axis::Horizontal);
    }

    void inspectorEditsThePiece() {
        Studio studio;
        sliding::Level level = slidingLevel("A..", {{"A", {0, 2}}});
        level.annotations.par.lengths[Metric::Move] = 1;
        studio.load(level);
        const auto piece = [&] { return studio.level<sliding::Level>().pieces.at(0); };
        studio.type("v");
        studio.stroke({{0, 0}});
        studio.click(studio.field<QLineEdit>("Label"));
        studio.type("top dog");
        chooseNext(studio, "Colour");
        QCOMPARE(piece().label, "top dog");
        QVERIFY(!piece().color.empty());
        QCOMPARE(studio.document().history().count(), 2);
        QCOMPARE(studio.document().level()->annotations.par, level.annotations.par);

        chooseNext(studio, "Direction");
        QCOMPARE(piece().axis, sliding::Axis::Horizontal);
        QVERIFY(studio.document().level()->annotations.par.lengths.empty());
        studio.clickButton("Passes gates");
        studio.clickButton("Any alike piece will do");
        QVERIFY(piece().passesGates && studio.level<sliding::Level>().goals.at(0).orAlike);
        chooseNext(studio, "Count");
        chooseNext(studio, "Count");
        QTRY_COMPARE(studio.headline(), "Shortest: 2 steps");
    }

    void resizesByEdgeAndByNumber() {
        Studio studio;
        studio.load(rollingLevel("X.....O#/########/########/########/########/########"));
        Canvas& canvas = studio.canvas();
        const QPoint edge = canvas.toWidget({0, 3}).toPoint() - QPoint(6, 0);
        studio.dragOver(canvas, {edge, edge - QPoint(int(canvas.zoom()), 0)});
        QVERIFY(tilesOf(studio).startsWith("#.......#/"));
        QVERIFY((studio.level<rolling::Level>().goal == std::vector{Cell{0, 7}}));

        studio.click(studio.find("Rows"));
        studio.press(QKeySequence::SelectAll);
        studio.type("12");
        studio.press(Qt::Key_Return);
        QVERIFY((studio.document().level()->size() == Size{12, 9}));
        QCOMPARE(studio.document().history().count(), 2);
    }

    void cropsAndRemovesStrays() {
        Studio studio;
        sliding::Level level = slidingLevel("####/#A.B/####", {{"A", {1, 2}}});
        level.pieces[1].at = {7, 7};
        studio.load(level);
        studio.run("remove-strays");
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        studio.type("v");
        studio.stroke({{1, 2}, {1, 1}});
        studio.run("crop");
        QCOMPARE(piecesOf(studio), "A.");
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
    }

    void zoomsAndFits() {
        Studio studio;
        studio.load(classicLevel());
        const double fitted = studio.canvas().zoom();
        studio.press(QKeySequence::ZoomIn);
        QVERIFY(studio.canvas().zoom() > fitted);
        studio.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(studio.canvas().zoom(), fitted);
    }

    void randomEditsUndoToTheSameBytes_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void randomEditsUndoToTheSameBytes() {
        QFETCH(const int, seed);
        Dice dice(seed);
        Studio studio;
        studio.load({seed % 2 == 0 ? randomRollingLevel(seed).clone() : randomSlidingLevel(seed).clone()});
        studio.window().setUpdatesEnabled(false);
        std::vector<std::string> states{studio.bytes()};
        QUndoStack& history = studio.document().history();
        const auto record = [&] {
            QVERIFY(history.count() <= int(states.size()));
            states.resize(history.count() + 1);
            states.back() = studio.bytes();
            QVERIFY(readPack(states.back()));
        };
        for (int edit = 0; edit < 120; ++edit) {
            const std::vector<const Tool*> tools = studio.workbench().tools().tools();
            const Tool* tool = tools[dice.below(int(tools.size()))];
            studio.press(tool->info().key);
            studio.press(Qt::Key_1 + dice.below(4));
            if (tool->takesTyping())
                studio.press(Qt::Key_Return);
            record();
            if (dice.oneIn(10))
                studio.action(dice.oneIn(2) ? "mirror-horizontal" : "mirror-vertical").toggle();
            const Size size = studio.document().level()->size();
            if (dice.oneIn(6))
                studio.press(std::array{Qt::Key_R, Qt::Key_M, Qt::Key_Delete}[dice.below(3)]);
            else
                studio.stroke({dice.cell(size), dice.cell(size)},
                              dice.oneIn(5) ? Qt::RightButton : Qt::LeftButton);
            record();
        }
        QVERIFY(history.count() > 20);
        for (int step = history.count(); step-- > 0;) {
            history.undo();
            QCOMPARE(studio.bytes(), states[step]);
        }
        QVERIFY(!studio.window().isWindowModified());
        history.setIndex(history.count());
        QCOMPARE(studio.bytes(), states.back());
    }

    void thousandStrokesOnTheLargestBoardStaySmall() {
        Studio studio;
        rolling::Level level;
        level.tiles = rolling::TileMap({rolling::maxSide, rolling::maxSide}, rolling::Tile::Floor);
        level.start = {{0, 0}};
        level.goal = {{rolling::maxSide - 1, rolling::maxSide - 1}};
        const std::size_t before = platform::residentBytes();
        studio.load(level);
        studio.type("t");
        // Painting each frame is most of the time, and none of the memory.
        studio.window().setUpdatesEnabled(false);
        Dice dice(1);
        while (studio.document().history().count() < 1000) {
            const Cell from = Cell{100, 100} + dice.cell({1700, 1700});
            studio.stroke({from, from + dice.cell({120, 120})});
        }
        const std::size_t grown = std::max(platform::residentBytes(), before) - before;
        qInfo("A thousand strokes took %zu MiB; the process holds %zu MiB.", grown / mebibyte,
              (before + grown) / mebibyte);
        QVERIFY(before > 0);
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
        QSKIP("AddressSanitizer holds on to freed memory.");
#endif
        QVERIFY(grown < 200 * mebibyte);
    }
};

QTEST_MAIN(DrawingTest)
#include "drawing_test.moc"
