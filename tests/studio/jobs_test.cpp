// Whole jobs of a designer of door levels, a stuck player and a student.

#include "app/studio/mode_stack.h"
#include "core/sliding/design/changes.h"
#include "core/sliding/design/number_tiles.h"
#include "editor/document/document.h"
#include "editor/edit/canvas/backdrop.h"
#include "editor/pack/facts_table.h"
#include "editor/pack/import/layout_view.h"
#include "editor/pack/playtest/playtest_figures.h"
#include "editor/render/export/export.h"
#include "tests/studio/studio.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

/// A red piece and its door on the left, and a blue piece and its door above.
sliding::Level doorLevel() {
    sliding::Level level;
    level.board = Grid({4, 5}, sliding::Tile::Floor);
    for (const auto& [at, team] : {std::pair(Cell{1, 1}, "red"), std::pair(Cell{2, 3}, "blue")}) {
        addPiece(level, {.at = at, .shape = sliding::Shape::rectangle({1, 1}), .team = team});
        setMustLeave(level, level.pieces.back(), true);
    }
    level.doors = {{{{1, 0}}, Direction::Left, "red"}, {{{0, 3}}, Direction::Up, "blue"}};
    return level;
}

/// From a point of the frame beside one cell to another such.
void dragOnFrame(Studio& studio, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
    Canvas& canvas = studio.canvas();
    studio.dragOver(canvas, {canvas.toWidget(from).toPoint(), canvas.toWidget(to).toPoint()}, Qt::LeftButton,
                    modifiers);
}

sliding::Level tilesAfter(const std::vector<std::pair<const char*, Direction>>& steps) {
    const sliding::Level solved = sliding::numberTiles({3, 3});
    Position position = solved.startPosition();
    for (const auto& [tile, way] : steps)
        position = solved.play(position, {tile, std::nullopt, {way}}).to;
    return static_cast<const sliding::Level&>(*solved.startingAt(position));
}

} // namespace

class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void doorsAreThings() {
        Studio studio;
        studio.load(doorLevel());
        studio.run("tool-select");
        const auto door = [&] { return studio.level<sliding::Level>().doors[0]; };
        dragOnFrame(studio, {-0.1, 1.5}, {-0.1, 2.5}, Qt::ShiftModifier);
        QVERIFY((door().cells == std::vector<Cell>{{1, 0}, {2, 0}}));
        dragOnFrame(studio, {-0.1, 1.5}, {1.5, 4.1});
        QVERIFY((door().cells == std::vector<Cell>{{3, 1}, {3, 2}}) && door().way == Direction::Down);
        studio.find<QSpinBox>("Door below: width").setValue(3);
        QCOMPARE(door().cells.size(), 3U);
        studio.run("tool-team");
        studio.press(Qt::Key_3);
        dragOnFrame(studio, {1.5, 4.1}, {1.5, 4.1});
        QCOMPARE(door().team, "green");
        studio.run("delete");
        QCOMPARE(door().team, "blue");
    }

    void piecesAreDrawnInTheChosenTeam() {
        Studio studio;
        studio.load(doorLevel());
        studio.run("tool-piece");
        studio.run("colour-2");
        studio.stroke({{3, 0}});
        const auto last = [&] { return studio.level<sliding::Level>().pieces.back(); };
        QVERIFY(last().team == "blue" && mustLeave(studio.level<sliding::Level>(), last()));
        studio.stroke({{3, 0}, {3, 2}});
        QVERIFY((last().at == Cell{3, 2}));
        studio.run("colour-4");
        studio.stroke({{0, 0}});
        QTRY_COMPARE(studio.detail(), "The team \"yellow\" has no door.");
        studio.run("add-sliding");
        QVERIFY(studio.level<sliding::Level>().pieces.empty() &&
                studio.level<sliding::Level>().doors.size() == 2);
    }

    void shiftClickAddsToASelection() {
        Studio studio;
        studio.load(doorLevel());
        studio.run("tool-select");
        studio.stroke({{1, 1}});
        studio.stroke({{2, 3}}, Qt::LeftButton, Qt::ShiftModifier);
        studio.run("intend-order");
        QVERIFY((studio.document().level()->annotations.intents ==
                 std::vector<Intent>{{Intent::Order{"A", "B"}}}));
        studio.stroke({{1, 1}, {2, 1}});
        QVERIFY((studio.level<sliding::Level>().pieces[1].at == Cell{3, 3}));
        studio.press(Qt::Key_Delete);
        QVERIFY(studio.level<sliding::Level>().pieces.empty());
    }

    void undoWorksFromASpinBox() {
        Studio studio;
        studio.load(doorLevel());
        studio.field<QSpinBox>("Rows").setFocus();
        studio.press(Qt::Key_Up);
        QCOMPARE(studio.document().level()->size().rows, 5);
        studio.press(QKeySequence::Undo);
        QCOMPARE(studio.document().level()->size().rows, 4);
    }

    void aGeneralIsLaidFlat() {
        Studio studio;
        studio.workbench().modes().setMode(Mode::Edit);
        studio.run("tool-select");
        const std::size_t pieces = studio.level<sliding::Level>().pieces.size();
        studio.stroke({{0, 0}}, Qt::RightButton);
        studio.find("canvas-menu").close();
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), pieces);
        studio.run("rotate-right");
        QTRY_COMPARE(studio.detail(), "Pieces still to be placed: 1");
        QCOMPARE(studio.headline(), "Unfinished");
        const Cell parked = studio.level<sliding::Level>().pieces[0].at;
        studio.stroke({parked});
        QVERIFY(studio.canvas().selection().cell() == parked);
    }

    void factsSortThePack() {
        sliding::Level fuller = doorLevel();
        addPiece(fuller, {.at = {3, 0}, .shape = sliding::Shape::rectangle({1, 2})});
        Studio studio;
        studio.load({fuller.clone(), doorLevel().clone()});
        studio.run("store-solutions");
        QTRY_VERIFY(studio.document().levelAt(1)->annotations.solution);
        studio.run("pack-overview");
        const auto* table = studio.window().findChild<FactsTable*>();
        const auto fillAt = [&](int row) {
            return table->model()->index(row, FactsTable::Fill).data().toString();
        };
        QTRY_COMPARE(fillAt(0) + fillAt(1), "20%10%");
        table->model()->sort(FactsTable::Fill);
        studio.window().findChild<QPushButton*>("useOrderButton")->click();
        QCOMPARE(static_cast<const sliding::Level&>(*studio.document().levelAt(0)).pieces.size(), 2U);
    }

    void aPastedScreenshotIsSolved() {
        QImage shot(400, 500, QImage::Format_RGB32);
        shot.fill(Qt::white);
        QPainter painter(&shot);
        for (const QRect& cells :
             {QRect(1, 0, 2, 2), QRect(0, 0, 1, 2), QRect(3, 0, 1, 2), QRect(0, 2, 1, 2), QRect(3, 2, 1, 2),
              QRect(1, 2, 2, 1), QRect(1, 3, 1, 1), QRect(2, 3, 1, 1), QRect(0, 4, 1, 1), QRect(3, 4, 1, 1)})
            painter.fillRect(QRect(cells.topLeft() * 80 + QPoint(44, 54), cells.size() * 80 - QSize(8, 8)),
                             Qt::darkGreen);
        painter.end();
        QGuiApplication::clipboard()->setImage(shot);
        Studio studio;
        studio.load(doorLevel());
        const auto confirm = [](bool corrects) {
            return [corrects](QDialog& dialog) {
                auto* use = dialog.findChild<QPushButton*>("usePictureButton");
                QTRY_VERIFY_WITH_TIMEOUT(use->isEnabled(), 60'000);
                auto* view = dialog.findChild<picture::LayoutView*>();
                if (corrects)
                    QTest::mouseClick(view, Qt::LeftButton, {},
                                      view->planTransform().map(QPointF(1.95, 3.5)).toPoint());
                dialog.findChild<QCheckBox*>("keepPictureBox")->setChecked(corrects);
                use->click();
            };
        };
        studio.expectDialog(confirm(false));
        studio.run("paste");
        QTRY_COMPARE(studio.headline(), "Shortest: 81 moves");
        QCOMPARE(studio.mode(), Mode::Solution);
        studio.expectDialog(confirm(true));
        studio.run("paste");
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), 9U);
        QVERIFY(studio.workbench().backdrop().isShown());
        studio.document().setCurrentIndex(0);
        QVERIFY(!studio.workbench().backdrop().isShown());
    }

    void tilesInALineAreOnePush() {
        Studio studio;
        studio.load(tilesAfter({{"8", Direction::Right}, {"7", Direction::Right}, {"4", Direction::Down}}));
        QTRY_COMPARE(studio.headline(), "Shortest: 3 moves");
        studio.workbench().modes().setMode(Mode::Solution);
        QVERIFY(studio.workbench().tabs().isHidden());
        studio.click(studio.find("forwardButton"));
        QTRY_COMPARE(textOf(studio, "stepCaption"), "Tiles 7, 8: left");
        QCOMPARE(studio.find<QTableView>("moveList").currentIndex().data(), "Tiles 7, 8: left");
        studio.click(studio.find("playFromHereButton"));
        SceneView& stage = studio.workbench().modes().view();
        studio.dragOver(stage, {stage.toWidget({2.5, 2.5}).toPoint(), stage.toWidget({1.6, 2.5}).toPoint()});
        QVERIFY(textOf(studio, "playCounter").startsWith("2 moves"));
        studio.press(QKeySequence::Undo);
        QVERIFY(textOf(studio, "playCounter").startsWith("0 moves"));
    }

    void stepByStepHasStages() {
        Studio studio;
        studio.load({hopelessLevel()});
        studio.workbench().modes().setMode(Mode::Solution);
        // The button has only now been shown, and has no place until the layout has run.
        QCoreApplication::processEvents();
        studio.click(studio.find("stepByStepButton"));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(studio, "replay-caption").startsWith("A row at a time"), 60'000);
        const QString heading = studio.find<QTableView>("moveList").model()->index(0, 0).data().toString();
        QVERIFY(!heading.isEmpty() && textOf(studio, "stepDetail").startsWith(heading + ": "));
    }

    void aSolutionIsOneLongPicture() {
        Studio studio;
        QVERIFY(
            exportFile(studio.path("steps.png"), ExportFormat::Steps, {studio.document().pack()}).written);
        const QImage picture(studio.path("steps.png"));
        QVERIFY(picture.width() == 1080 && picture.height() > 5 * picture.width());
    }

    void aTableKeepsTextAsText() {
        QCOMPARE(csvOf({{"=1+1", "a \"b\", c", "12"}}),
                 "\xef\xbb\xbf\"'=1+1\",\"a \"\"b\"\", c\",\"12\"\r\n");
    }

    void theChineseManualKeepsInStep() {
        const auto outlineOf = [](const QString& path) {
            QList<qsizetype> depths;
            for (const QString& line : QString::fromUtf8(contentOf(path)).split('\n'))
                if (line.startsWith('#'))
                    depths << line.indexOf(' ');
            return depths;
        };
        const QStringList pages = QDir(":/manual/zh").entryList();
        QCOMPARE(pages, (QStringList{"designing.md", "guide.md", "packs.md", "playing.md", "rules.md",
                                     "sharing.md"}));
        for (const QString& page : pages)
            QVERIFY2(outlineOf(":/manual/zh/" + page) == outlineOf(":/manual/" + page), qPrintable(page));
    }
};

QTEST_MAIN(JobsTest)
#include "jobs_test.moc"
