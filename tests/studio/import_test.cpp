#include "core/sliding/level.h"
#include "editor/document/document.h"
#include "editor/edit/inspector/remarks_bar.h"
#include "tests/studio/studio.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

const QString twoTargets = "AA....\n..B...\nQQB...\n......\n......\n......\n";

void pasteText(Studio& studio, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    studio.run("paste");
}

QString remarksIn(Studio& studio) {
    return studio.workbench().remarks().findChild<QPlainTextEdit*>()->toPlainText();
}

const sliding::Goal& firstGoalIn(Studio& studio) {
    return studio.level<sliding::Level>().goals.front();
}

} // namespace

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void picksOneOfSeveralReadings() {
        Studio studio;
        studio.expectDialog([](QDialog& dialog) {
            auto* pictures = dialog.findChild<QListWidget*>("readings");
            QCOMPARE(pictures->count(), 2);
            QCOMPARE(pictures->item(1)->data(Qt::AccessibleDescriptionRole).toString(), "Target Q");
            QTest::mouseClick(pictures->viewport(), Qt::LeftButton, {},
                              pictures->visualItemRect(pictures->item(1)).center());
            Studio::pressButton(dialog, "OK");
        });
        pasteText(studio, twoTargets);
        QCOMPARE(firstGoalIn(studio).piece, "Q");
    }

    void takesATypedTargetWhenOpening() {
        Studio studio;
        studio.expectFileDialog(studio.writeFile("lot.txt", twoTargets.toUtf8()));
        studio.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("readTarget"), "B");
            QCOMPARE(dialog.findChild<QListWidget*>("readings")->count(), 1);
            Studio::pressButton(dialog, "OK");
        });
        studio.run("open");
        QCOMPARE(firstGoalIn(studio).piece, "B");
        QVERIFY(firstGoalIn(studio).at == Cell(4, 2));
    }

    void saysWhatItAssumedAndReadsAnotherWay() {
        Studio studio;
        const int before = studio.document().levelCount();
        pasteText(studio, "1 2 3\n4 5 6\n7 0 8\n");
        QVERIFY(remarksIn(studio).contains("blank-last"));
        QVERIFY(firstGoalIn(studio).at == Cell(0, 0));

        studio.expectDialog([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("readGoal")->setCurrentText("Blank first");
            Studio::pressButton(dialog, "OK");
        });
        studio.run("read-again");
        QCOMPARE(studio.document().levelCount(), before + 1);
        QVERIFY(firstGoalIn(studio).at == Cell(0, 1));
    }

    void asksForTheEmptyMarkOfAGridThatHasNone() {
        Studio studio;
        studio.expectDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("readEmpty"), "z");
            Studio::pressButton(dialog, "OK");
        });
        pasteText(studio, "HAAI\nHAAI\nJBBK\nJNOK\nPzzQ\n");
        QCOMPARE(studio.level<sliding::Level>().pieces.size(), 10U);
    }
};

QTEST_MAIN(ImportTest)
#include "import_test.moc"
