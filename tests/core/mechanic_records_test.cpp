#include "core/analysis/study.h"
#include "core/design/family_design.h"
#include "core/families.h"
#include "core/file/level_file.h"
#include "core/io/pack_file.h"
#include "core/io/tiled_legend.h"
#include "tests/reference/sample_levels.h"
#include "tests/support/paths.h"

#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

/// Between them they use every mechanic.
std::vector<LevelPtr> levelsWithEveryKey() {
    std::vector<LevelPtr> levels;
    for (const char* version : {"1", "2", "3"}) {
        const Pack pack = loadPack(sourcePath("tests/data/version-%1/every-key.json").arg(version))->pack;
        std::ranges::copy_if(pack.levels, std::back_inserter(levels),
                             [](const LevelPtr& level) { return !blockerOf(*level); });
    }
    return levels;
}

} // namespace

class MechanicRecordsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachMechanicHasARecordAndEachRecordAMechanic() {
        std::set<const Mechanic*> used;
        std::set<const Mechanic*> recorded;
        for (const LevelPtr& level : levelsWithEveryKey())
            std::ranges::copy(level->traits().mechanics, std::inserter(used, used.end()));
        for (const std::string_view kind : familyKinds)
            for (const MechanicRecord& record : designFor(kind).mechanics())
                recorded.insert(record.mechanic);
        QVERIFY(used == recorded);
    }

    void aRecordShowsWhatALevelUsesAndNothingElse() {
        for (const LevelPtr& level : levelsWithEveryKey())
            for (const MechanicRecord& record : designOf(*level).mechanics()) {
                if (!record.addExamples)
                    continue;
                std::vector<Example> examples;
                record.addExamples(*level, examples);
                QVERIFY(examples.empty() || level->traits().uses(*record.mechanic));
                for (const Example& example : examples)
                    QVERIFY(example.help < record.help.size() && level->size().contains(example.area.last()));
                if (record.tile == 0)
                    QCOMPARE(!examples.empty(), levelJson(*level).find('"' + std::string(record.key) +
                                                                       "\":") != std::string::npos);
            }
    }

    void aMapHasEachSign() {
        for (const std::string_view kind : familyKinds) {
            const tiled::MapLegend legend = tiled::legendFor(kind);
            for (const MechanicRecord& record : designFor(kind).mechanics())
                QCOMPARE(legend.tiles.contains(record.tile) || legend.findLayer(record.key),
                         !record.sign.sprites.empty());
        }
    }

    void aSettingChangesPlayAndCanBeSetBack() {
        rolling::Level bridged = rollingLevel("X..O");
        bridged.bridges = {{"a", {{0, 1}}, true}};
        std::vector<LevelPtr> levels = levelsWithEveryKey();
        levels.push_back(bridged.clone());
        std::set<const Setting*> tried;
        for (const LevelPtr& level : levels)
            for (const MechanicRecord& record : designOf(*level).mechanics())
                for (const Cell cell : Area{{}, level->size()}.cells()) {
                    const auto value = record.setting ? record.setting->get(*level, cell) : std::nullopt;
                    if (!value || value == record.setting->blank)
                        continue;
                    const std::shared_ptr<Level> edited = level->clone();
                    record.setting->set(*edited, cell, record.setting->blank);
                    QVERIFY(!edited->playsLike(*level));
                    record.setting->set(*edited, cell, *value);
                    QCOMPARE(levelJson(*edited), levelJson(*level));
                    tried.insert(&*record.setting);
                }
        QCOMPARE(tried.size(), 13U);
    }
};

QTEST_GUILESS_MAIN(MechanicRecordsTest)
#include "mechanic_records_test.moc"
