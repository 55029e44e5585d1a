#include "core/search/solver.h"
#include "editor/painting/drawing.h"
#include "editor/painting/move_caption.h"
#include "editor/painting/theme.h"
#include "editor/painting/timeline.h"
#include "editor/rolling/painting/block_motion.h"
#include "editor/rolling/painting/marks.h"
#include "editor/sliding/painting/outline.h"
#include "editor/sliding/painting/piece_figure.h"
#include "tests/reference/sample_levels.h"

#include <QPalette>
#include <QTest>

using namespace bw;
using namespace bw::testing;
using enum Direction;

namespace {

template <class AnyLevel>
LevelPtr sharedLevel(AnyLevel level) {
    return std::make_shared<AnyLevel>(std::move(level));
}

/// A scene painted whole, whose colours can be read by scene coordinates.
class Snapshot {
public:
    Snapshot(const Scene& scene, const std::optional<Frame>& frame = std::nullopt, QRectF visible = {})
        : m_image(600, 600, QImage::Format_ARGB32_Premultiplied) {
        if (visible.isNull())
            visible = scene.bounds();
        m_toImage = fitting(visible, m_image.rect());
        m_image.fill(Qt::white);
        QPainter painter(&m_image);
        painter.setTransform(m_toImage);
        if (frame)
            scene.paint(painter, visible, *frame);
        else
            scene.paintStart(painter, visible);
    }

    const QImage& image() const { return m_image; }

    bool shows(QPointF point, const QColor& colour) const {
        const QColor seen = m_image.pixelColor(m_toImage.map(point).toPoint());
        return std::abs(seen.red() - colour.red()) + std::abs(seen.green() - colour.green()) +
                   std::abs(seen.blue() - colour.blue()) <
               66;
    }

private:
    QImage m_image;
    QTransform m_toImage;
};

std::unique_ptr<Scene> planOf(const LevelPtr& level) {
    return makeScene(level, Projection::Plan, paperPalette());
}

Frame rollFrame(const Level& level, Direction direction, double progress) {
    const Move move{{}, std::nullopt, {direction}};
    const Position from = level.startPosition();
    const Result<Position> to = level.play(from, move);
    return {from, to ? *to : from, move, progress, !to};
}

bool isClose(QPointF a, QPointF b) {
    return QLineF(a, b).length() < 0.02;
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void outlinesCoverExactlyTheirCells() {
        for (std::uint32_t seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            std::vector<Cell> cells;
            forEachCell({5, 5}, [&](Cell cell) {
                if (!dice.oneIn(3))
                    cells.push_back(cell);
            });
            const QPainterPath outline = sliding::outlineOf(cells, 0.04, 0.14);
            forEachCell({5, 5}, [&](Cell cell) {
                QCOMPARE(outline.contains(centreOf(cell)), std::ranges::count(cells, cell) == 1);
            });
        }
    }

    void piecesShowTheUsersColourAndKeepTheirHoles() {
        sliding::Level level = slidingLevel("AAA.B/A.A../AAA.B");
        level.pieces[0].color = "#102080";
        level.pieces[1].color = "no colour at all";
        const Snapshot shot(*planOf(sharedLevel(level)));
        QVERIFY(shot.shows({0.3, 2.3}, QColor(0x102080)));
        QVERIFY(!shot.shows({1.5, 1.5}, QColor(0x102080)));
        const QColor fallback = sliding::pieceColour(level, level.pieces[1]);
        QVERIFY(shot.shows({4.8, 0.8}, fallback) && shot.shows({4.8, 2.8}, fallback));
        QVERIFY(!shot.shows({4.6, 1.5}, fallback));
    }

    void aPieceGoesRoundTheCorner() {
        const sliding::Level level = slidingLevel("A./#.", {{"A", {1, 1}}});
        const Timeline timeline(sharedLevel(level), {{"A", std::nullopt, {Right, Down}}});
        const std::unique_ptr<Scene> scene = planOf(timeline.level());
        const Snapshot halfWay(*scene, timeline.frameAt(0.5));
        const QColor colour = sliding::pieceColour(level, level.pieces[0]);
        QVERIFY(halfWay.shows({1.2, 0.2}, colour));
        QVERIFY(!halfWay.shows({0.7, 0.7}, colour));
    }

    void captionsTellPiecesWithOneLabelApart() {
        sliding::Level level = slidingLevel("ABC.");
        level.pieces[0].label = "曹操";
        level.pieces[1].label = level.pieces[2].label = "卒";
        const std::unique_ptr<Scene> scene = planOf(sharedLevel(level));
        QCOMPARE(moveCaption(*scene, {"A", std::nullopt, {Right, Right, Down}}), "曹操 →2 ↓");
        QCOMPARE(moveCaption(*scene, {"C", std::nullopt, {Left}}), "卒 C ←");
    }

    void faultyAndUnfinishedLevelsArePainted() {
        sliding::Level tray = slidingLevel("AB.", {{"nobody", {0, 0}, true}, {"A", {-4, 90}}});
        tray.pieces[1].at = {0, 0};
        tray.pieces.push_back({"empty", {7, -7}});
        rolling::Level ground = rollingLevel("..#/E..");
        ground.bridges.push_back({"a", {{-1, 50}}});
        ground.bridges.push_back({"b"});
        ground.switches.push_back({{0, 0}, rolling::SwitchKind::Heavy, {{"a"}, {"b"}, {"nothing"}}});
        ground.splitters.push_back({{1, 1}, {{1, 1}}});
        for (const LevelPtr& level : {sharedLevel(tray), sharedLevel(ground)})
            for (const Projection projection : {Projection::Plan, Projection::Play}) {
                QVERIFY(firstBlocker(level->validate()));
                QVERIFY(!Snapshot(*makeScene(level, projection, paperPalette())).image().allGray());
            }
        for (const LevelPtr& level : {sharedLevel(sliding::Level()), sharedLevel(rolling::Level())})
            QCOMPARE(thumbnail(level, {40, 30}, paperPalette()).size(), QSize(40, 30));
    }

    void theThemeFollowsThePalette() {
        const LevelPtr level = sharedLevel(slidingLevel("..."));
        const auto floorOn = [&](Qt::GlobalColor window) {
            return thumbnail(level, {90, 40}, QPalette(window, window)).pixelColor(45, 20).lightness();
        };
        QVERIFY(floorOn(Qt::white) > 180);
        QVERIFY(floorOn(Qt::black) < 70);
    }

    void aHugeBoardLooksTheSameFromEveryDistance() {
        rolling::Level level;
        level.tiles = rolling::TileMap({2048, 2000});
        for (int row = 0; row < 1024; ++row)
            level.tiles.setRow(row, std::string(1000, '.') + std::string(1000, 'E'));
        const std::unique_ptr<Scene> scene = planOf(sharedLevel(level));
        const Theme theme(paperPalette());
        for (const double reach : {5.0, 20.0, 100.0, 400.0, 1000.0}) {
            const QPointF corner(1000, 1024);
            const Snapshot shot(*scene, std::nullopt, grown({corner, corner}, reach));
            const double away = std::floor(reach / 2) + 0.5;
            QVERIFY(shot.shows(corner + QPointF(-away, -away), tileColour(rolling::Tile::Floor, theme)));
            QVERIFY(
                shot.shows(corner + QPointF(away + 0.3, -away), tileColour(rolling::Tile::Fragile, theme)));
            QVERIFY(shot.shows(corner + QPointF(away, away), Qt::white));
        }
    }

    void theBlockTurnsAboutItsEdge() {
        const rolling::Level level = rollingLevel("X...O");
        for (const double progress : {0.0, 0.3, 0.6, 0.999}) {
            const Frame frame = rollFrame(level, Right, progress);
            const QPointF centre = rolling::BlockMotion(level, frame).bodies().front().solid.centreInScene();
            // The centre keeps its distance from the edge at x = 1, in the plane y = 0.5.
            const double x =
                (centre.x() - rolling::projected({0, 0.5}, 0).x()) / rolling::projected({1, 0}, 0).x();
            const double height =
                (centre.y() - rolling::projected({x, 0.5}, 0).y()) / rolling::projected({}, 1).y();
            QVERIFY(std::abs(std::hypot(x - 1, height) - std::hypot(0.5, 1)) < 0.001);
            QVERIFY(progress < 0.9 || isClose(centre, rolling::projected({2, 0.5}, 0.5)));
        }
    }

    void theBlockFallsAndBreaksFragileTiles() {
        const rolling::Level level = rollingLevel("XXE/###/..O");
        const Frame breaking = rollFrame(level, Right, 0.5);
        QCOMPARE(rolling::BlockMotion(level, breaking).brokenTile(), std::optional(Cell{0, 2}));
        QVERIFY(!rolling::BlockMotion(level, breaking).shards().empty());

        const Frame falling = rollFrame(level, Down, 0.6);
        const rolling::BlockMotion fall(level, falling);
        QVERIFY(!fall.brokenTile());
        QVERIFY(fall.bodies().front().solid.centreInScene().y() > rolling::projected({1, 1.5}, -1).y());

        const std::unique_ptr<Scene> scene = makeScene(sharedLevel(level), Projection::Play, paperPalette());
        QCOMPARE(Snapshot(*scene, rollFrame(level, Right, 1)).image(), Snapshot(*scene).image());
    }

    void theBlockSplitsAndJoinsAndBridgesSwing() {
        rolling::Level level = rollingLevel("XX.../...../....O");
        level.splitters.push_back({{0, 2}, {{2, 0}, {2, 2}}});
        level.bridges.push_back({"a", {{0, 4}}});
        level.switches.push_back({{1, 0}, rolling::SwitchKind::Soft, {{"a"}}});
        const Timeline timeline(sharedLevel(level), {{{}, std::nullopt, {Right}}, {{}, Cell{2, 0}, {Right}}});
        for (const auto& [time, bodies] : {std::pair{0.1, 1U}, {0.7, 2U}, {1.5, 2U}, {2.0, 1U}}) {
            const Frame frame = timeline.frameAt(time);
            QCOMPARE(rolling::BlockMotion(level, frame).bodies().size(), bodies);
        }
        const auto extension = [&](double progress) {
            const Frame frame = rollFrame(level, Down, progress);
            return rolling::BlockMotion(level, frame).extension(0);
        };
        QCOMPARE(extension(0.2), 0.0);
        QVERIFY(extension(0.75) > 0 && extension(0.75) < 1);
        QCOMPARE(extension(1), 1.0);
    }

    void timelinesAgreeWithTheRules() {
        const LevelPtr level = sharedLevel(classicLevel());
        Moves moves = solve(*level).moves;
        const Timeline timeline(level, moves);
        Position position = level->startPosition();
        for (int i = 0; i < timeline.length(); ++i) {
            QCOMPARE(timeline.frameAt(i + 0.5).from, position);
            position = *level->play(position, moves[std::size_t(i)]);
            QCOMPARE(timeline.positionAfter(i + 1), position);
        }
        QVERIFY(level->isWon(position));
        moves[40].piece = "nobody";
        QCOMPARE(Timeline(level, moves).length(), 40);
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
