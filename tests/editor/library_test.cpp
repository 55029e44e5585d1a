#include "core/io/pack_file.h"
#include "core/search/solver.h"
#include "editor/pack/gallery/gallery_dialog.h"
#include "editor/pack/gallery/library.h"
#include "tests/reference/naive_search.h"
#include "tests/reference/sample_levels.h"

#include <QDir>
#include <QListWidget>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>
#include <QTranslator>

using namespace bw;
using namespace bw::testing;

namespace {

/// Says that the application speaks Chinese, whatever translations this program was built with.
class ChineseTranslator : public QTranslator {
public:
    ChineseTranslator() : QTranslator(QCoreApplication::instance()) {
        // A translation file with nothing but its language and one empty table of messages.
        static const QByteArray file =
            QByteArray::fromHex("3cb86418caef9c95cd211cbf60a1bddd a7000000057a685f434e 690000000101");
        static_cast<void>(load(reinterpret_cast<const uchar*>(file.constData()), int(file.size())));
    }
};

} // namespace

/// The built-in levels, the gallery that opens them, and the dialog that exports them.
class LibraryTest : public QObject {
    Q_OBJECT

    std::vector<Pack> m_packs = builtInPacks();

    std::vector<LevelPtr> levelsOf(std::string_view kind) const {
        std::vector<LevelPtr> levels;
        for (const Pack& pack : m_packs)
            std::ranges::copy_if(pack.levels, std::back_inserter(levels),
                                 [&](const LevelPtr& level) { return level->kind() == kind; });
        return levels;
    }

private Q_SLOTS:
    void theFilesAreCleanAndAsWeWriteThem() {
        for (const QFileInfo& info : QDir(":/levels").entryInfoList()) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const std::string bytes = file.readAll().toStdString();
            const Result<LoadedPack> loaded = readPack(bytes);
            QVERIFY(loaded && loaded->diagnostics.empty());
            QCOMPARE(writePack(loaded->pack), bytes);
        }
        QCOMPARE(m_packs.front().levels.front()->annotations.description.title, "横刀立马");
        QVERIFY(levelsOf("sliding").size() >= 30);
        QVERIFY(levelsOf("rolling").size() >= 20);
    }

    void everyParIsProven() {
        for (const Pack& pack : m_packs)
            for (const LevelPtr& level : pack.levels) {
                const char* title = level->annotations.description.title.c_str();
                QVERIFY2(level->validate().empty(), title);
                QVERIFY2(level->annotations.par.lengths.contains(level->countingMetric()), title);
                for (const auto& [metric, par] : level->annotations.par.lengths) {
                    QVERIFY2(par && solve(*level, {metric}).length == par, title);
                    QVERIFY2(naiveGraph(*level, metric, {}, 150'000, true).value().shortest() == par, title);
                }
            }
    }

    void everyRollingMechanicIsNeeded() {
        Length longest = 0;
        for (const LevelPtr& shared : levelsOf("rolling")) {
            const auto& level = static_cast<const rolling::Level&>(*shared);
            const std::optional<Length> length = solve(level).length;
            longest = std::max(longest, *length);
            const auto matters = [&](const auto& change) {
                rolling::Level changed = level;
                change(changed);
                return changed.playsLike(level) || solve(changed).length != length;
            };
            const char* title = level.annotations.description.title.c_str();
            for (std::size_t i = 0; i < level.switches.size(); ++i)
                QVERIFY2(matters([&](rolling::Level& own) { own.switches[i].effects.clear(); }), title);
            for (std::ptrdiff_t i = 0; i < std::ssize(level.splitters); ++i)
                QVERIFY2(
                    matters([&](rolling::Level& own) { own.splitters.erase(own.splitters.begin() + i); }),
                    title);
            for (std::ptrdiff_t i = 0; i < std::ssize(level.gems); ++i)
                QVERIFY2(matters([&](rolling::Level& own) { own.gems.erase(own.gems.begin() + i); }), title);
            QVERIFY2(matters([](rolling::Level& own) { own.teleporters.clear(); }), title);
            using enum rolling::Tile;
            for (const rolling::Tile tile : {Fragile, Ice, Crumbling, Wall}) {
                const auto makeFloor = [tile](rolling::Level& own) {
                    forEachCell(own.size(), [&](Cell cell) {
                        if (own.tiles.at(cell) == tile)
                            own.tiles.set(cell, Floor);
                    });
                };
                QVERIFY2(matters(makeFloor), title);
            }
        }
        QVERIFY(longest > 80);
    }

    void everyTitleAndNoteHasItsChinese() {
        const auto isChinese = [](const Description& about) {
            const auto hasHan = [](const std::string& text) {
                return std::ranges::any_of(QString::fromStdString(text),
                                           [](QChar letter) { return letter.script() == QChar::Script_Han; });
            };
            return hasHan(about.title) && hasHan(about.notes);
        };
        const ChineseTranslator translator;
        for (const Pack& pack : builtInPacks()) {
            QVERIFY(isChinese(pack.description));
            for (const LevelPtr& level : pack.levels)
                QVERIFY(isChinese(level->annotations.description) && level->annotations.extras.empty());
        }
    }

    void theGalleryOpensTheLevelThatIsPicked() {
        GalleryDialog gallery;
        const QSignalSpy chosen(&gallery, &GalleryDialog::chosen);
        gallery.show();
        QVERIFY(QTest::qWaitForWindowActive(&gallery));
        auto* tabs = gallery.findChild<QTabBar*>("galleryPacks");
        auto* levels = gallery.findChild<QListWidget*>("galleryLevels");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QCOMPARE(std::size_t(levels->count()), m_packs[1].levels.size());
        QTest::mouseClick(levels->viewport(), Qt::LeftButton, {},
                          levels->visualItemRect(levels->item(2)).center());
        QTest::keyClick(levels, Qt::Key_Right);
        QTest::keyClick(levels, Qt::Key_Return);
        QCOMPARE(chosen.count(), 1);
        QCOMPARE(chosen[0][0].value<Pack>().description, m_packs[1].description);
        QCOMPARE(chosen[0][1].toInt(), 3);
    }
};

QTEST_MAIN(LibraryTest)
#include "library_test.moc"
