#include "core/io/pack_file.h"
#include "core/io/reading.h"
#include "core/io/wording.h"
#include "core/search/solver.h"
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
};

QString answerFor(const Level& level) {
    const Verdict verdict = solve(level);
    return verdict.length                         ? QString::number(*verdict.length)
           : verdict.status == Status::Unsolvable ? "none"
                                                  : "limit";
}

/// The bytes come `atOnce` at a time, as from a pipe.
Fate fateOf(const QByteArray& bytes, std::size_t atOnce = SIZE_MAX) {
    Fate fate;
    const auto tell = [&](const Diagnostics& problems) {
        for (const Diagnostic& problem : problems)
            fate.messages += worded(problem) + u'\n';
    };
    const auto trickle = [source = sourceOfBytes({bytes.data(), std::size_t(bytes.size())}),
                          atOnce](std::span<char> buffer) {
        return source(buffer.first(std::min(atOnce, buffer.size())));
    };
    const FileSummary file = readLevels(trickle, {}, [&](const Entry& entry) {
        const Diagnostics problems = entry.problems();
        tell(problems);
        fate.answers << (firstBlocker(problems) ? "invalid" : answerFor(*entry.level));
        return true;
    });
    tell(file.diagnostics);
    fate.answers.prepend(firstBlocker(file.diagnostics) ? "refused"
                                                        : QString::fromStdString(std::string(file.format)));
    return fate;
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

} // namespace

class ForeignFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsWhatIsPasted_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<QString>("words");
        const QString all = QString::fromUtf8(bytesOfFile(sourcePath("tests/data/pasted.txt")));
        for (QString example : all.split("\n=== ").mid(1)) {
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
        const Fate fate = fateOf(text);
        QVERIFY2(fate.answers.join(u' ') == answers,
                 qPrintable(fate.answers.join(u' ') + ": " + fate.messages));
        QVERIFY2(words.isEmpty() ? fate.messages.isEmpty() : fate.messages.contains(words),
                 qPrintable(fate.messages));
        QCOMPARE(QString::fromStdString(faultAfterReading(text.toStdString(), {})), "");
    }

    void readsSampleFiles_data() {
        QTest::addColumn<QJsonObject>("wanted");
        const QJsonObject all = QJsonDocument::fromJson(importedBytes("expected.json")).object();
        for (const QString& name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name].toObject();
    }
    void readsSampleFiles() {
        QFETCH(QJsonObject, wanted);
        const Fate fate = fateOf(importedBytes(QTest::currentDataTag()));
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
        QCOMPARE(fateOf(encodedAs(QStringConverter::Utf16LE, QString(text).replace("\n", "\r\n"), true), 1)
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
        QCOMPARE(reason(classicLevel(), "rush-hour"), "lot-size");
        QCOMPARE(reason(classicLevel(), "gnome"), "gnome-cannot-show");
        QCOMPARE(reason(slidingLevel("A."), "grid"), "no-goal");
        QCOMPARE(reason(slidingLevel("A.A/...", {{"A", {1, 0}}}), "grid"), "grid-cannot-show");
        QCOMPARE(reason(slidingLevel("A.-", {{"A", {0, 1}}}), "grid"), "holds-no-gates");
        QCOMPARE(reason(slidingLevel("AA./A..", {{"A", {0, 1}}}), "jeantimex"), "holds-only-rectangles");
        QCOMPARE(reason(rollingLevel("XE.O"), "coursera"), "holds-no-fragile");
        QCOMPARE(reason(rollingLevel("XX.O"), "codewars"), "holds-no-lying-start");
        sliding::Level stepped = classicLevel();
        stepped.metric = Metric::Step;
        QCOMPARE(reason(stepped, "code"), "holds-no-metric");
    }

    void whatIsWrittenPlaysTheSame() {
        std::map<std::string_view, int> written;
        QVERIFY(rc::check([&] {
            const std::uint32_t seed = *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>());
            sliding::Level plain = randomSlidingLevel(seed);
            plain.metric.reset();
            for (sliding::Piece& piece : plain.pieces)
                piece.axis = sliding::Axis::Free;
            rolling::Level bare = randomRollingLevel(seed);
            bare.bridges = {};
            bare.switches = {};
            bare.splitters = {};
            for (const Pack& pack : {packOf(plain), packOf(bare), packOf(randomSlidingLevel(seed)),
                                     packOf(randomRollingLevel(seed))})
                for (const FormatInfo& format : knownFormats())
                    if (const Result<std::string> text = writePackAs(pack, format.key);
                        text && !format.kind.empty()) {
                        const Result<LoadedPack> copy = readPack(*text, format.key);
                        RC_ASSERT(copy && copy->diagnostics.empty());
                        RC_ASSERT(answerFor(*copy->pack.levels[0]) == answerFor(*pack.levels[0]));
                        ++written[format.key];
                    }
        }));
        QVERIFY(written["grid"] > 0 && written["poj"] > 0 && written["gnome"] > 0 &&
                written["jeantimex"] > 0);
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
