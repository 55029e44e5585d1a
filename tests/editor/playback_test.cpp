#include "core/search/solver.h"
#include "editor/base/view/stage_view.h"
#include "editor/play/replay/playback_view.h"
#include "tests/reference/places.h"
#include "tests/reference/sample_levels.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QSignalSpy>
#include <QSlider>
#include <QTableView>
#include <QTest>

using namespace bw;
using namespace bw::testing;

class PlaybackTest : public QObject {
    Q_OBJECT

    LevelPtr m_classic = classicLevel().clone();
    Moves m_solution = solve(*m_classic).moves;
    std::unique_ptr<PlaybackView> m_view;

    void click(const char* name) {
        QTest::mouseClick(m_view->findChild<QAbstractButton*>(name), Qt::LeftButton);
    }
    void press(Qt::Key key) { QTest::keyClick(m_view->windowHandle(), key); }
    const Frame& shown() const { return *m_view->stage()->frame(); }
    bool restsAfter(int moves) const {
        return shown().progress == 1 && shown().to == Timeline(m_classic, m_solution).positionAfter(moves);
    }

private Q_SLOTS:
    void init() {
        m_view = std::make_unique<PlaybackView>();
        m_view->resize(900, 600);
        m_view->setSolution(m_classic, m_solution);
        m_view->show();
        m_view->setFocus();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
    }

    void cleanup() { m_view.reset(); }

    void buttonsStepEitherWay() {
        click("forwardButton");
        click("forwardButton");
        QCOMPARE(m_view->currentMove(), 2);
        QTRY_VERIFY(restsAfter(2));
        click("backButton");
        QTRY_VERIFY(restsAfter(1));
        click("lastButton");
        QVERIFY(m_classic->isWon(shown().to));
        click("firstButton");
        QVERIFY(restsAfter(0));
    }

    void keysDoTheSame() {
        press(Qt::Key_Left);
        press(Qt::Key_Right);
        QTRY_VERIFY(restsAfter(1));
        press(Qt::Key_End);
        press(Qt::Key_Right);
        press(Qt::Key_Left);
        QTRY_VERIFY(restsAfter(80));
    }

    void playsSmoothlyPausesAndRunsToTheEnd() {
        press(Qt::Key_BracketLeft);
        click("playButton");
        QTRY_VERIFY(shown().progress > 0 && shown().progress < 1);
        press(Qt::Key_Space);
        QVERIFY(!m_view->transport().isPlaying());
        QTRY_VERIFY(restsAfter(m_view->currentMove()));

        QTest::keyClick(m_view->findChild<QComboBox*>("speedBox"), Qt::Key_End);
        press(Qt::Key_Space);
        QTRY_VERIFY(!m_view->transport().isPlaying());
        QVERIFY(restsAfter(81));
    }

    void aClickedMoveCanBePlayedFrom() {
        auto* list = m_view->findChild<QTableView*>("moveList");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(7, 1)).center());
        QVERIFY(restsAfter(7));
        const QSignalSpy asked(m_view.get(), &PlaybackView::playFromHere);
        click("playFromHereButton");
        QCOMPARE(asked.at(0).at(0).value<Position>(), shown().to);
    }

    void aHundredThousandMovesScrub() {
        Moves moves;
        for (int i = 0; i < 100'000; ++i)
            moves.push_back({{}, std::nullopt, {i % 2000 < 1000 ? Direction::Right : Direction::Left}});
        m_view->setSolution(rollingLevel("X" + std::string(1600, '.') + "O").clone(), moves);
        auto* scrubber = m_view->findChild<QSlider*>("scrubber");
        const int y = scrubber->height() / 2;
        QTest::mousePress(scrubber, Qt::LeftButton, {}, {4, y});
        for (int x = 4; x < scrubber->width(); x += 37) {
            QTest::mouseMove(scrubber, {x, y});
            const int rolls = m_view->currentMove() % 2000;
            QCOMPARE(blockCells(shown().to).back().column, (3 * std::min(rolls, 2000 - rolls) + 1) / 2);
            QVERIFY(m_view->stage()->visibleScene().contains(m_view->stage()->scene()->focus(shown())));
        }
        QTest::mouseRelease(scrubber, Qt::LeftButton);
        QVERIFY(m_view->currentMove() > 80'000);
        QCOMPARE(m_view->findChild<QTableView*>("moveList")->currentIndex().row(), m_view->currentMove());
    }

    void onlyAnotherPlayDisturbsIt() {
        m_view->transport().seek(5);
        m_view->setSolution(m_classic->clone(), m_solution);
        QCOMPARE(m_view->currentMove(), 5);
        m_view->transport().play();
        m_view->setSolution(rollingLevel("X..").clone(), m_solution);
        press(Qt::Key_Space);
        press(Qt::Key_Return);
        QVERIFY(!m_view->transport().isPlaying());
        QCOMPARE(m_view->moveCount(), 0);
    }

    void theWheelZoomsAboutThePointerAndTheMiddleButtonPans() {
        StageView* stage = m_view->stage();
        const double fitted = stage->zoom();
        const QPointF pointer(300, 200);
        const QPointF under = stage->toScene(pointer);
        QWheelEvent wheel(pointer, stage->mapToGlobal(pointer), {}, {0, 240}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(stage, &wheel);
        QVERIFY(stage->zoom() > fitted);
        QCOMPARE(stage->toWidget(under).toPoint(), pointer.toPoint());

        QTest::mousePress(stage, Qt::MiddleButton, {}, {300, 200});
        QTest::mouseMove(stage, {340, 170});
        QTest::mouseRelease(stage, Qt::MiddleButton, {}, {340, 170});
        QCOMPARE(stage->toWidget(under).toPoint(), QPoint(340, 170));
        stage->fit();
        QCOMPARE(stage->zoom(), fitted);
    }
};

QTEST_MAIN(PlaybackTest)
#include "playback_test.moc"
