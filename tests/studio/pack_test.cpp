#include "core/search/solver.h"
#include "editor/design/insight/bar_chart.h"
#include "editor/pack/facts_table.h"
#include "editor/pack/level_comparison.h"
#include "editor/pack/pack_list.h"
#include "tests/reference/sample_levels.h"
#include "tests/studio/studio.h"

#include <QTest>
#include <QtWidgets>

using namespace bw;
using namespace bw::testing;

namespace {

constexpr int patience = 120'000;

LevelPtr named(const Level& level, const std::string& title, const std::string& chapter = {},
               bool isDraft = false) {
    const std::shared_ptr<Level> copy = level.clone();
    copy->annotations.description.title = title;
    copy->annotations.chapter = chapter;
    copy->annotations.isDraft = isDraft;
    return copy;
}

/// From words such as "a" or "aX": a title, and a chapter in capitals.
std::vector<LevelPtr> levelsOf(const QString& outline) {
    std::vector<LevelPtr> levels;
    for (const QString& word : outline.split(u' '))
        levels.push_back(named(rollingLevel("X..O"), word.left(1).toStdString(), word.mid(1).toStdString()));
    return levels;
}

QString outlineOf(Studio& studio) {
    QStringList words;
    for (const LevelPtr& level : studio.document().pack().levels)
        words << QString::fromStdString(level->annotations.description.title + level->annotations.chapter);
    return words.join(u' ');
}

QString columnOf(const QAbstractItemView& view, int column) {
    QStringList texts;
    for (int row = 0; row < view.model()->rowCount(); ++row)
        texts << view.model()->index(row, column).data().toString();
    return texts.join(u'/');
}

QRect cardOf(const PackList& list, int row) {
    return list.visualRect(list.model()->index(row, 0));
}

void pick(const PackList& list, int row, Qt::KeyboardModifiers modifiers = {}) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, modifiers, cardOf(list, row).center());
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void severalLevelsAreDraggedIntoAChapter() {
        Studio studio;
        studio.load(levelsOf("aX bX cX dY eY"));
        studio.run("pack-overview");
        auto& pictures = studio.find<PackList>("Pictures");
        QVERIFY(QTest::qWaitForWindowActive(pictures.window()));
        QCOMPARE(cardOf(pictures, 2).top(), cardOf(pictures, 0).top());
        QVERIFY(cardOf(pictures, 3).top() > cardOf(pictures, 0).bottom() + 1);

        pick(pictures, 0);
        pick(pictures, 2, Qt::ControlModifier);
        const QPoint target = cardOf(pictures, 4).center() - QPoint(40, 0);
        QTest::mousePress(pictures.viewport(), Qt::LeftButton, {}, cardOf(pictures, 2).center());
        QTest::mouseMove(pictures.viewport(), target);
        QTest::mouseRelease(pictures.viewport(), Qt::LeftButton, {}, target);
        QCOMPARE(outlineOf(studio), "bX dY aY cY eY");
        QCOMPARE(studio.document().currentIndex(), 3);

        QTest::keyClick(&pictures, Qt::Key_Delete);
        QCOMPARE(outlineOf(studio), "bX dY eY");
        QTest::keyClick(&pictures, Qt::Key_Up);
        QCOMPARE(studio.document().currentIndex(), 0);
        for (int step = 0; step < 2; ++step)
            QTest::keySequence(pictures.window()->windowHandle(), QKeySequence::Undo);
        QCOMPARE(outlineOf(studio), "aX bX cX dY eY");
    }

    void chaptersAreNamedJoinedAndSteppedInto() {
        Studio studio;
        studio.load(levelsOf("a b c d"));
        auto& list = studio.find<PackList>("Levels");
        const auto setChapter = [&](const QString& name) {
            studio.expectDialog([name](QDialog& dialog) {
                dialog.findChild<QComboBox*>()->setEditText(name);
                dialog.accept();
            });
            studio.run("set-chapter");
        };
        pick(list, 1, Qt::ShiftModifier);
        setChapter("X");
        pick(list, 3);
        setChapter("X");
        QCOMPARE(outlineOf(studio), "aX bX dX c");
        studio.run("move-level-down");
        QCOMPARE(outlineOf(studio), "aX bX d c");
        studio.run("move-level-down");
        QCOMPARE(outlineOf(studio), "aX bX c d");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {20, 5});
        setChapter("Y");
        studio.run("add-rolling");
        QCOMPARE(outlineOf(studio), "aY Y bY c d");
    }

    void draftsHaveNoNumberAndEachMetricItsOwnCurve() {
        sliding::Level inSteps = slidingLevel("A...", {{"A", {0, 3}}});
        inSteps.metric = Metric::Step;
        Studio studio;
        studio.load({named(rollingLevel("X..O"), "a"), named(inSteps, "b")});
        studio.run("duplicate-as-draft");
        QCOMPARE(columnOf(studio.find<PackList>("Levels"), 0), "1. a/Draft: a (copy)/2. b");

        studio.run("pack-overview");
        QWidget* overview = studio.find("Pictures").window();
        overview->findChild<QTabWidget*>()->setCurrentIndex(1);
        using Bars = std::vector<std::optional<qint64>>;
        const QList<BarChart*> charts = overview->findChildren<BarChart*>();
        QTRY_COMPARE_WITH_TIMEOUT(charts[2]->series().values, (Bars{std::nullopt, 3}), patience);
        QTRY_COMPARE_WITH_TIMEOUT(charts[0]->series().values, (Bars{2, std::nullopt}), patience);
        QVERIFY(charts[0]->isVisible() && !charts[1]->isVisible());
        studio.action("draft").trigger();
        QCOMPARE(columnOf(studio.find<PackList>("Levels"), 0), "1. a/2. a (copy)/3. b");
    }

    void factsSortWithoutReorderingThePack() {
        Studio studio;
        studio.load({named(rollingLevel("XE.O"), "a", {}, true), named(rollingLevel("X.E.E.O"), "b"),
                     named(rollingLevel("X..#O"), "c"), named(rollingLevel("X.E..EO/......."), "d")});
        studio.run("pack-overview");
        auto& table = studio.find<FactsTable>("Facts");
        table.window()->findChild<QTabWidget*>()->setCurrentIndex(1);
        QTRY_COMPARE_WITH_TIMEOUT(columnOf(table, FactsTable::Dead), "0%/0%/100%/0%", patience);
        QCOMPARE(columnOf(table, FactsTable::Routes), "1/1/0/1");
        QCOMPARE(columnOf(table, FactsTable::Introduces).toLower(), "/fragile tiles//");
        QTRY_COMPARE_WITH_TIMEOUT(columnOf(table, FactsTable::Shortest), "2 moves/4 moves/Unsolvable/4 moves",
                                  patience);

        table.sortByColumn(FactsTable::Shortest, Qt::AscendingOrder);
        QCOMPARE(columnOf(table, FactsTable::Number), "2/Draft/1/3");
        table.setCurrentIndex(table.model()->index(0, 0));
        QCOMPARE(studio.document().currentIndex(), 2);
        QCOMPARE(outlineOf(studio), "a b c d");
        studio.run("delete-level");
        QCOMPARE(columnOf(table, FactsTable::Title), "a/b/d");
    }

    void aFailingIntentIsFlagged() {
        rolling::Level level = rollingLevel("X..O");
        level.annotations.intents = {{Intent::LengthWithin{5, 9}}};
        Studio studio;
        studio.load({level.clone(), rollingLevel("X..O").clone()});
        const auto& flag = studio.find<QLabel>("intent-flag");
        QTRY_VERIFY_WITH_TIMEOUT(flag.isVisible(), patience);
        QVERIFY(flag.text().contains("5"));
        studio.run("next-level");
        QVERIFY(!flag.isVisible());
        studio.run("pack-overview");
        QTRY_COMPARE_WITH_TIMEOUT(columnOf(studio.find<FactsTable>("Facts"), FactsTable::Intents),
                                  "1 of 1 fail/", patience);
    }

    void anIdIsGivenWhenNeededAndStaysUnique() {
        Studio studio;
        studio.load(levelsOf("a"));
        const auto idAt = [&](int row) { return studio.document().levelAt(row)->annotations.id; };
        QVERIFY(idAt(0).empty());
        studio.run("copy-level-id");
        const std::string id = idAt(0);
        QVERIFY(!id.empty() && QGuiApplication::clipboard()->text().toStdString() == id);
        studio.run("copy-level-id");
        QCOMPARE(studio.document().history().count(), 1);

        QGuiApplication::clipboard()->setText(QString::fromStdString(studio.bytes()));
        studio.run("duplicate-level");
        studio.press(QKeySequence::Paste);
        QCOMPARE(studio.document().levelCount(), 3);
        QVERIFY(idAt(0) == id && idAt(1).empty() && idAt(2).empty());
    }

    void differencesAreFoundInTilesAndInThings() {
        const LevelDifference terrain(rollingLevel("X..O/...."), rollingLevel("X.O./.E.."));
        QVERIFY(terrain.cells == (std::set<Cell>{{0, 2}, {0, 3}, {1, 1}}));
        QCOMPARE(terrain.keys, (QStringList{"board", "goal"}));
        const LevelDifference pieces(slidingLevel("AA.B/...."), slidingLevel("...B/.AA."));
        QVERIFY(pieces.cells == (std::set<Cell>{{0, 0}, {0, 1}, {1, 1}, {1, 2}}));

        Studio studio;
        studio.load(classicLevel());
        studio.run("duplicate-as-draft");
        studio.run("compare-levels");
        QCOMPARE(studio.find<QLabel>("comparison-summary").text(), "The two are the same puzzle.");
    }

    void theHistoryPanelGoesBackToAStep() {
        Studio studio;
        studio.load(levelsOf("a b c"));
        studio.run("move-level-down");
        studio.run("delete-level");
        studio.run("show-history");
        auto& history = studio.find<QUndoView>("History");
        QCOMPARE(columnOf(history, 0), "As opened/Move Level/Delete Level");
        studio.click(*history.viewport(), history.visualRect(history.model()->index(1, 0)).center());
        QCOMPARE(outlineOf(studio), "b a c");
    }

    void theHistorySharesAStoredSolution() {
        rolling::Level level = rollingLevel("X..O");
        level.annotations.solution = Solution{Metric::Move, solve(level).moves, {}};
        Studio studio;
        studio.load(level);
        studio.click(studio.find("level-title"));
        studio.type("x");
        studio.run("draft");
        QCOMPARE(studio.document().history().count(), 2);
        QCOMPARE(&*studio.document().level()->annotations.solution, &*level.annotations.solution);
    }
};

QTEST_MAIN(PackTest)
#include "pack_test.moc"
