#include "core/design/family_design.h"
#include "core/rolling/design/changes.h"
#include "core/sliding/design/changes.h"
#include "tests/reference/naive_figures.h"
#include "tests/reference/sample_levels.h"

#include <QTest>

using namespace bw;
using namespace bw::testing;

namespace {

LevelPtr rollingMixture(std::uint32_t seed) {
    using namespace rolling;
    Dice dice(seed);
    rolling::Level level;
    level.tiles = TileMap({6, 7}, Tile::Floor);
    level.edges = {dice.between(1, 2), dice.between(1, 2), dice.between(1, 3)};
    const auto anywhere = [&] { return dice.cell(level.size()); };
    for (const Tile tile : allTiles)
        level.tiles.set(anywhere(), tile);
    placeGem(level, anywhere());
    aimTeleporter(level, {0, 0}, Cell{5, 6});
    const auto anyFace = [&] {
        return Area{anywhere(), facesOf(level).back()}.pushedOnto(level.size()).cells();
    };
    placeGoal(level, anyFace());
    placeStart(level, anyFace());
    return level.clone();
}

LevelPtr slidingMixture(std::uint32_t seed) {
    using namespace sliding;
    Dice dice(seed);
    sliding::Level level = slidingLevel("AAB.#/CCB../C.DE./.#...");
    for (Piece& piece : level.pieces) {
        piece.team = dice.oneIn(2) ? "red" : "blue";
        piece.glides = dice.oneIn(5);
        piece.after = int(dice.oneIn(5));
        setMustLeave(level, piece, piece.id == "A" || dice.oneIn(2));
    }
    for (int i = 0; i < 12; ++i) {
        const Side side{dice.cell(level.size()), Direction(dice.below(4))};
        if (mayHaveDoor(level, side))
            addDoor(level, side, dice.oneIn(2) ? "red" : "");
        else if (mayHaveFence(level, side))
            setFence(level, side, true);
    }
    return level.clone();
}

/// Checks each single edit and removal of a level, and notes their names.
void verifyEdits(const Level& level, QSet<QString>& ops) {
    QVERIFY(!firstBlocker(level.validate()));
    for (const Cell cell : Area{{}, level.size()}.cells())
        for (const auto list : {&FamilyDesign::singleEdits, &FamilyDesign::removals})
            for (const Edit& edit : (designOf(level).*list)(level, cell)) {
                const LevelPtr edited = edit.appliedTo(level);
                const std::string words = edit.description.english();
                QVERIFY2(!firstBlocker(edited->validate()), words.c_str());
                QVERIFY2(!edited->playsLike(level), words.c_str());
                QVERIFY2(edit.at == cell && !edit.touched.empty(), words.c_str());
                QVERIFY2(edited->traits().fileVersion() <= level.traits().fileVersion(), words.c_str());
                ops.insert(QString::fromUtf8(edit.op));
            }
}

} // namespace

class SingleEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEditLeavesAnotherValidLevel() {
        QSet<QString> ops;
        for (std::uint32_t seed = 0; seed < 30; ++seed)
            for (const LevelPtr& level : {rollingMixture(seed), slidingMixture(seed), randomLevel(seed)})
                verifyEdits(*level, ops);
        for (const char* op :
             {"add-gem", "remove-gem", "aim-teleporter", "remove-teleporter", "add-fence", "remove-fence",
              "remove-door", "set-team", "set-glides", "set-after", "join-pieces"})
            QVERIFY2(ops.contains(op), op);
    }

    void bothHalvesOfAPieceThatMustLeaveMustLeave() {
        sliding::Level level = slidingLevel("AA.");
        level.pieces[0].team = "red";
        sliding::addDoor(level, {{0, 2}, Direction::Right}, "red");
        sliding::setMustLeave(level, level.pieces[0], true);
        const std::vector<Edit> edits = designOf(level).singleEdits(level, {0, 0});
        const auto split = std::ranges::find(edits, "split-piece", &Edit::op);
        QVERIFY(split != edits.end());
        const auto halves = std::static_pointer_cast<sliding::Level>(split->appliedTo(level));
        QCOMPARE(halves->pieces[1].team, "red");
        QVERIFY(sliding::mustLeave(*halves, halves->pieces[1]));
    }
};

QTEST_GUILESS_MAIN(SingleEditsTest)
#include "single_edits_test.moc"
