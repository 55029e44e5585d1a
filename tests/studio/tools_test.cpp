#include "app/studio/manual.h"
#include "core/rolling/design/changes.h"
#include "core/sliding/design/changes.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/tools/tool_box.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/boards.h"
#include "tests/studio/studio.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

using Cells = std::vector<Cell>;

void expectCard(Studio& studio, const QString& title, std::optional<Size> size = std::nullopt) {
    studio.expectDialog([=](QDialog& dialog) {
        auto* cards = dialog.findChild<QListWidget*>();
        cards->setCurrentItem(cards->findItems(title, Qt::MatchExactly).value(0));
        if (const QList<QSpinBox*> fields = dialog.findChildren<QSpinBox*>(); size) {
            fields[0]->setValue(size->rows);
            fields[1]->setValue(size->columns);
        }
        QTest::keyClick(cards, Qt::Key_Return);
    });
}

void beginWith(Studio& studio, const QString& title, std::optional<Size> size = std::nullopt) {
    expectCard(studio, title, size);
    studio.press(QKeySequence::New);
}

void clickSide(Studio& studio, Cell cell, Direction side, Qt::MouseButton button = Qt::LeftButton) {
    const QPoint centre = studio.canvas().pointAt(cell);
    studio.dragOver(studio.canvas(), {centre + (studio.canvas().pointAt(cell + side) - centre) * 0.4},
                    button);
}

void selectArea(Studio& studio, Cell from, Cell to) {
    studio.run("tool-select");
    studio.stroke({from, to}, Qt::LeftButton, Qt::ShiftModifier);
}

} // namespace

namespace {

QTableWidget& keysOf(Studio& studio, const QString& holder) {
    auto& choice = studio.find<QComboBox>("own-keys-holder");
    choice.setCurrentIndex(choice.findText(holder, Qt::MatchStartsWith));
    Q_EMIT choice.activated(choice.currentIndex());
    return studio.find<QTableWidget>("Own keys");
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachRollingMechanicIsDrawn() {
        Studio studio;
        studio.load(rollingLevel("X#######/########/#######O"));
        studio.type("i");
        studio.stroke({{0, 1}, {0, 3}});
        studio.type("w");
        studio.stroke({{0, 4}});
        studio.type("c");
        studio.stroke({{1, 2}, {1, 3}});
        studio.type("j");
        studio.stroke({{1, 2}});
        studio.type("f");
        studio.stroke({{2, 2}, {2, 3}});
        studio.type("u");
        studio.stroke({{2, 4}, {2, 7}});
        QCOMPARE(tilesOf(studio), ".IIIW###/##CC####/##...##.");
        // Lie down and slide to the wall, roll down twice, and stand on the teleporter.
        QTRY_COMPARE(studio.headline(), "Shortest: 4 moves");

        studio.type("w");
        studio.stroke({{1, 2}});
        QVERIFY(studio.level<rolling::Level>().gems.empty());
        studio.type("c");
        studio.stroke({{2, 7}});
        QVERIFY(!studio.level<rolling::Level>().teleporters.at(0).to);
    }

    void startAndGoalFitTheBlock() {
        Studio studio;
        studio.load(rollingLevel("X...../....../....O./......"));
        studio.find<QSpinBox>("Edge 1 of the block").setValue(2);
        const auto level = [&] { return studio.level<rolling::Level>(); };
        QVERIFY((level().start == Cells{{0, 0}, {0, 1}}));
        QVERIFY(level().validate().empty());
        studio.run("tool-goal");
        studio.stroke({{3, 3}, {1, 1}});
        QVERIFY((level().goal == Cells{{2, 2}, {2, 3}, {3, 2}, {3, 3}}));
        studio.type("v");
        studio.stroke({{3, 3}, {2, 5}});
        QVERIFY((level().goal == Cells{{1, 4}, {1, 5}, {2, 4}, {2, 5}}));
        studio.stroke({{0, 1}});
        studio.type("r");
        QVERIFY((level().start == Cells{{0, 0}, {1, 0}}));
        studio.run("tool-floor");
        studio.stroke({{1, 4}}, Qt::RightButton);
        QVERIFY(level().goal.empty());
    }

    void gemsAndTeleportersAreMovedAndPasted() {
        Studio studio;
        rolling::Level level = rollingLevel("X...O/#####/#####");
        rolling::placeGem(level, {0, 1});
        rolling::aimTeleporter(level, {0, 2}, Cell{0, 3});
        studio.load(level);
        selectArea(studio, {0, 1}, {0, 3});
        studio.press(QKeySequence::Copy);
        studio.run("flip-horizontal");
        studio.press(QKeySequence::Paste);
        studio.stroke({{2, 0}});
        const auto& edited = studio.level<rolling::Level>();
        QVERIFY((edited.gems == Cells{{0, 3}, {2, 0}}));
        QVERIFY((edited.teleporters.at(0).to == Cell{0, 1} && edited.teleporters.at(1).to == Cell{2, 2}));
        QVERIFY(edited.validate().empty());
    }

    void teamsDoorsAndFreezing() {
        Studio studio;
        studio.load(slidingLevel("A.../..../...B"));
        studio.type("y");
        studio.stroke({{0, 0}});
        studio.type("d");
        studio.stroke({{1, 3}, {0, 3}});
        studio.type("2");
        clickSide(studio, {2, 0}, Direction::Down);
        studio.type("y");
        studio.stroke({{2, 3}});
        studio.type("z");
        studio.stroke({{0, 0}});
        const auto level = [&] { return studio.level<sliding::Level>(); };
        QVERIFY((level().doors.at(0).cells == Cells{{0, 3}, {1, 3}}));
        QVERIFY(level().doors.at(1).way == Direction::Down && level().doors.at(1).team == "blue");
        QCOMPARE(level().pieces[0].after, 1);
        QTRY_COMPARE(studio.headline(), "Shortest: 2 moves");

        studio.type("v");
        studio.stroke({{2, 0}});
        studio.click(studio.find("Door below"));
        studio.type("x");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        studio.run("tool-wall");
        studio.stroke({{2, 0}, {1, 0}, {1, 3}});
        QCOMPARE(level().doors.size(), 1U);
        QVERIFY((level().doors[0].cells == Cells{{0, 3}}));
    }

    void fencesStopAGlidingPiece() {
        Studio studio;
        studio.load(slidingLevel("A.../..../.BB.", {{"A", {0, 2}}}));
        studio.type("l");
        studio.stroke({{0, 0}});
        studio.type("c");
        clickSide(studio, {2, 1}, Direction::Right);
        QCOMPARE(studio.toast(), "A fence goes between two cells, and not through a piece.");
        clickSide(studio, {0, 3}, Direction::Left);
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        QVERIFY(studio.level<sliding::Level>().pieces[0].glides);
        clickSide(studio, {0, 2}, Direction::Right, Qt::RightButton);
        QVERIFY(studio.level<sliding::Level>().fences.empty());
    }

    void doorsAndFencesFollowTheSelection() {
        Studio studio;
        sliding::Level level = slidingLevel("A.../..../....");
        sliding::addDoor(level, {{0, 1}, Direction::Up}, "red");
        sliding::setFence(level, {{0, 0}, Direction::Right}, true);
        sliding::setMustLeave(level, level.pieces[0], true);
        studio.load(level);
        selectArea(studio, {0, 0}, {0, 1});
        studio.press(QKeySequence::Copy);
        studio.type("r");
        const auto edited = [&] { return studio.level<sliding::Level>(); };
        QVERIFY(sliding::hasFence(edited(), {{0, 0}, Direction::Down}));
        studio.press(QKeySequence::Paste);
        studio.stroke({{0, 2}});
        QVERIFY(sliding::doorAt(edited(), {{0, 3}, Direction::Up}));
        QVERIFY(sliding::mustLeave(edited(), edited().pieces.at(1)));
        studio.press(Qt::Key_Delete);
        QVERIFY(edited().doors.size() == 1 && edited().fences.size() == 1);
    }

    void theFirstStartOffersPictures() {
        Studio studio;
        expectCard(studio, "Coloured Doors");
        studio.window().begin({});
        QCOMPARE(studio.mode(), Mode::Edit);
        // Each of the two pieces bars the other's door, so one must first step aside.
        QTRY_COMPARE(studio.headline(), "Shortest: 3 moves");
        beginWith(studio, "Rolling Block");
        QTRY_VERIFY(studio.headline().startsWith("Shortest"));
    }

    void aPastedPuzzleBeginsAPack() {
        Studio studio;
        QGuiApplication::clipboard()->setText("BAAC\nBAAC\nDEEF\nDGHF\nI..J\n");
        beginWith(studio, "Paste");
        QCOMPARE(studio.document().levelCount(), 1);
        QTRY_COMPARE(studio.headline(), "Shortest: 81 moves");
    }

    void aFullTrayIsRearrangedWithADragForEachPiece() {
        Studio studio;
        beginWith(studio, "Huarong Dao");
        QCOMPARE(piecesOf(studio), "BAAC/BAAC/DEEF/DGHF/I..J");
        QCOMPARE(studio.level<sliding::Level>().pieces[0].label, "曹操");
        const Cells wanted{{2, 0}, {0, 3}, {0, 2}, {0, 1}, {4, 2}, {0, 0}, {2, 2}, {2, 3}, {3, 3}, {4, 0}};
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const Cell from = studio.level<sliding::Level>().pieces[i].at;
            QVERIFY(studio.canvas().rect().contains(studio.canvas().pointAt(from)));
            studio.stroke({from, wanted[i]});
        }
        QCOMPARE(piecesOf(studio), "FDCB/FDCB/AAGH/AA.I/J.EE");
        QVERIFY(studio.document().level()->validate().empty());

        studio.stroke({{2, 2}, {2, -2}});
        QCOMPARE(piecesOf(studio), "FDCB/FDCB/AA.H/AA.I/J.EE");
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), 10U);
    }

    void numberTilesAreTyped() {
        Studio studio;
        beginWith(studio, "Number Tiles");
        studio.type("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14");
        QTRY_COMPARE(studio.headline(), "Proven unsolvable");
        QVERIFY(studio.detail().contains("swapped"));
        QCOMPARE(studio.document().history().count(), 1);

        studio.stroke({{2, 2}});
        studio.type("0,11, 13 11");
        QCOMPARE(studio.toast(), "11 has been typed already.");
        studio.type("7");
        QCOMPARE(studio.toast(), "There is no tile 17.");
        studio.press(Qt::Key_Backspace);
        studio.type("14 15 12");
        QTRY_COMPARE(studio.headline(), "Shortest: 2 moves");
    }

    void aShuffleCanBeSolved() {
        Studio studio;
        beginWith(studio, "Number Tiles", Size{2, 3});
        studio.type("123405");
        QTRY_COMPARE(studio.headline(), "Shortest: 1 move");
        for (int i = 0; i < 8; ++i) {
            studio.clickButton("Shuffle");
            QTRY_VERIFY(studio.headline().startsWith("Shortest"));
            QVERIFY(studio.headline() != "Shortest: 0 moves");
        }
    }

    void inRushHourARectangleIsACar() {
        Studio studio;
        beginWith(studio, "Rush Hour");
        studio.stroke({{0, 3}, {2, 3}});
        studio.stroke({{4, 3}, {4, 4}});
        const std::vector<sliding::Piece>& cars = studio.level<sliding::Level>().pieces;
        QVERIFY(cars.at(1).axis == sliding::Axis::Vertical && cars.at(2).axis == sliding::Axis::Horizontal);
        QTRY_COMPARE(studio.headline(), "Shortest: 3 moves");
    }

    void rTurnsTheStampAndNotTheTray() {
        Studio studio;
        studio.load(slidingLevel("..../..../...."));
        studio.type("b2r");
        studio.stroke({{0, 0}});
        studio.type("5r");
        studio.stroke({{0, 2}});
        QCOMPARE(piecesOf(studio), "A.BB/A..B/....");
    }

    void linesAreStraightAndMirrored() {
        Studio studio;
        studio.load(rollingLevel("#####/#####/#####"));
        studio.type("f4");
        studio.stroke({{1, 0}, {2, 2}, {1, 4}});
        QCOMPARE(tilesOf(studio), "#####/...../#####");
        studio.run("mirror-horizontal");
        studio.run("mirror-vertical");
        studio.type("t");
        studio.stroke({{0, 0}});
        QCOMPARE(tilesOf(studio), "E###E/...../E###E");
        QCOMPARE(studio.document().history().count(), 2);
    }

    void marksAndIntentsFollowASwitch() {
        Studio studio;
        rolling::Level level = rollingLevel("X..O/....");
        level.switches = {{{0, 1}}};
        level.annotations.intents = {{Intent::Needs{Cell{0, 1}}}};
        studio.load(level);
        studio.type("a");
        studio.stroke({{0, 1}});
        studio.click(studio.field<QLineEdit>("Name"));
        studio.press(QKeySequence::SelectAll);
        studio.type("coin");
        studio.run("tool-select");
        studio.stroke({{0, 1}, {1, 2}});
        const auto notes = [&] { return studio.document().level()->annotations; };
        QVERIFY((notes().marks == std::vector<Mark>{{{1, 2}, "coin"}}));
        QVERIFY((notes().intents == std::vector<Intent>{{Intent::Needs{Cell{1, 2}}}}));
        studio.run("flip-horizontal");
        QVERIFY((notes().marks.at(0).at == Cell{1, 1}));
        studio.press(Qt::Key_Delete);
        QVERIFY(notes().marks.empty() && studio.level<rolling::Level>().switches.size() == 1);
    }

    void ownKeysAreShownAndEdited() {
        Studio studio;
        sliding::Level level = slidingLevel("A.", {{"A", {0, 1}}});
        level.annotations.extras = {{"x-music", "\"7\""}};
        studio.load(level);
        auto& table = keysOf(studio, "Level");
        QCOMPARE(table.item(0, 1)->text(), "\"7\"");
        table.item(1, 0)->setText("stars");
        table.item(1, 1)->setText("[1,2]");
        table.item(0, 1)->setText("calm, slow");
        const auto keys = [&] { return studio.document().level()->annotations.extras; };
        QVERIFY((keys() == Extras{{"x-music", "\"calm, slow\""}, {"x-stars", "[1, 2]"}}));
        table.item(0, 0)->setText("");
        QCOMPARE(keys().size(), 1U);
        keysOf(studio, "Pack").item(0, 0)->setText("world");
        QCOMPARE(studio.document().pack().extras.at(0).name, "x-world");

        studio.type("v");
        studio.stroke({{0, 0}});
        keysOf(studio, "Piece").item(0, 0)->setText("x-skin");
        QCOMPARE(studio.level<sliding::Level>().pieces[0].extras.at(0).name, "x-skin");

        level.annotations.extras = {{"x-name", R"("\u66f9")"}};
        studio.load(level);
        QCOMPARE(keysOf(studio, "Level").item(0, 1)->text(), "曹");
    }

    void goalsLinksAndIntentsHaveOwnKeys() {
        Studio studio;
        sliding::Level tray = slidingLevel("A.", {{"A", {0, 1}}});
        tray.annotations.intents = {{Intent::Unique()}};
        studio.load(tray);
        studio.type("v");
        studio.stroke({{0, 0}});
        keysOf(studio, "Goal").item(0, 0)->setText("reward");
        keysOf(studio, "Intent").item(0, 0)->setText("why");
        QCOMPARE(studio.level<sliding::Level>().goals[0].extras.at(0).name, "x-reward");
        QCOMPARE(studio.document().level()->annotations.intents[0].extras.at(0).name, "x-why");

        rolling::Level ground = rollingLevel("X....O");
        ground.bridges = {{"a", {{0, 3}}}};
        ground.switches = {{{0, 1}, rolling::SwitchKind::Soft, {{"a"}}}};
        studio.load(ground);
        studio.type("v");
        studio.stroke({{0, 1}});
        keysOf(studio, "Link").item(0, 0)->setText("delay");
        QCOMPARE(studio.level<rolling::Level>().switches[0].effects[0].extras.at(0).name, "x-delay");
    }

    void backspaceDeletesTheSelection() {
        Studio studio;
        studio.load(rollingLevel("...../....."));
        selectArea(studio, {0, 0}, {1, 1});
        studio.press(Qt::Key_Backspace);
        QCOMPARE(tilesOf(studio), "##.../##...");
    }

    void anInputMethodDoesNotTakeTheToolsLetters() {
        Studio studio;
        studio.load(rollingLevel("X..O"));
        for (QWidget* widget :
             std::array<QWidget*, 2>{&studio.canvas(), studio.window().findChild<QListView*>()}) {
            widget->setFocus();
            QInputMethodQueryEvent query(Qt::ImEnabled);
            QApplication::sendEvent(widget, &query);
            QVERIFY(!query.value(Qt::ImEnabled).toBool());
        }
        QKeyEvent fullWidth(QEvent::KeyPress, Qt::Key_unknown, {}, "ｇ");
        QApplication::sendEvent(&studio.canvas(), &fullWidth);
        QCOMPARE(studio.workbench().tools().current().info().id, "goal");
    }

    void helpOpensTheManual() {
        Studio studio;
        studio.run("manual");
        auto* page = studio.window().findChild<Manual*>()->findChild<QTextBrowser*>();
        QVERIFY(page->toPlainText().startsWith("The studio"));
        QVERIFY(!page->document()
                     ->resource(QTextDocument::ImageResource, QUrl("images/studio.png"))
                     .value<QImage>()
                     .isNull());
        Q_EMIT page->anchorClicked(QUrl("designing.md#intents"));
        QVERIFY(page->toPlainText().contains("Add Intent"));
        QVERIFY(page->verticalScrollBar()->value() > 0);
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
