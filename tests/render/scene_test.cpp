#include "core/search/solver.h"
#include "editor/render/drawing.h"
#include "editor/render/move_caption.h"
#include "editor/render/theme.h"
#include "editor/render/timeline.h"
#include "editor/rolling/render/block_motion.h"
#include "editor/rolling/render/marks.h"
#include "editor/sliding/render/outline.h"
#include "editor/sliding/render/piece_figure.h"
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
    return Frame::of(level, level.startPosition(), {{}, std::nullopt, {direction}}, progress);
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
        ground.teleporters = {{{0, 1}}, {{9, 9}, Cell{-3, 0}}};
        ground.gems.assign(70, {1, 2});
        ground.edges = {0, 9, -1};
        ground.start = {{0, 1}, {1, 0}, {5, 5}};
        ground.goal = {{1, 2}, {0, 0}};
        tray.doors = {{{{0, 1}, {8, 8}}, Up, "nobody's"}, {}};
        tray.fences = {{Cell{0, 0}, Cell{0, 0}}, {Cell{0, 2}, Cell{0, 3}}};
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

    void aHugeBoardShowsEveryKindOfTile() {
        for (const rolling::Tile tile : {rolling::Tile::Wall, rolling::Tile::Crumbling, rolling::Tile::Ice}) {
            rolling::Level level;
            level.tiles = rolling::TileMap({2048, 2048}, tile);
            QVERIFY(Snapshot(*planOf(sharedLevel(level)))
                        .shows({1000, 1000}, tileColour(tile, Theme(paperPalette()))));
        }
    }

    void theBlockTurnsAboutItsEdge() {
        const rolling::Level level = rollingLevel("X...O");
        for (const double progress : {0.0, 0.3, 0.6, 0.999}) {
            const Frame frame = rollFrame(level, Right, progress);
            const QVector3D centre = rolling::BlockMotion(level, frame).bodies().front().solid.centre();
            // The centre keeps its distance from the edge at x = 1.
            QVERIFY(std::abs(std::hypot(centre.x() - 1, centre.z()) - std::hypot(0.5, 1)) < 0.001);
            QVERIFY(progress < 0.9 || centre.distanceToPoint({2, 0.5, 0.5}) < 0.02);
        }
    }

    void theBlockFallsAndBreaksFragileTiles() {
        const rolling::Level level = rollingLevel("XXE/###/..O");
        const Frame breaking = rollFrame(level, Right, 0.5);
        QCOMPARE(rolling::BlockMotion(level, breaking).gap(), squareOf({0, 2}));

        const Frame falling = rollFrame(level, Down, 0.6);
        const rolling::BlockMotion fall(level, falling);
        QCOMPARE(fall.gap(), QRectF(0, 1, 2, 1));
        QVERIFY(fall.bodies().front().solid.centre().z() < -1);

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
            return rolling::BlockMotion(level, frame).sequel();
        };
        QCOMPARE(extension(0.2), 0.0);
        QVERIFY(extension(0.75) > 0 && extension(0.75) < 1);
        QCOMPARE(extension(1), 1.0);
    }

    void everyKindOfTileAndThingDiffersWithoutColour() {
        using rolling::Tile;
        std::vector<rolling::Level> levels(9, rollingLevel("X../.../..O"));
        const Cell cell{0, 2};
        for (std::size_t i = 0; const Tile tile : {Tile::Fragile, Tile::Ice, Tile::Crumbling, Tile::Wall})
            levels[++i].tiles.set(cell, tile);
        levels[5].gems = {cell};
        levels[6].teleporters = {{cell, Cell{2, 0}}};
        levels[7].teleporters = {{{2, 0}, cell}};
        levels[8].edges = {1, 1, 3};
        for (const Qt::GlobalColor window : {Qt::white, Qt::black})
            for (const Projection projection : {Projection::Plan, Projection::Play}) {
                QList<QImage> seen;
                for (const rolling::Level& level : levels) {
                    const auto scene = makeScene(sharedLevel(level), projection, QPalette(window, window));
                    const QImage grey = Snapshot(*scene).image().convertToFormat(QImage::Format_Grayscale8);
                    QVERIFY(!seen.contains(grey));
                    seen << grey;
                }
            }
    }

    void theBlockSkidsBumpsAndTeleports() {
        const auto centreAt = [](const rolling::Level& level, double progress) {
            const Frame frame = rollFrame(level, Right, progress);
            return rolling::BlockMotion(level, frame).bodies().front().solid.centre();
        };
        rolling::Level level = rollingLevel("XX......O");
        level.teleporters = {{{0, 2}, Cell{0, 7}}};
        QCOMPARE(centreAt(level, 0.5).x(), 2.5F);
        QCOMPARE(centreAt(level, 0.8).x(), 7.5F);

        level.teleporters.clear();
        for (const int column : {2, 3, 4})
            level.tiles.set({0, column}, rolling::Tile::Ice);
        QVERIFY(centreAt(level, 0.7).x() > 3 && centreAt(level, 0.7).x() < 5);
        QCOMPARE(centreAt(level, 0.7).z(), 1.0F);
        QCOMPARE(centreAt(level, 1).x(), 5.5F);

        level.tiles.set({0, 2}, rolling::Tile::Wall);
        QVERIFY(centreAt(level, 0.5).x() < 1.5 && centreAt(level, 0.5).z() > 0.5);
    }

    void aFallChangesNoDistantTile() {
        const rolling::Level level = rollingLevel(".X..####..../....####..../....####...O");
        const auto scene = makeScene(sharedLevel(level), Projection::Play, paperPalette());
        for (const double turn : {22.0, -22.0}) {
            const auto farHalf = [&](double progress) {
                Frame frame = rollFrame(level, Up, progress);
                frame.turn = turn;
                return Snapshot(*scene, frame).image().copy(330, 0, 270, 600);
            };
            QCOMPARE(farHalf(0.5), farHalf(0));
        }
    }

    void theCameraTurnsOnlyToShowWhatTheBlockHides() {
        const auto turnWithGemAt = [](Cell gem, double now) {
            rolling::Level level = rollingLevel("...../...../..X../....O");
            level.gems = {gem};
            Frame frame = Frame::still(level.startPosition());
            frame.turn = now;
            return *makeScene(sharedLevel(level), Projection::Play, paperPalette())->bestTurn(frame);
        };
        QCOMPARE(turnWithGemAt({0, 3}, 22), -22.0);
        QCOMPARE(turnWithGemAt({0, 1}, -22), 22.0);
        QCOMPARE(turnWithGemAt({3, 0}, -22), -22.0);
    }

    void aPieceLeavesByItsDoorAndAnotherThaws() {
        sliding::Level level = slidingLevel("A.#./B.#.");
        level.pieces[0].team = "green";
        level.pieces[1].team = "blue";
        level.pieces[1].after = 1;
        level.doors = {{{{0, 1}}, Right, "green"}};
        const Timeline timeline(sharedLevel(level), {{"A", std::nullopt, {Right, Right}}});
        const std::unique_ptr<Scene> scene = planOf(timeline.level());
        const QColor green = colourOfName("green");
        const QColor blue = colourOfName("blue");
        const Snapshot before(*scene);
        QVERIFY(before.shows({0.8, 0.8}, green) && before.shows({2.1, 0.1}, green) &&
                !before.shows({0.8, 1.5}, blue));
        for (int tenth = 1; tenth < 10; ++tenth) // It is never seen beyond the wall.
            QVERIFY(!Snapshot(*scene, timeline.frameAt(tenth / 10.0)).shows({3.1, 0.8}, green));
        const Snapshot after(*scene, timeline.frameAt(1));
        QVERIFY(!after.shows({0.8, 0.8}, green) && !after.shows({1.8, 0.8}, green) &&
                after.shows({0.8, 1.5}, blue));
        QCOMPARE(Captions::whole(*scene, timeline.frameAt(1)),
                 "A: right two (leaves the board, a piece thaws)");
    }

    void severalGoalsAreAPictureAndOneAtTheEdgeIsAnExit() {
        sliding::Level level = slidingLevel("AB/..", {{"A", {1, 0}}});
        const QColor floor(0xf3ead9);
        std::unique_ptr<Scene> scene = planOf(sharedLevel(level));
        QCOMPARE(scene->bounds(), scene->boardBounds());
        QVERIFY(Snapshot(*scene).shows({0.1, 2.2}, floor) && !Snapshot(*scene).shows({1.5, 2.2}, floor));

        level.goals.push_back({"B", {1, 1}});
        scene = planOf(sharedLevel(level));
        QVERIFY(scene->bounds().right() > scene->boardBounds().right() + 1);
        QVERIFY(!Snapshot(*scene).image().copy(450, 0, 150, 600).allGray());
        QVERIFY(!Snapshot(*scene).shows({0.1, 2.2}, floor));
    }

    void erasingOneThingChangesNoOthersColour() {
        sliding::Level tray = slidingLevel("AAB/CCB/...", {{"A", {2, 0}}, {"B", {1, 2}}, {"C", {0, 0}}});
        const QColor colour = sliding::pieceColour(tray, tray.pieces[2]);
        tray.pieces.erase(tray.pieces.begin());
        tray.goals.erase(tray.goals.begin());
        QCOMPARE(sliding::pieceColour(tray, tray.pieces[1]), colour);

        rolling::Level ground = rollingLevel("X..O");
        ground.bridges = {{"a", {{0, 1}}, true}, {"b", {{0, 2}}, true}};
        QVERIFY(!Snapshot(*planOf(sharedLevel(ground))).shows({1.15, 0.5}, colourOfName("b")));
        ground.bridges.erase(ground.bridges.begin());
        QVERIFY(Snapshot(*planOf(sharedLevel(ground))).shows({2.15, 0.5}, colourOfName("b")));
    }

    void besideTeamDoorsAPieceWithNoTeamIsGrey() {
        sliding::Level tray = slidingLevel("AB./AB.", {{"A", {0, 2}}});
        QVERIFY(sliding::pieceColour(tray, tray.pieces[1]).hsvSaturation() > 100);
        tray.doors = {{{{0, 0}}, Up, "blue"}};
        QVERIFY(sliding::pieceColour(tray, tray.pieces[1]).hsvSaturation() < 40);
    }

    void teamsOfOneColourDifferInShape() {
        const Emblems emblems = emblemsOf({"red", "dark red", "红队"});
        std::set<std::size_t> shapes;
        for (const auto& [name, emblem] : emblems) {
            QCOMPARE(emblem.colour, QColor(0xd9463b));
            shapes.insert(emblem.shape);
        }
        QCOMPARE(shapes.size(), 3U);
    }

    void marksShowInThePlanAlone() {
        for (const LevelPtr& plain : {sharedLevel(slidingLevel("A.")), sharedLevel(rollingLevel("X.O"))}) {
            const std::shared_ptr<Level> marked = plain->clone();
            marked->annotations.marks = {{{0, 1}, "coin"}};
            QVERIFY(Snapshot(*planOf(marked)).image() != Snapshot(*planOf(plain)).image());
            QCOMPARE(thumbnail(marked, {90, 60}, paperPalette()), thumbnail(plain, {90, 60}, paperPalette()));
        }
    }

    void timelinesAgreeWithTheRules() {
        const LevelPtr level = sharedLevel(classicLevel());
        Moves moves = solve(*level).moves;
        const Timeline timeline(level, moves);
        Position position = level->startPosition();
        for (int i = 0; i < timeline.length(); ++i) {
            QCOMPARE(timeline.frameAt(i + 0.5).from, position);
            position = level->play(position, moves[std::size_t(i)]).to;
            QCOMPARE(timeline.positionAfter(i + 1), position);
        }
        QVERIFY(level->isWon(position));
        moves[40].piece = "nobody";
        QCOMPARE(Timeline(level, moves).length(), 40);
    }
};

QTEST_MAIN(SceneTest)
#include "scene_test.moc"
