#include "core/analysis/designer.h"
#include "core/analysis/generator.h"
#include "core/analysis/suggestions.h"
#include "core/analysis/what_if.h"
#include "tests/reference/naive_figures.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

#include <rapidcheck.h>

using namespace bw;
using namespace bw::testing;

namespace {

std::optional<Length> lengthFromScratch(const Level& level) {
    return naiveGraph(level, level.countingMetric(), {}, 1'000'000, true).value().shortest();
}

/// A small random level with some locked cells and a stale par and solution.
LevelPtr drawLockedLevel() {
    const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
    const std::shared_ptr<Level> level = randomLevel(seed)->clone();
    RC_PRE(level->size().area() <= 48 && naiveGraph(*level, Metric::Move, {}, 120).has_value());
    Dice dice(seed);
    for (int i = dice.below(4); i > 0; --i)
        level->annotations.locked.push_back(dice.cell(level->size()));
    level->annotations.par.lengths = {{Metric::Step, 999}};
    level->annotations.solution = Solution();
    return level;
}

/// All that lies on a cell, spelled without help from the code under test.
std::string contentOf(const Level& anyLevel, Cell cell) {
    std::string text;
    if (const auto* level = dynamic_cast<const sliding::Level*>(&anyLevel)) {
        for (const sliding::Piece& piece : level->pieces)
            if (piece.shape.contains(cell - piece.at))
                text += piece.id + toString(piece.at) + std::to_string(piece.shape.cells().size());
        return text + char(level->board[cell]);
    }
    const auto& level = dynamic_cast<const rolling::Level&>(anyLevel);
    for (const rolling::Bridge& bridge : level.bridges)
        text.append(std::size_t(std::ranges::count(bridge.cells, cell)), bridge.extended ? 'B' : 'b');
    for (const rolling::Switch& trigger : level.switches)
        if (trigger.at == cell)
            text += std::to_string(int(trigger.kind)) + std::to_string(trigger.effects.size());
    text.append(std::size_t(std::ranges::count(level.splitters, cell, &rolling::Splitter::at)), 'P');
    text.append(std::size_t(std::ranges::count(level.start, cell)), 'X');
    return text + (level.goal == cell ? 'O' : char(level.tiles.at(cell)));
}

void verifySuggestions(const Level& original, const Suggestions& found) {
    RC_ASSERT(found.stoppedBy == StopCause::None);
    RC_ASSERT(std::ranges::is_sorted(found.best, std::greater(), &Suggestion::length));
    for (const Suggestion& suggestion : found.best) {
        const Level& level = *suggestion.level;
        RC_ASSERT(!blockerOf(level));
        RC_ASSERT(lengthFromScratch(level) == suggestion.length);
        RC_ASSERT(level.annotations.par == (Par{{{Metric::Move, suggestion.length}}}));
        RC_ASSERT(!level.annotations.solution);
        for (const Cell cell : original.annotations.locked)
            RC_ASSERT(contentOf(level, cell) == contentOf(original, cell));
    }
}

std::optional<Length> longestAfterOneEdit(const Level& level) {
    std::optional<Length> longest;
    whatIf(level, Study(), [&](const EditOutcome& outcome) {
        if (!outcome.edit.touchesLockedCell(level))
            longest = std::max(longest, outcome.verdict.length);
    });
    return longest;
}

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
        if (mechanic == "fragile" && level.tiles.at(cell) == rolling::Tile::Fragile)
            level.tiles.set(cell, rolling::Tile::Floor);
    });
    std::erase_if(level.switches, [&](const rolling::Switch& trigger) {
        return mechanic == (trigger.kind == rolling::SwitchKind::Soft ? "soft-switch" : "heavy-switch");
    });
    if (mechanic == "splitter")
        level.splitters.clear();
    return plain;
}

} // namespace

class SuggestionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneEditFindsTheBestOfThemAll() {
        QVERIFY(rc::check([] {
            const LevelPtr level = drawLockedLevel();
            const std::optional<Length> before = lengthFromScratch(*level);
            const Suggestions found = before ? harden(*level, {1}, Study()) : repair(*level, {1}, Study());
            verifySuggestions(*level, found);
            const std::optional<Length> longest = longestAfterOneEdit(*level);
            RC_ASSERT((longest > before ? found.best.at(0).length == longest : found.best.empty()));
            for (const Suggestion& suggestion : found.best)
                RC_ASSERT((suggestion.length > before) && suggestion.edits.size() == 1U);
        }));
    }

    void twoEditsDoBetterThanOne() {
        const rolling::Level level = rollingLevel("X..../...../...O.");
        SearchOptions options;
        options.threads = 2;
        const Suggestions found = harden(level, {2}, Study(options));
        QVERIFY(found.best.at(0).length > longestAfterOneEdit(level));
        for (const Suggestion& suggestion : found.best) {
            QCOMPARE(lengthFromScratch(*suggestion.level), suggestion.length);
            QVERIFY(suggestion.edits.size() <= 2);
        }
    }

    void repairUsesNoMoreEditsThanItMust() {
        rolling::Level level = rollingLevel("X##O");
        level.annotations.locked = {{0, 0}, {0, 3}};
        QVERIFY(repair(level, {1}, Study()).best.empty());
        const Suggestions found = repair(level, {4}, Study());
        QCOMPARE(found.best.size(), 4U); // Each of the two tiles may be floor or fragile.
        for (const Suggestion& suggestion : found.best) {
            QCOMPARE(suggestion.edits.size(), 2U);
            QCOMPARE(lengthFromScratch(*suggestion.level), 2);
        }
    }

    void theHardestStartIsTheFarthestPosition() {
        QVERIFY(rc::check([] {
            const LevelPtr level = drawLockedLevel();
            const Suggestions found = hardestStart(*level, 1, Study());
            verifySuggestions(*level, found);
            const NaiveGraph graph = *naiveGraph(*level, Metric::Move);
            if (level->annotations.locked.empty() && graph.shortest())
                RC_ASSERT(naiveFigures(graph).farthest ==
                          (found.best.empty() ? graph.shortest() : found.best[0].length));
        }));
    }

    void simplifyingKeepsTheLengthAndLeavesNothingSpare() {
        QVERIFY(rc::check([] {
            const LevelPtr level = drawLockedLevel();
            const std::optional<Length> length = lengthFromScratch(*level);
            RC_PRE(length.has_value());
            const Suggestions found = simplify(*level, Study());
            verifySuggestions(*level, found);
            const LevelPtr simplest = found.best.empty() ? level : found.best[0].level;
            RC_ASSERT(lengthFromScratch(*simplest) == length);
            for (const Edit& spare : findSpareParts(*simplest, *length, Study()).removals)
                RC_ASSERT(spare.touchesLockedCell(*level));
            for (const Edit& spare : findSpareParts(*level, *length, Study()).removals)
                RC_ASSERT(lengthFromScratch(*spare.appliedTo(*level)) == length);
        }));
    }

    void simplifyingKeepsWhatAnIntentNames() {
        rolling::Level level = rollingLevel("X..O../......");
        level.annotations.intents = {{Intent::NeedsCell{{1, 5}}}};
        const LevelPtr simplest = simplify(level, Study()).best.at(0).level;
        QVERIFY(simplest->playsLike(rollingLevel("X..O##/#####.")));
    }

    void generatedLevelsAreAsOrdered_data() {
        QTest::addColumn<QString>("recipe");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("least");
        QTest::addColumn<QStringList>("mechanics");
        QTest::newRow("fragile") << "rolling" << QSize(8, 6) << 30 << QStringList{"fragile"};
        QTest::newRow("switches") << "rolling" << QSize(8, 6) << 20
                                  << QStringList{"soft-switch", "heavy-switch", "fragile"};
        QTest::newRow("splitter") << "rolling" << QSize(7, 5) << 12 << QStringList{"splitter"};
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
        order.mostLength = least + 4;
        for (const QString& mechanic : mechanics)
            order.ingredients.insert(mechanic.toStdString());
        QVERIFY(!faultInOrder(order));

        const Harvest harvest = generate(order, Study());
        const Harvest again = generate(order, Study());
        QCOMPARE(harvest.stoppedBy, StopCause::None);
        QCOMPARE(harvest.levels.size(), 3U);
        std::set<std::string> likenesses;
        for (std::size_t i = 0; i < harvest.levels.size(); ++i) {
            const auto& [level, length] = harvest.levels[i];
            QVERIFY(level->size() == order.size);
            QVERIFY(length >= least && length <= order.mostLength);
            QCOMPARE(lengthFromScratch(*level), length);
            QCOMPARE(level->annotations.par.lengths.at(level->countingMetric()), length);
            for (const QString& mechanic : mechanics)
                QVERIFY(lengthFromScratch(*withPlainFloorFor(mechanic.toStdString(), *level)) != length);
            QVERIFY(likenesses.insert(likenessOf(*level)).second);
            QVERIFY(level->playsLike(*again.levels.at(i).level));
        }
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
        QCOMPARE(harvest.levels.size(), 1U);
        QCOMPARE(lengthFromScratch(*harvest.levels[0].level), 1);
    }
};

QTEST_GUILESS_MAIN(SuggestionTest)
#include "suggestion_test.moc"
