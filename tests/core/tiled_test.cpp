#include "core/io/level_file.h"
#include "core/io/pack_file.h"
#include "core/io/reading.h"
#include "core/io/tiled.h"
#include "tests/core/answers.h"
#include "tests/reference/sample_levels.h"
#include "tests/support/paths.h"

#include <QJsonDocument>
#include <QTest>

using namespace bw;
using namespace bw::testing;

class TiledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTiledMapHoldsTheWholeLevel() {
        std::vector<LevelPtr> levels;
        for (const char* name : {"version-1/every-key.json", "version-2/every-key.json"})
            std::ranges::copy(loadPack(sourcePath("tests/data/") + name)->pack.levels,
                              std::back_inserter(levels));
        for (std::uint32_t seed = 0; seed < 50; ++seed)
            levels.insert(levels.end(), {randomSlidingLevel(seed).clone(), randomRollingLevel(seed).clone()});
        for (const LevelPtr& level : levels) {
            const Result<LoadedPack> copy = readPack(tiled::mapOf(*level));
            QVERIFY(copy && copy->format == tiled::formatKey && copy->diagnostics.empty());
            QCOMPARE(levelJson(*copy->pack.levels[0]), levelJson(*level));
        }
    }

    void readsMapsThatTiledHasSaved() {
        const Pack original = loadPack(sourcePath("tests/data/version-2/every-key.json"))->pack;
        const auto asJson = [](const LevelPtr& level) {
            return QJsonDocument::fromJson(QByteArray::fromStdString(levelJson(*level)));
        };
        QCOMPARE(asJson(loadPack(sourcePath("tests/data/tiled/doors.tmj"))->pack.levels[0]),
                 asJson(original.levels[0]));
        QCOMPARE(asJson(loadPack(sourcePath("tests/data/tiled/gems.tmj"))->pack.levels[0]),
                 asJson(original.levels[1]));
    }

    void followsAnObjectThatWasMovedInTiled() {
        QByteArray map = QByteArray::fromStdString(tiled::mapOf(rollingLevel("X.....O")));
        QCOMPARE(answerFor(*readPack(map.toStdString())->pack.levels[0]), "4");
        QCOMPARE(
            answerFor(*readPack(map.replace(R"("x": 384)", R"("x": 188.5)").toStdString())->pack.levels[0]),
            "2");
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"
