#include "core/io/judge_cases.h"
#include "core/io/level_file.h"
#include "core/io/pack_file.h"
#include "core/io/reading.h"
#include "core/io/wording.h"
#include "tests/core/answers.h"
#include "tests/reference/sample_levels.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/reading_checks.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

#include <rapidcheck.h>

using namespace bw;
using namespace bw::testing;

namespace {

/// What becomes of a text, as tests/data/pasted.txt spells it.
struct Fate {
    QStringList answers;
    QString messages;
    QString assumptions;
};

/// The bytes come `atOnce` at a time, as from a pipe.
Fate fateOf(const QByteArray& bytes, const ReadOptions& options = {}, std::size_t atOnce = SIZE_MAX,
            std::optional<Metric> metric = {}) {
    Fate fate;
    const auto tell = [&](const Diagnostics& problems) {
        for (const Diagnostic& problem : problems)
            fate.messages += worded(problem) + u'\n';
    };
    const auto trickle = [source = sourceOfBytes({bytes.data(), std::size_t(bytes.size())}),
                          atOnce](std::span<char> buffer) {
        return source(buffer.first(std::min(atOnce, buffer.size())));
    };
    const FileSummary file = readLevels(trickle, options, [&](const Entry& entry) {
        const Diagnostics problems = entry.problems();
        tell(problems);
        for (const Message& assumption : entry.guesswork.assumptions)
            fate.assumptions += worded(assumption);
        fate.answers << (firstBlocker(problems) ? "invalid" : answerFor(*entry.level, metric));
        return true;
    });
    tell(file.diagnostics);
    fate.answers.prepend(firstBlocker(file.diagnostics) ? "refused"
                                                        : QString::fromStdString(std::string(file.format)));
    return fate;
}

/// The --goal and --target that a text names.
ReadOptions optionsIn(const QString& text) {
    const auto valueOf = [&](const QString& name) {
        return QRegularExpression(name + " (\\S+)").match(text).captured(1).toStdString();
    };
    return {{}, valueOf("--goal"), valueOf("--target")};
}

QByteArray importedBytes(const QString& name) {
    return bytesOfFile(sourcePath("tests/data/imports/" + name));
}

QByteArray encodedAs(QStringConverter::Encoding encoding, const QString& text, bool withMark) {
    return QStringEncoder(encoding, withMark ? QStringConverter::Flag::WriteBom
                                             : QStringConverter::Flag::Default)(text);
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
    void readsWhatIsPasted_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("words");
        QStringList examples;
        for (const char* name : {"tests/data/pasted.txt", "tests/data/notations.txt"})
            examples += QString::fromUtf8(bytesOfFile(sourcePath(name))).split("\n=== ").mid(1);
        for (QString& example : examples) {
            const QString heading = example.section(u'\n', 0, 0);
            const QString wanted = heading.section(" => ", 1);
            const QString text = example.replace(u'␣', u' ').replace(u'⇥', u'\t').section(u'\n', 1) + u'\n';
            QTest::newRow(qPrintable(heading.section(" => ", 0, 0)))
                << text.toUtf8() << wanted.section(" ~ ", 0, 0) << wanted.section(" ~ ", 1);
        }
    }
    void readsWhatIsPasted() {
        QFETCH(QByteArray, text);
        QFETCH(QString, answers);
        QFETCH(QString, words);
        const Fate fate = fateOf(text, optionsIn(QTest::currentDataTag()));
        QVERIFY2(fate.answers.join(u' ') == answers,
                 qPrintable(fate.answers.join(u' ') + ": " + fate.messages));
        QVERIFY2(words.isEmpty() ? fate.messages.isEmpty()
                                 : (fate.messages + fate.assumptions).contains(words),
                 qPrintable(fate.messages));
        QCOMPARE(QString::fromStdString(faultAfterReading(text.toStdString(), {})), "");
    }

    void readsSampleFiles_data() {
        QTest::addColumn<QJsonObject>("wanted");
        for (const QString folder : {"imports/", "notations/"}) {
            const QJsonObject all =
                QJsonDocument::fromJson(bytesOfFile(sourcePath("tests/data/" + folder + "expected.json")))
                    .object();
            for (const QString& name : all.keys())
                QTest::newRow(qPrintable(folder + name)) << all[name].toObject();
        }
    }
    void readsSampleFiles() {
        QFETCH(QJsonObject, wanted);
        const ReadOptions options = optionsIn(wanted.value("options").toVariant().toStringList().join(u' '));
        const auto metric = wanted.value("metric") == "step" ? std::optional(Metric::Step) : std::nullopt;
        const Fate fate = fateOf(bytesOfFile(sourcePath("tests/data/") + QTest::currentDataTag()), options,
                                 SIZE_MAX, metric);
        QStringList lengths;
        for (const QVariant& length : wanted.value("lengths").toArray().toVariantList())
            lengths << (length.isNull() ? "none" : length.toString());
        if (wanted.contains("lengths"))
            QCOMPARE(fate.answers.mid(1), lengths);
        else
            QVERIFY(fate.answers.contains("invalid") || fate.answers.contains("refused"));
        if (const QString words = wanted.value("says").toVariant().toStringList().join(u'|');
            !words.isEmpty())
            QVERIFY2(fate.messages.contains(QRegularExpression(words)), qPrintable(fate.messages));
    }

    void readsAnyWayOfSaving_data() {
        QTest::addColumn<QByteArray>("clean");
        for (const char* name :
             {"poj-lying-start.txt", "coursera-terrain.txt", "codewars-array.txt", "grid-chinese.txt",
              "grid-digits.txt", "grid-quoted.txt", "grid-with-goal.txt", "grid-one-line.txt",
              "grid-zero-is-empty.txt", "common-codes.txt", "rush-hour-lines.txt", "gnome-klotski-map.txt",
              "jeantimex.json", "level-comments.json"})
            QTest::newRow(name) << importedBytes(name);
    }
    void readsAnyWayOfSaving() {
        QFETCH(QByteArray, clean);
        const std::string wanted = writePack(readPack(clean.toStdString())->pack);
        const QString text = QString::fromUtf8(clean);
        const auto endingIn = [&](const char* end) { return QByteArray(clean).replace("\n", end); };
        const QList<QByteArray> variants{endingIn("\r\n"),
                                         endingIn("\r"),
                                         endingIn("\r\r\n"),
                                         endingIn(" \n"),
                                         endingIn("  \t\r\n"),
                                         "  " + endingIn("\n  "),
                                         "\n \n" + clean + "\n\t\n",
                                         clean.trimmed(),
                                         clean + '\x1a',
                                         encodedAs(QStringConverter::Utf8, text, true),
                                         encodedAs(QStringConverter::Utf16LE, text, true),
                                         encodedAs(QStringConverter::Utf16BE, text, true),
                                         encodedAs(QStringConverter::Utf16LE, text, false),
                                         encodedAs(QStringConverter::Utf32LE, text, true)};
        for (const QByteArray& variant : variants) {
            const Result<LoadedPack> loaded = readPack(variant.toStdString());
            QVERIFY2(loaded && loaded->diagnostics.empty() && writePack(loaded->pack) == wanted,
                     variant.toPercentEncoding(" "));
        }
        QCOMPARE(
            fateOf(encodedAs(QStringConverter::Utf16LE, QString(text).replace("\n", "\r\n"), true), {}, 1)
                .answers,
            fateOf(clean).answers);
    }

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

    void offersEachPlausibleReading() {
        const std::string twoTargets = "AA....\n..B...\nQQB...\n......\n......\n......\n";
        const Result<std::vector<LoadedPack>> readings = readEveryWay(twoTargets, {});
        QCOMPARE(readings->size(), 2U);
        QCOMPARE((*readings)[0].settled.target + (*readings)[1].settled.target, "AQ");
        QCOMPARE(answerFor(*(*readings)[1].pack.levels[0]), "2");
        QCOMPARE(readEveryWay(twoTargets, {{}, {}, "Q"})->size(), 1U);
        QCOMPARE(readEveryWay("0110\n0110\n0B00\n0000\n0X00\n", {})->size(), 2U);
        QCOMPARE(
            answerFor(
                *readEveryWay("HAAI\nHAAI\nJBBK\nJNOK\nPzzQ\n", {{}, {}, {}, "z"})->front().pack.levels[0]),
            "81");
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
