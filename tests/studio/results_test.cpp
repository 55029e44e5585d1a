// What the studio says and keeps must be true of the level that the user sees.

#include "core/io/pack_file.h"
#include "editor/design/map/map_view.h"
#include "editor/document/document.h"
#include "editor/play/play_view.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/boards.h"
#include "tests/studio/studio.h"
#include "tests/support/paths.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

class ResultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordParLeavesAnUnsolvableLevelToFailItsCheck() {
        Studio studio;
        const std::shared_ptr<Level> wrong = rollingLevel("X.O").clone();
        const std::shared_ptr<Level> meant = wrong->clone();
        wrong->annotations.par.lengths = {{Metric::Move, 2}};
        meant->annotations.par.lengths = {{Metric::Move, std::nullopt}};
        studio.load({wrong, meant});
        studio.run("record-pars");
        QTRY_VERIFY(studio.toast().contains("Unsolvable: 2"));
        QVERIFY(studio.document().levelAt(0)->annotations.par.lengths.empty());
        QVERIFY(studio.document().levelAt(1)->annotations.par == meant->annotations.par);
    }

    void misspeltKeysAreMendedOneByOne() {
        Studio studio;
        studio.load(loadPack(sourcePath("tests/data/faults/typo.json"))->pack.levels);
        const std::string opened = studio.bytes();
        QTRY_VERIFY(studio.detail().contains("\"axsi\" looks like the rule \"axis\""));
        studio.clickButton("Change to “axis”");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");

        studio.run("undo");
        QCOMPARE(studio.bytes(), opened);
        studio.clickButton("It Is My Own Key");
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        QCOMPARE(studio.level<sliding::Level>().pieces[0].extras.at(0).name, "x-axsi");

        studio.clickButton("Change to “intents”");
        studio.clickButton("Change to “par”");
        const Annotations& claims = studio.document().level()->annotations;
        QVERIFY(claims.intents.size() == 1 && claims.par.lengths.at(Metric::Move) == 7 &&
                claims.extras.empty());
        QVERIFY(!studio.find("misspelling").isVisible());
    }

    void theVerdictFollowsEachTypedNumber() {
        Studio studio;
        studio.load(rearrangement("123/456/7.8", "123/456/78."));
        const std::string opened = studio.bytes();
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        studio.type("n2");
        QCOMPARE(piecesOf(studio), "213/456/7.8");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        studio.type("3");
        QTRY_VERIFY(studio.headline().startsWith("Shortest: "));
        QCOMPARE(studio.document().history().count(), 1);
        studio.press(Qt::Key_Backspace);
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        studio.press(Qt::Key_Escape);
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        QCOMPARE(studio.bytes(), opened);
        QVERIFY(!studio.document().isModified());

        // Another tool ends the typing, and loses none of it.
        studio.type("23v");
        QCOMPARE(piecesOf(studio), "231/456/7.8");
        studio.run("undo");
        QCOMPARE(studio.bytes(), opened);
    }

    void theVerdictFollowsADragAndAPaste() {
        Studio studio;
        studio.load(slidingLevel("A..#/...#/####", {{"A", {0, 2}}}));
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        Canvas& canvas = studio.canvas();
        studio.type("w");
        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.pointAt({0, 2}));
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        studio.press(Qt::Key_Escape);
        QCOMPARE(studio.headline(), "Shortest: 1 move");
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.pointAt({0, 2}));

        studio.type("v");
        studio.stroke({{0, 3}, {1, 3}});
        studio.run("copy");
        studio.run("paste");
        studio.stepByKeys("UL");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        QCOMPARE(studio.document().history().count(), 0);
        studio.workbench().modes().setMode(Mode::Solution);
        QCOMPARE(studio.headline(), "Shortest: 1 move");
    }

    void theMapPlaysOnUnderTheLevelsOwnRules() {
        // Once C has left, B can move, but it still is not alike to A and D.
        sliding::Level level = slidingLevel("CAD/.../..B", {{"A", {2, 1}, true}});
        level.pieces[*level.findPiece("B")].after = 1;
        level.pieces[*level.findPiece("C")].team = "red";
        level.doors = {{{{0, 0}}, Direction::Up, "red"}};
        const Position afterC = level.play(level.startPosition(), {"C", {}, {Direction::Up}}).to;
        QVERIFY(!level.canStartAt(afterC));

        Studio studio;
        studio.load(level);
        studio.answerOthersWith([](QDialog&) {});
        studio.run("map");
        auto& view = studio.find<MapView>("Map of positions");
        QTRY_VERIFY(view.hasPicture());
        const PositionMap& map = *view.map();
        const auto dot = std::ranges::find(
            map.dots, afterC, [&](const PositionMap::Dot& each) { return map.graph->position(each.node); });
        QVERIFY(dot != map.dots.end());
        Q_EMIT view.picked(PositionMap::Index(dot - map.dots.begin()));
        QVERIFY(!studio.find("makeStartButton").isEnabled());
        QTest::mouseClick(&studio.find("playPositionButton"), Qt::LeftButton);

        Attempt attempt = *studio.window().findChild<PlayView*>()->attempt();
        QVERIFY(attempt.position() == afterC);
        QVERIFY(!attempt.play({"B", {}, {Direction::Left}}).refusal && !attempt.isWon());
    }

    void theInspectorSetsEachSortOfValue() {
        Studio studio;
        studio.load(slidingLevel("A.B/...", {{"A", {1, 0}}}));
        const std::string opened = studio.bytes();
        studio.stroke({{0, 2}});
        QTest::keyClicks(&studio.field<QLineEdit>("Team"), "red");
        QTest::keyClick(&studio.field<QComboBox>("Direction"), Qt::Key_Down);
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(&studio.field<QSpinBox>("Frozen"), Qt::Key_Up);
        studio.clickButton("Glides until blocked");
        const sliding::Piece piece = studio.level<sliding::Level>().pieces[1];
        QVERIFY(piece.team == "red" && piece.axis == sliding::Axis::Horizontal && piece.glides);
        QCOMPARE(studio.field<QSpinBox>("Frozen").text(), "until 1 gone");
        QCOMPARE(studio.document().history().count(), 4);

        studio.stroke({{0, 0}});
        QCOMPARE(studio.field<QLineEdit>("Team").text(), "");
        QCOMPARE(studio.field<QSpinBox>("Frozen").text(), "No");
        studio.document().history().setIndex(0);
        QCOMPARE(studio.bytes(), opened);
    }

    void parkedPiecesStay_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"flip-horizontal", "flip-vertical", "rotate-left", "rotate-right", "crop", "resize"})
            QTest::newRow(command) << command;
    }
    void parkedPiecesStay() {
        QFETCH(QString, command);
        sliding::Level level = slidingLevel("AA../BB../B..C", {{"A", {0, 1}}});
        level.pieces[0].axis = sliding::Axis::Horizontal;
        level.annotations.intents = {{Intent::Needs{"B"}}};
        level.park(level.pieces[0]);
        level.park(level.pieces[1]);
        Studio studio;
        studio.load(level);
        const std::string opened = studio.bytes();
        if (command == "crop")
            studio.stroke({{0, 1}, {2, 3}});
        if (command == "resize")
            studio.document().edit(level.transformed(Transform::resize({3, 9}, {0, 5})), command);
        else
            studio.run(command);

        QVERIFY(studio.bytes() != opened);
        const auto& after = studio.level<sliding::Level>();
        QVERIFY(after.pieces.size() == 3 && after.goals.size() == 1 && after.annotations.intents.size() == 1);
        QVERIFY(!after.pieces[0].overlaps(after.pieces[1]));
        for (const sliding::Piece& piece : std::span(after.pieces).first(2))
            QVERIFY(piece.at.column < -piece.shape.size().columns &&
                    studio.canvas().rect().contains(studio.canvas().pointAt(piece.at)));
        const bool isTurned = command.startsWith("rotate");
        QCOMPARE(after.pieces[0].axis, isTurned ? sliding::Axis::Vertical : sliding::Axis::Horizontal);
        QCOMPARE(after.pieces[0].shape.size().rows, isTurned ? 2 : 1);
        studio.run("undo");
        QCOMPARE(studio.bytes(), opened);
    }

    void parkedPiecesAreNotCopiedAndCanBeRemoved() {
        sliding::Level level = slidingLevel("A.../B...");
        level.park(level.pieces[0]);
        Studio studio;
        studio.load(level);
        studio.stroke({{0, 1}, {1, 0}});
        studio.run("copy");
        studio.run("paste");
        studio.stroke({{0, 2}});
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), 3U);
        studio.run("remove-strays");
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), 2U);
        QVERIFY(!studio.level<sliding::Level>().findPiece("A"));
    }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
