#include "core/io/attempt.h"
#include "core/io/wording.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

using namespace bw;
using namespace bw::testing;

class AttemptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsTypedAttempts_data() {
        QTest::addColumn<bool>("rolls");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("moves");
        const auto row = [](bool rolls, const char* text, const char* moves) {
            QTest::newRow(text) << rolls << text << moves;
        };
        for (const char* text : {"LDDR", "l, d d\nr.", "←↓↓→", "left down down right", "左下下右", "LD2R",
                                 "['L', 'D', 'D', 'R']", "Title\n4 moves\n1. L\n2. D\n3. D\n4. R\n",
                                 "a.json, level 1: 4 moves, shortest\n  L, D, D, R\n"})
            row(true, text, "L,D,D,R");
        row(true, "R, [1, 2] D, [0, 3] L", "R,[1, 2] D,[0, 3] L");
        row(true, R"({"length": 1, "moves": [{"roll": "D", "cube": [1, 2]}]})", "[1, 2] D");
        row(true, "2 moves\n1. Roll right (bridge opens)\n2. Cube at [1, 2]: roll down\n", "R,[1, 2] D");
        row(true, "1. 向右滚（桥伸出）\n2. [1, 2] 处的小方块 向下滚", "R,[1, 2] D");
        row(true, "", "");
        row(false, "1. 曹操: right two, down one (leaves the board)\n2. Tile 12: left one", "R RRD,12 L");
        row(false, "1. 曹操 右移两格，下移一格\n2. 12 号 左移一格", "R RRD,12 L");
        row(true, "LDX", "Move 1 needs U, D, L or R, not \"LDX\".");
        for (const char* text :
             {"R RD, 12 L", "R RD 12 L", "r: rd; 12l", "1. R RD\n2. 12 L", "曹操 右下\n12 向左移一格",
              R"([{"piece": "R", "path": "RD"}, {"piece": "12", "path": "L"}])"})
            row(false, text, "R RD,12 L");
        row(false, "Z U, 1 D", "Z U,1 D");
        row(false, "RDD", "Move 1 needs a piece and its way, such as A RD, not \"RDD\".");
    }
    void readsTypedAttempts() {
        QFETCH(bool, rolls);
        QFETCH(QString, text);
        QFETCH(QString, moves);
        sliding::Level pieces = slidingLevel("R12.");
        pieces.pieces[*pieces.findPiece("2")].id = "12";
        pieces.pieces[*pieces.findPiece("R")].label = "曹操";
        const LevelPtr level = rolls ? rollingLevel("X..O").clone() : pieces.clone();
        const Result<Moves> read = readAttempt(*level, text.toStdString());
        QStringList spelt;
        for (const Move& move : read ? *read : Moves())
            spelt << moveText(*level, move);
        QCOMPARE(read ? spelt.join(u',') : worded(read.failure()), moves);
    }

    void replaysAnAttemptUpToItsFirstIllegalMove() {
        const rolling::Level level = rollingLevel("X..O");
        const auto outcome = [&](const char* text) {
            const Replay replay = replayAttempt(level, *readAttempt(level, text));
            return std::to_string(replay.legalMoves) + (replay.fault ? replay.fault->message.code : "");
        };
        QCOMPARE(outcome("RR"), "2");
        QCOMPARE(outcome("RLR"), "3solution-incomplete");
        QCOMPARE(outcome("RDR"), "1block-falls");
    }
};

QTEST_GUILESS_MAIN(AttemptTest)
#include "attempt_test.moc"
