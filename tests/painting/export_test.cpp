#include "editor/export/export.h"
#include "tests/reference/sample_levels.h"

#include <QImageReader>
#include <QProcess>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace bw;
using namespace bw::testing;

namespace {

const char* const awkwardTitle = "<b>横刀</b> & \"立马\"";

LevelPtr labelledLevel() {
    sliding::Level level = slidingLevel("A../AB./#.#", {{"A", {1, 1}}});
    level.annotations.description.title = awkwardTitle;
    level.pieces[1].label = "<卒>\x01";
    return std::make_shared<sliding::Level>(level);
}

LevelPtr rollingFrom(std::string_view picture) {
    return std::make_shared<rolling::Level>(rollingLevel(picture));
}

ExportRequest requestFor(std::vector<LevelPtr> levels) {
    return {Pack{{awkwardTitle}, std::move(levels)}};
}

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString pathFor(ExportFormat format) const {
        return m_folder.filePath(
            QStringLiteral("华容 %1.%2").arg(QTest::currentTestFunction(), suffixOf(format)));
    }
    ExportResult run(ExportFormat format, const ExportRequest& request) const {
        return exportFile(pathFor(format), format, request);
    }

private Q_SLOTS:
    void theEndingNamesTheFormat() {
        QCOMPARE(exportFormatOf("a.b.GIF"), ExportFormat::Gif);
        QVERIFY(!exportFormatOf("png"));
    }

    void picturesOfAnyBoardHaveASensibleSize() {
        rolling::Level huge;
        huge.tiles = rolling::TileMap({2048, 2048}, rolling::Tile::Fragile);
        for (const LevelPtr& level : {labelledLevel(), rollingFrom("X..O"), LevelPtr(huge.clone())}) {
            QVERIFY(run(ExportFormat::Png, requestFor({level})).written);
            const QImage image(pathFor(ExportFormat::Png));
            QVERIFY(image.width() > 300 && image.width() <= 4200 && !image.allGray());
            QVERIFY(run(ExportFormat::Svg, requestFor({level})).written);
            QVERIFY(QSvgRenderer(pathFor(ExportFormat::Svg)).isValid());
            QVERIFY(contentsOf(pathFor(ExportFormat::Svg)).size() < 1'000'000);
        }
    }

    void aDrawingKeepsTheLengthOfItsDashes() {
        QVERIFY(run(ExportFormat::Svg, requestFor({labelledLevel()})).written);
        QXmlStreamReader xml(contentsOf(pathFor(ExportFormat::Svg)));
        QList<double> dashesInWidths;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                xml.attributes().hasAttribute("stroke-dasharray")) {
                const QXmlStreamAttributes pen = xml.attributes();
                dashesInWidths << pen.value("stroke-dasharray").split(u',').first().toDouble() /
                                      pen.value("stroke-width").toDouble();
            }
        QVERIFY(!dashesInWidths.isEmpty());
        for (const double dash : dashesInWidths)
            QCOMPARE(qRound(dash), 3);
    }

    void textInADrawingStaysText() {
        QVERIFY(run(ExportFormat::Svg, requestFor({labelledLevel()})).written);
        QXmlStreamReader xml(contentsOf(pathFor(ExportFormat::Svg)));
        QStringList texts;
        while (!xml.atEnd())
            if (xml.readNext() == QXmlStreamReader::StartElement &&
                (xml.name() == u"title" || xml.name() == u"text"))
                texts << xml.readElementText();
        QVERIFY(!xml.hasError());
        QCOMPARE(texts.takeFirst(), awkwardTitle);
        QCOMPARE(texts.join(QString()), "A<卒>");
    }

    void anAnimationRunsFromTheStartToTheGoal() {
        const ExportResult result = run(ExportFormat::Gif, requestFor({labelledLevel()}));
        QVERIFY(result.written);
        QCOMPARE(result.verdicts.at(0).length, 2);
        QImageReader reader(pathFor(ExportFormat::Gif));
        QVERIFY(reader.imageCount() > 10);
        QCOMPARE(reader.loopCount(), -1);
        const QImage first = reader.read();
        QImage last;
        while (reader.canRead())
            last = reader.read();
        const auto isRed = [](const QColor& colour) { return colour.red() > 180 && colour.green() < 110; };
        const QPoint start(first.width() / 4, first.width() / 4);
        const QPoint goal(first.width() / 2, first.width() * 3 / 4);
        QVERIFY(isRed(first.pixelColor(start)) && !isRed(first.pixelColor(goal)));
        QVERIFY(!isRed(last.pixelColor(start)) && isRed(last.pixelColor(goal)));
    }

    void aVeryLongAnimationSkipsMoves() {
        ExportRequest request = requestFor({rollingFrom("X..O")});
        request.moves.emplace();
        for (int i = 0; i < 100'000; ++i)
            request.moves->push_back({{}, std::nullopt, {i % 2 == 0 ? Direction::Right : Direction::Left}});
        std::size_t frames = 0;
        request.onProgress = [&](ExportProgress progress) {
            frames = progress.total;
            request.search.cancel.cancel();
        };
        QVERIFY(!run(ExportFormat::Gif, request).written);
        QVERIFY(frames > 100 && frames < 2000);
    }

    void anAnimationNeedsAnAnswer() {
        const ExportResult invalid = run(ExportFormat::Gif, requestFor({rollingFrom("X..")}));
        QVERIFY(!invalid.written && invalid.failure);
        ExportRequest starved = requestFor({std::make_shared<sliding::Level>(classicLevel())});
        starved.search.memory = std::make_shared<MemoryBudget>(1);
        QCOMPARE(run(ExportFormat::Gif, starved).verdicts.at(0).status, Status::Limit);
        QVERIFY(!QFile::exists(pathFor(ExportFormat::Gif)));

        QCOMPARE(run(ExportFormat::Gif, requestFor({rollingFrom("X#O")})).verdicts.at(0).status,
                 Status::Unsolvable);
        QCOMPARE(QImageReader(pathFor(ExportFormat::Gif)).imageCount(), 1);
    }

    void aBookletTellsEachVerdictApart() {
        const QString reader = QStandardPaths::findExecutable("pdftotext");
        if (reader.isEmpty())
            QSKIP("Reading the booklet needs pdftotext.");
        const auto textOf = [&](const ExportRequest& request) {
            QProcess process;
            if (run(ExportFormat::Pdf, request).written)
                process.start(reader, {"-layout", pathFor(ExportFormat::Pdf), "-"});
            process.waitForFinished();
            return QString::fromUtf8(process.readAllStandardOutput());
        };
        const QString text = textOf(requestFor({labelledLevel(), rollingFrom("X#O"), rollingFrom("X..")}));
        const QString front = text.section("Solutions", 0, 0);
        for (const char* words :
             {"<b>", "Shortest solution: 2 moves", "Proven to have no", "Cannot be played"})
            QVERIFY2(front.contains(words), words);
        QVERIFY(!front.contains("→") && QString(text).remove(u' ').contains("A→↓"));

        ExportRequest starved = requestFor({std::make_shared<sliding::Level>(classicLevel())});
        starved.search.memory = std::make_shared<MemoryBudget>(1);
        const QString stopped = textOf(starved);
        QVERIFY(stopped.contains("Not solved within the limits") && !stopped.contains("Proven"));
    }

    void aCancelledExportLeavesTheOldFile() {
        for (const ExportFormat format : {ExportFormat::Gif, ExportFormat::Pdf}) {
            QVERIFY(run(format, requestFor({rollingFrom("X..O")})).written);
            const QByteArray before = contentsOf(pathFor(format));
            ExportRequest request = requestFor({labelledLevel()});
            request.onProgress = [&](ExportProgress progress) {
                if (progress.stage == ExportProgress::Stage::Painting && progress.done > 0)
                    request.search.cancel.cancel();
            };
            const ExportResult result = run(format, request);
            QVERIFY(!result.written && !result.failure);
            QCOMPARE(contentsOf(pathFor(format)), before);
        }
    }
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
