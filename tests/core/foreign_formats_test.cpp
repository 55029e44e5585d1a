#include "core/file/level_file.h"
#include "core/io/judge_cases.h"
#include "core/io/pack_file.h"
#include "core/io/wording.h"
#include "tests/core/answers.h"
#include "tests/core/fate.h"
#include "tests/reference/sample_levels.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/reading_checks.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

using namespace bw;
using namespace bw::testing;

namespace {

QByteArray importedBytes(const QString& name) {
    return bytesOfFile(sourcePath("tests/data/imports/" + name));
}

Pack packOf(const Level& level) {
    return {{}, {level.clone()}, {}};
}

/// Vehicles dropped on a board of any small size, wherever they fit.
sliding::Level randomTraffic(Dice& dice) {
    const Size size = dice.oneIn(2) ? Size{6, 6} : Size{dice.between(3, 6), dice.between(3, 6)};
    sliding::Level level;
    level.board = Grid<sliding::Tile>(size, sliding::Tile::Floor);
    const Cell target{dice.below(size.rows), 0};
    level.pieces.push_back({"red", target, sliding::Shape::rectangle({1, 2}), sliding::Axis::Horizontal});
    level.goals.push_back({"red", {target.row, size.columns - 2}});
    for (int tries = dice.below(12); tries > 0; --tries) {
        const bool across = dice.oneIn(2);
        const int length = dice.between(2, 3);
        level.pieces.push_back({std::string(1, char('M' + tries)), dice.cell(size),
                                sliding::Shape::rectangle(across ? Size{1, length} : Size{length, 1}),
                                across ? sliding::Axis::Horizontal : sliding::Axis::Vertical});
        if (firstBlocker(level.validate()))
            level.pieces.pop_back();
    }
    return level;
}

sliding::Level randomTiles(Dice& dice) {
    std::array<std::string, 2> pictures;
    const std::string tiles = dice.oneIn(2) ? "12345." : "ABCDE.";
    const bool wide = dice.oneIn(2);
    for (std::string& picture : pictures) {
        for (const char tile : tiles)
            picture.insert(std::size_t(dice.below(int(picture.size()) + 1)), 1, tile);
        picture = wide ? picture.insert(3, "/") : picture.insert(4, "/").insert(2, "/");
    }
    return rearrangement(pictures[0], pictures[1]);
}

constexpr std::uint32_t sortCount = 7;

/// Levels of the sorts that the formats are for, and any others.
std::shared_ptr<Level> levelOfSort(std::uint32_t sort, std::uint32_t seed) {
    Dice dice(seed);
    sliding::Level plain = randomSlidingLevel(seed);
    plain.metric.reset();
    for (sliding::Piece& piece : plain.pieces)
        piece = {piece.id, piece.at, piece.shape, sliding::Axis::Free, piece.passesGates};
    plain.fences.clear();
    rolling::Level bare = rollingField(dice.between(3, 6), dice.oneIn(2) ? 6 : 1000);
    sliding::Level classic =
        slidingLevel(dice.oneIn(2) ? "BAAC/BAAC/DEE./DGH./I..." : "BAA./BAAC/.EEC/.GH./I.JK",
                     {{"A", {dice.between(1, 3), 1}}});
    const std::array<std::shared_ptr<Level>, sortCount> levels{plain.clone(),
                                                               bare.clone(),
                                                               classic.clone(),
                                                               randomTraffic(dice).clone(),
                                                               randomTiles(dice).clone(),
                                                               randomSlidingLevel(seed).clone(),
                                                               randomRollingLevel(seed).clone()};
    return levels[sort];
}

} // namespace

class ForeignFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesGridPieces() {
        const Result<LoadedPack> loaded = readPack("Title\n\n卒卒A\n1.1\n\n..卒\n..A\n");
        const auto& level = dynamic_cast<const sliding::Level&>(*loaded->pack.levels[0]);
        QStringList names;
        for (const sliding::Piece& piece : level.pieces)
            names << QString::fromStdString(piece.id + ':' + piece.label);
        QCOMPARE(names.join(u' '), "卒1:卒 卒2:卒 A: 1-1:1 1-2:1");
        QCOMPARE(level.annotations.description.title, "Title");
        QVERIFY(level.goals.size() == 2 && level.goals[0].orAlike && !level.goals[1].orAlike);
    }

    void obeysTheFormatGiven() {
        const std::string both = "1223\n1223\n4556\n4786\n9000\n";
        QCOMPARE(readPack(both, "grid")->pack.levels.size(), 1U);
        QCOMPARE(readPack(both, "code")->pack.levels.size(), 5U);
        QVERIFY(!readPack(both, "json"));
    }

    void writesTheUsualText_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QString>("text");
        QTest::newRow("grid-digits.txt") << "code" << "1A9BF0C00\n";
        QTest::newRow("poj-sample.txt") << "poj" << QString(importedBytes("poj-sample.txt"));
        QTest::newRow("codewars-array.txt") << "codewars" << QString(importedBytes("codewars-array.txt"));
        QTest::newRow("gnome-klotski-map.txt") << "gnome" << QString(importedBytes("gnome-klotski-map.txt"));
        QTest::newRow("grid-with-goal.txt") << "grid" << QString(importedBytes("grid-with-goal.txt"));
        QTest::newRow("rush-hour-lines.txt")
            << "rush-hour" << "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo\nIBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM\n";
    }
    void writesTheUsualText() {
        QFETCH(QString, format);
        QFETCH(QString, text);
        const Pack pack = readPack(importedBytes(QTest::currentDataTag()).toStdString())->pack;
        QCOMPARE(QString::fromStdString(*writePackAs(pack, format.toStdString())), text);
    }

    void mapsWithAnEmptyRowStayApartInAPack() {
        const Pack pack{.levels = {slidingLevel("AA../..../....", {{"A", {2, 2}}}).clone(),
                                   slidingLevel("..AA/..../....", {{"A", {2, 0}}}).clone()}};
        const std::vector<LevelPtr> levels = readPack(*writePackAs(pack, "gnome"))->pack.levels;
        QCOMPARE(levels.size(), 2U);
        QCOMPARE(answerFor(*levels[1], Metric::Step), "4");
    }

    void refusesWhatAFormatCannotHold() {
        const auto reason = [](const Level& level, std::string_view format) -> std::string {
            const Result<std::string> text = writePackAs(packOf(level), format);
            return text ? "" : text.failure().message.code;
        };
        QCOMPARE(reason(classicLevel(), "poj"), "wrong-family");
        QCOMPARE(reason(classicLevel(), "rush-hour"), "lot-piece");
        QCOMPARE(reason(classicLevel(), "gnome"), "gnome-cannot-show");
        QCOMPARE(reason(slidingLevel("A."), "grid"), "no-goal");
        QCOMPARE(reason(slidingLevel("A.A/...", {{"A", {1, 0}}}), "grid"), "grid-cannot-show");
        QCOMPARE(reason(slidingLevel("A.-", {{"A", {0, 1}}}), "grid"), "holds-no-mechanic");
        QCOMPARE(reason(slidingLevel("AA./A..", {{"A", {0, 1}}}), "jeantimex"), "holds-only-rectangles");
        QCOMPARE(reason(rollingLevel("XE.O"), "coursera"), "holds-no-mechanic");
        QCOMPARE(reason(rollingLevel("XX.O"), "codewars"), "holds-no-lying-start");
        sliding::Level stepped = classicLevel();
        stepped.metric = Metric::Step;
        QCOMPARE(reason(stepped, "code"), "holds-no-metric");
    }

    void namesTheMechanicThatAFormatLacks() {
        const Pack mechanics = loadPack(sourcePath("tests/data/version-2/every-key.json"))->pack;
        for (const LevelPtr& level : mechanics.levels)
            for (const FormatInfo& format : knownFormats())
                if (format.kind == level->kind() && !level->annotations.isDraft)
                    QCOMPARE(writePackAs(packOf(*level), format.key).failure().message.code,
                             "holds-no-mechanic");
        sliding::Level gliding = classicLevel();
        gliding.pieces[0].glides = true;
        QCOMPARE(worded(writePackAs(packOf(gliding), "code").failure()),
                 "The format \"code\" cannot hold gliding pieces.");
    }

    void whatIsWrittenIsRecognisedAndPlaysTheSame() {
        std::map<std::string_view, int> written;
        const std::vector<std::string> titles{"",     "ABCD", "7 7",  "Level 12", "1",
                                              "Goal", "3x3",  "X..O", "1 2 3",    "横刀立马"};
        QVERIFY(rc::check([&] {
            const std::uint32_t seed = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
            Pack pack;
            for (std::uint32_t i = 0, count = *rc::gen::inRange(1U, 4U); i < count; ++i) {
                const std::shared_ptr<Level> level = levelOfSort(seed % sortCount, seed + i);
                level->annotations.description.title = *rc::gen::elementOf(titles);
                pack.levels.push_back(level);
            }
            QStringList answers;
            for (const LevelPtr& level : pack.levels)
                answers << answerFor(*level, Metric::Step);
            for (const FormatInfo& format : knownFormats())
                if (const Result<std::string> text = writePackAs(pack, format.key)) {
                    RC_LOG() << format.key << ":\n" << *text;
                    RC_ASSERT(
                        fateOf(QByteArray::fromStdString(*text), {}, SIZE_MAX, Metric::Step).answers.mid(1) ==
                        answers);
                    ++written[format.key];
                }
        }));
        for (const char* key :
             {"grid", "poj", "gnome", "jeantimex", "tiles", "shape-grid", "rush-hour", "cars", "tiled"})
            QVERIFY2(written[key] > 0, key);
    }

    void aFormatThatWouldLetOtherPiecesMeetAGoalRefuses() {
        sliding::Level level = slidingLevel("B.C/.AC", {{"A", {0, 0}, true}});
        QVERIFY(writePackAs(packOf(level), "shape-grid"));
        level.pieces[*level.findPiece("B")].passesGates = true;
        const Result<std::string> text = writePackAs(packOf(level), "shape-grid");
        QVERIFY(!text);
        QCOMPARE(text.failure().message.code, "shapes-cannot-show");
    }

    void aSmallTilePuzzleComesBackWithItsTitle() {
        sliding::Level level = rearrangement("CA./EDB", "C.A/EDB");
        for (const char* title : {"ABCD", "7 7", "Level 12"})
            for (const char* format : {"grid", "tiles"}) {
                level.annotations.description.title = title;
                const Result<LoadedPack> copy = readPack(*writePackAs(packOf(level), format));
                QCOMPARE(copy->pack.levels.size(), 1U);
                QCOMPARE(copy->pack.levels[0]->annotations.description.title, title);
                QCOMPARE(answerFor(*copy->pack.levels[0]), "1");
            }
    }

    void aGridOfTilesWithNumberedIdsComesBack() {
        const Pack pack = loadPack(sourcePath("tests/data/faults/grid-roundtrip.json"))->pack;
        QCOMPARE(fateOf(QByteArray::fromStdString(*writePackAs(pack, "grid"))).answers.mid(1), {"1"});
    }

    void writesAJudgesCasesWithTheirAnswers() {
        rolling::Level draft = rollingLevel("XO");
        draft.annotations.isDraft = true;
        const Result<JudgeCases> cases = judgeCases(
            {{}, {rollingLevel("X..O").clone(), draft.clone(), rollingLevel("####/#X.O").clone()}, {}}, {});
        QCOMPARE(cases->input, "3 6\n######\n#X..O#\n######\n3 5\n#####\n#X.O#\n#####\n0 0\n");
        QCOMPARE(cases->answers, "2\nImpossible\n");
    }

    void everyValidCodeComesBack() {
        QVERIFY(rc::check([] {
            const auto digits =
                rc::gen::container<std::string>(6, rc::gen::elementOf(std::string("0123456789ABCDEF")));
            const auto isValid = [](const std::string& code) { return bool(readPack(code, "code")); };
            std::string code = *digits;
            while (!code.empty() && !isValid(code))
                code.pop_back();
            RC_PRE(!code.empty());
            RC_ASSERT(*writePackAs(readPack(code, "code")->pack, "code") ==
                      code + std::string(9 - code.size(), '0') + '\n');
        }));
    }

    void survivesWhatTheFuzzersFound() {
        const QFileInfoList findings = QDir(sourcePath("tests/data/findings")).entryInfoList(QDir::Files);
        QVERIFY(!findings.isEmpty());
        for (const QFileInfo& finding : findings) {
            const std::string bytes = bytesOfFile(finding.filePath()).toStdString();
            std::string faults = faultAfterReading(bytes, {});
            for (const FormatInfo& format : knownFormats())
                faults += faultAfterReading(bytes, format.key);
            QVERIFY2(faults.empty(), qPrintable(finding.fileName() + ": " + QString::fromStdString(faults)));
        }
    }
};

QTEST_GUILESS_MAIN(ForeignFormatsTest)
#include "foreign_formats_test.moc"
