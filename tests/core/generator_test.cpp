#include "core/design/generator.h"
#include "core/design/suggestions.h"
#include "tests/reference/naive_figures.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

#include <rapidcheck.h>

using namespace bw;
using namespace bw::testing;

namespace {

const Recipe* findRecipe(std::string_view key) {
    const std::vector<const Recipe*> recipes = allRecipes();
    const auto found = std::ranges::find(recipes, key, &Recipe::key);
    return found == recipes.end() ? nullptr : *found;
}

Order orderOf(std::string_view recipe, Size size, Length least, std::size_t count) {
    Order order = findRecipe(recipe)->usualOrder(size);
    order.leastLength = least;
    order.count = count;
    order.seed = 7;
    return order;
}

LevelPtr withPlainFloorFor(std::string_view mechanic, const Level& anyLevel) {
    const std::shared_ptr<Level> plain = anyLevel.clone();
    if (auto* level = dynamic_cast<sliding::Level*>(plain.get())) {
        forEachCell(level->size(), [&](Cell cell) {
            if (level->board[cell] == (mechanic == "walls" ? sliding::Tile::Wall : sliding::Tile::Gate))
                level->board[cell] = sliding::Tile::Floor;
        });
        return plain;
    }
    auto& level = dynamic_cast<rolling::Level&>(*plain);
    forEachCell(level.size(), [&](Cell cell) {
        const auto tile = char(level.tiles.at(cell));
        if ((mechanic == "fragile" && tile == 'E') || (mechanic == "ice" && tile == 'I') ||
            (mechanic == "crumbling" && tile == 'C'))
            level.tiles.set(cell, rolling::Tile::Floor);
    });
    std::erase_if(level.switches, [&](const rolling::Switch& trigger) {
        return mechanic == (trigger.kind == rolling::SwitchKind::Soft ? "soft-switch" : "heavy-switch");
    });
    if (mechanic == "splitter")
        level.splitters.clear();
    if (mechanic == "teleporter")
        level.teleporters.clear();
    if (mechanic == "gems")
        level.gems.clear();
    return plain;
}

/// The share of the tiles that the solver's solution touches, and the outline's corners for each tile.
std::pair<double, double> looksOf(const rolling::Level& level) {
    const auto isLand = [&](Cell cell) { return level.tiles.at(cell) != rolling::Tile::Void; };
    double tiles = 0;
    int corners = 0;
    forEachCell({level.size().rows + 1, level.size().columns + 1}, [&](Cell cell) {
        const std::array round{isLand(cell - Cell{1, 1}), isLand(cell - Cell{1, 0}),
                               isLand(cell - Cell{0, 1}), isLand(cell)};
        tiles += round[3] ? 1 : 0;
        corners += std::abs(int(round[0]) - int(round[1]) - int(round[2]) + int(round[3]));
    });
    return {double(cellsUsed(level, solve(level).moves).size()) / tiles, corners / tiles};
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generatedLevelsAreAsOrdered_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("least");
        QTest::addColumn<QStringList>("mechanics");
        QTest::newRow("fragile") << "rolling" << QSize(8, 6) << 30 << QStringList{"fragile"};
        QTest::newRow("switches") << "rolling" << QSize(8, 6) << 20
                                  << QStringList{"soft-switch", "heavy-switch", "fragile"};
        QTest::newRow("splitter") << "rolling" << QSize(7, 5) << 12 << QStringList{"splitter"};
        QTest::newRow("ice") << "rolling" << QSize(8, 6) << 16 << QStringList{"ice", "teleporter"};
        QTest::newRow("gems") << "rolling" << QSize(6, 5) << 14 << QStringList{"gems", "crumbling"};
        QTest::newRow("tiles") << "tiles" << QSize(3, 3) << 10 << QStringList();
        QTest::newRow("doors") << "doors" << QSize(3, 4) << 1 << QStringList();
        QTest::newRow("blocks") << "sliding" << QSize(4, 4) << 15 << QStringList();
        QTest::newRow("obstacles") << "sliding" << QSize(4, 4) << 6 << QStringList{"walls", "gates"};
        QTest::newRow("cars") << "rush-hour" << QSize(5, 5) << 10 << QStringList{"walls"};
    }

    void generatedLevelsAreAsOrdered() {
        QFETCH(QString, recipe);
        QFETCH(QSize, size);
        QFETCH(int, least);
        QFETCH(QStringList, mechanics);
        Order order = orderOf(recipe.toStdString(), {size.height(), size.width()}, least, 3);
        order.mostLength = least + (order.countsDetours ? 2 : 4);
        for (const QString& mechanic : mechanics)
            order.ingredients.insert(mechanic.toStdString());
        QVERIFY(!faultInOrder(order));

        const Harvest harvest = generate(order, Study());
        const Harvest again = generate(order, Study());
        QCOMPARE(harvest.stoppedBy, StopCause::None);
        QCOMPARE(harvest.levels.size(), 3U);
        std::set<std::string> likenesses;
        for (std::size_t i = 0; i < harvest.levels.size(); ++i) {
            const auto& [level, length, measure, stage] = harvest.levels[i];
            QVERIFY(level->size() == order.size);
            QVERIFY(measure >= least && measure <= order.mostLength);
            QCOMPARE(measure, length - level->exitsNeeded());
            QCOMPARE(lengthFromScratch(*level), length);
            QCOMPARE(level->annotations.par.lengths.at(level->countingMetric()), length);
            for (const QString& mechanic : mechanics)
                QVERIFY(lengthFromScratch(*withPlainFloorFor(mechanic.toStdString(), *level)) != length);
            QVERIFY(likenesses.insert(likenessOf(*level)).second);
            QVERIFY(level->playsLike(*again.levels.at(i).level));
        }
    }

    void tidyLevelsAreSpreadOverTheRangeAndFitToShip() {
        Order order = orderOf("rolling", {10, 15}, 20, 3);
        order.mostLength = 40;
        order.isTidy = true;
        order.ingredients = {"fragile", "soft-switch", "heavy-switch"};
        const Harvest harvest = generate(order, Study());
        QCOMPARE(harvest.stoppedBy, StopCause::None);
        Length least = 20;
        for (const auto& [shared, length, measure, stage] : harvest.levels) {
            const auto& level = dynamic_cast<const rolling::Level&>(*shared);
            QCOMPARE(lengthFromScratch(level), length);
            QVERIFY(length >= least && length < least + 7);
            least += 7;
            for (const char* mechanic : {"soft-switch", "heavy-switch"})
                QCOMPARE(lengthFromScratch(*withPlainFloorFor(mechanic, level)), std::nullopt);
            for (const rolling::Bridge& bridge : level.bridges)
                for (const Cell cell : bridge.cells) {
                    const auto isVoid = [&](Direction side) {
                        return level.tiles.at(cell + side) == rolling::Tile::Void;
                    };
                    QVERIFY(isVoid(Direction::Up) == isVoid(Direction::Down) &&
                            isVoid(Direction::Left) == isVoid(Direction::Right) &&
                            isVoid(Direction::Up) != isVoid(Direction::Left));
                }
            const auto [touched, corners] = looksOf(level);
            QVERIFY(touched >= 0.65 && corners <= 0.6);
        }
        QCOMPARE(least, 41);
    }

    void symmetricGroundIsItsOwnMirrorImage() {
        Order order = orderOf("rolling", {6, 9}, 12, 2);
        order.isSymmetric = true;
        const Harvest harvest = generate(order, Study());
        QCOMPARE(harvest.levels.size(), 2U);
        for (const auto& [level, length, measure, stage] : harvest.levels) {
            const LevelPtr mirrored = level->transformed(Transform::flipLeftRight(order.size));
            QVERIFY(dynamic_cast<const rolling::Level&>(*mirrored).tiles ==
                    dynamic_cast<const rolling::Level&>(*level).tiles);
            QCOMPARE(lengthFromScratch(*level), length);
        }
    }

    void aRollingModelKeepsItsOutlineAndItsLockedCells() {
        rolling::Level model = rollingLevel("X..E.##/......./......./##....O");
        model.annotations.locked = {{0, 0}, {0, 3}, {1, 1}};
        model.goal.clear();
        Order order = orderLike(model.clone());
        order.leastLength = 9;
        order.count = 3;
        QVERIFY(!faultInOrder(order));
        const Harvest harvest = generate(order, Study());
        QCOMPARE(harvest.stoppedBy, StopCause::None);
        for (const auto& [shared, length, measure, stage] : harvest.levels) {
            const auto& level = dynamic_cast<const rolling::Level&>(*shared);
            QCOMPARE(lengthFromScratch(level), length);
            QVERIFY(level.start == model.start);
            for (const Cell cell : model.annotations.locked)
                QVERIFY(level.tiles.at(cell) == model.tiles.at(cell) && !level.isGoal(cell));
            forEachCell(level.size(), [&](Cell cell) {
                QCOMPARE(level.tiles.at(cell) == rolling::Tile::Void,
                         model.tiles.at(cell) == rolling::Tile::Void);
            });
        }
    }

    void aSlidingModelKeepsItsTrayPiecesAndGoals() {
        const sliding::Level model = slidingLevel("AAB#/AAB./CDD./E...", {{"A", {2, 2}}});
        Order order = orderLike(model.clone());
        order.leastLength = 2;
        order.mostLength = 7;
        order.count = 3;
        const Harvest harvest = generate(order, Study());
        QCOMPARE(harvest.stoppedBy, StopCause::None);
        QVERIFY(std::ranges::is_sorted(harvest.levels, {}, &GeneratedLevel::length));
        for (const auto& [level, length, measure, stage] : harvest.levels) {
            QCOMPARE(lengthFromScratch(*level), length);
            QVERIFY(level->startingAt(model.startPosition())->playsLike(model));
        }
    }

    void everyMechanicShowsInTheLikeness() {
        rolling::Level rolled = rollingLevel("X..O../......");
        std::set<std::string> seen{likenessOf(rolled)};
        const auto isNew = [&](const Level& level) { return seen.insert(likenessOf(level)).second; };
        rolled.gems = {{1, 1}};
        QVERIFY(isNew(rolled));
        rolled.teleporters = {{{1, 2}, Cell{1, 4}}};
        QVERIFY(isNew(rolled));
        rolled.edges = {1, 1, 3};
        QVERIFY(isNew(rolled));

        sliding::Level slid = slidingLevel("A../B..", {{"A", {0, 2}}});
        QVERIFY(isNew(slid));
        slid.fences = {{{{0, 0}, {0, 1}}}};
        QVERIFY(isNew(slid));
        slid.pieces[1].glides = true;
        QVERIFY(isNew(slid));
        slid.pieces[1].after = 1;
        QVERIFY(isNew(slid));
        slid.doors = {{{{1, 2}}, Direction::Right, "red"}};
        QVERIFY(isNew(slid));
        slid.pieces[0].team = "red";
        QVERIFY(isNew(slid));
        slid.pieces[0].team = slid.doors[0].team = "blue";
        QVERIFY(!isNew(slid));
    }

    void mirrorImagesAreAlikeAndNothingElse() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const LevelPtr level = randomLevel(seed);
            RC_ASSERT(likenessOf(*level->transformed(Transform::flipUpDown(level->size()))) ==
                      likenessOf(*level));
            RC_ASSERT(likenessOf(*randomLevel(seed + 2)) != likenessOf(*level));
        }));
    }

    void anImpossibleOrderEndsWithTheBestThatThereIs() {
        SearchOptions options;
        options.threads = 2;
        Recipe hasty = *findRecipe("sliding");
        hasty.patience = 2;
        Order order = hasty.usualOrder({3, 2});
        order.leastLength = 50;
        order.count = 5;
        const Harvest harvest = generate(order, Study(options));
        QCOMPARE(harvest.stoppedBy, StopCause::Time);
        QVERIFY(harvest.gaveUp);
        QCOMPARE(harvest.levels.size(), 1U);
        QCOMPARE(lengthFromScratch(*harvest.levels[0].level), 1);
    }
};

QTEST_GUILESS_MAIN(GeneratorTest)
#include "generator_test.moc"
