#include "core/search/solver.h"
#include "editor/picture/picture_reading.h"
#include "tests/render/skins.h"

#include <QPainter>
#include <QTest>

using namespace bw;
using namespace bw::picture;
using namespace bw::testing;

namespace {

// Pieces are lettered as a reading letters them: the target, and then in reading order.
const QStringList cars{"BBC..D", "E.C..D", "EAA.FD", "GGGHF.", "..IHJJ", "#.I..."};
const QStringList sparseCars{"..B...", "..B.CC", "AAB..D", ".....D", "E.FFF.", "E....."};
const QStringList leftCars{"B.CC..", "B..D..", "E..DAA", "E.FGG.", "..F..H", "III..H"};
const QStringList tray{"BAAC", "BAAD", "EFFG", "EHIG", ".JJ."};
const QStringList fifteen{"5 1 7 3", "9 2 11 4", "13 6 15 8", "0 10 14 12"};
const QStringList eight{"8 6 7", "2 5 4", "3 0 1"};

QStringList rowsOf(const Layout& layout) {
    QStringList rows;
    for (const std::string& row : layout.rows()) {
        const QString line = QString::fromStdString(row).simplified();
        rows << (layout.kind == Layout::Kind::Tiles ? QString(line).replace('.', '0')
                                                    : QString(line).remove(' '));
    }
    return rows;
}

std::optional<PictureReading> readBytes(const QByteArray& bytes, const Hints& hints = {}) {
    return readPicture(decodePicture(bytes.toStdString())->image, hints);
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void screenshotsAreRightOrRefused() {
        int shown = 0;
        int right = 0;
        for (const Skin& skin : skins())
            for (const QStringList& rows : {cars, sparseCars, leftCars, tray, fifteen, eight}) {
                const Screenshot shot(rows, skin, ++shown % 3 == 0 ? QSize(900, 620) : QSize(460, 860),
                                      52 + shown % 7 * 2.3, rows == leftCars);
                const std::optional<PictureReading> reading =
                    readPicture(roughened(shot.image, shown % 4 * 3, 60 + shown % 5 * 8));
                if (!reading || !reading->isSure()) {
                    qInfo() << "Refused:" << shown << (reading ? rowsOf(reading->layout) : QStringList());
                    continue;
                }
                QCOMPARE(rowsOf(reading->layout), rows);
                if (reading->layout.kind == Layout::Kind::Cars)
                    QCOMPARE(reading->layout.goal->column, rows == leftCars ? 0 : 4);
                ++right;
            }
        QVERIFY(4 * right >= 3 * shown);
    }

    void aSlantedPhotoIsReadByItsCorners() {
        const Screenshot shot(cars, skins()[1], {600, 800}, 70);
        QTransform slant;
        QTransform::quadToQuad(QPolygonF(QRectF(shot.image.rect())).first(4),
                               {{120, 60}, {690, 130}, {780, 860}, {20, 760}}, slant);
        QImage photo(800, 900, QImage::Format_RGB32);
        photo.fill(0x6b5b4b);
        QPainter painter(&photo);
        painter.setTransform(slant);
        painter.drawImage(0, 0, shot.image);
        painter.end();
        photo = roughened(photo, 8, 70);
        const std::optional<PictureReading> unaided = readPicture(photo);
        QVERIFY(!unaided || !unaided->isSure() || rowsOf(unaided->layout) == cars);
        const std::optional<PictureReading> reading =
            readPicture(photo, {slant.map(QPolygonF(shot.board).first(4))});
        QCOMPARE(rowsOf(reading->layout), cars);
        QVERIFY(reading->isSure());
    }

    void aPhotoIsTurnedAsItsCameraSays() {
        const Screenshot shot(eight, skins()[0], {500, 700}, 100);
        QByteArray jpeg = encoded(shot.image.transformed(QTransform().rotate(-90)), "JPEG", 90);
        jpeg.insert(2, QByteArray::fromHex(
                           "ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000"));
        const std::optional<PictureReading> reading = readBytes(jpeg);
        QVERIFY(reading);
        QCOMPARE(rowsOf(reading->layout).join(u'/'), eight.join(u'/'));
        QCOMPARE(solve(*reading->layout.level()).length.value_or(0), 31);
    }

    void aBoardThatIsCutOffIsNotTakenForASmallerOne() {
        for (const Skin& skin : skins())
            for (const QStringList& rows : {cars, tray}) {
                const Screenshot shot(rows, skin, {460, 800}, 64);
                const std::optional<PictureReading> reading =
                    readPicture(shot.image.copy(0, 0, 460, int(shot.board.bottom()) - 62));
                QVERIFY(!reading || !reading->isSure());
            }
    }

    void aTrayOfAnotherSizeIsRead() {
        const QStringList wide{"BAACD", "BAAED", "FFG.H", "I.GJJ", "IKK.L"};
        const Screenshot shot(wide, skins()[1], {500, 800}, 70);
        QCOMPARE(rowsOf(readPicture(shot.image)->layout), wide);
        const QStringList deck{"..BCC.D", "EEB.F.D", "GHAAFIJ", "GHKKKIJ", "GH.LLMM"};
        QCOMPARE(rowsOf(readPicture(Screenshot(deck, skins()[3], {560, 800}, 66).image)->layout), deck);
    }

    void tilesThatCannotBeSolvedAreDoubted() {
        const std::optional<PictureReading> reading =
            readPicture(Screenshot({"2 1 3", "4 5 6", "7 8 0"}, skins()[0], {500, 700}, 100).image);
        QVERIFY(!reading->doubts.empty());
    }

    void otherPicturesGiveNoBoard() {
        QImage plain(400, 300, QImage::Format_RGB32);
        plain.fill(Qt::gray);
        QVERIFY(!readPicture(plain));
        QVERIFY(!readPicture(plain.scaled(1, 900)));
        const QImage keypad =
            Screenshot({"1 2 3", "4 5 6", "7 8 9", "* 10 ?"}, skins()[2], {500, 800}, 100).image;
        const QImage chequers = Screenshot({"B.C.D.", ".E.F.G", "H.I.J.", ".K.L.M", "N.O.P.", ".Q.R.S"},
                                           skins()[3], {500, 800}, 70)
                                    .image;
        for (const QImage& image : {roughened(plain, 120, 50), keypad, chequers})
            QVERIFY(!readPicture(image).value_or(PictureReading{{.doubts = {Cell()}}}).isSure());
    }

    void aHugeOrDamagedFileIsRefused() {
        QImage huge(8000, 7000, QImage::Format_Mono);
        huge.fill(0);
        const QByteArray png = encoded(huge, "PNG");
        QCOMPARE(decodePicture(png.toStdString()).failure().message.code, "picture-too-large");
        QCOMPARE(decodePicture(png.left(20).toStdString()).failure().message.code, "picture-damaged");
    }

    void oneClickCorrects() {
        Layout layout{Layout::Kind::Cars, Grid<int>({2, 3})};
        layout.joinOrPart({{0, 0}, Direction::Right});
        layout.joinOrPart({{0, 1}, Direction::Right});
        layout.toggle({1, 2});
        QCOMPARE(rowsOf(layout), (QStringList{"AAA", "..#"}));
        layout.joinOrPart({{0, 1}, Direction::Left});
        layout.toggle({0, 0});
        layout.pickTarget({0, 2});
        layout.pickTarget({0, 1});
        QCOMPARE(rowsOf(layout), (QStringList{".AA", "..#"}));
        QCOMPARE(solve(*layout.level()).length.value_or(0), 1);
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
