#include "editor/render/theme.h"
#include "editor/render/timeline.h"
#include "tests/reference/sample_levels.h"

#include <QPainter>
#include <QPalette>

#include <benchmark/benchmark.h>

namespace bw {
namespace {

/// The largest board there can be, with tiles at random so that no part of it is cheap to paint.
LevelPtr hugeBoard() {
    static const LevelPtr board = [] {
        constexpr int side = rolling::maxSide;
        rolling::Level level;
        level.tiles = rolling::TileMap({side, side});
        testing::Dice dice(1);
        std::string marks(side, '.');
        for (int row = 0; row < side; ++row) {
            std::ranges::generate(marks, [&] { return row == 0 ? '.' : "....E#"[dice.below(6)]; });
            level.tiles.setRow(row, marks);
        }
        level.start = {{0, 0}};
        level.goal = {{0, side - 1}};
        return level.clone();
    }();
    return board;
}

/// One frame of a 1280×720 view that scrolls, at the argument's tenths of a pixel for each cell.
/// With `edited`, each frame shows a new scene, as during a stroke.
void paintFrame(benchmark::State& state, Projection projection, bool edited) {
    const double zoom = double(state.range(0)) / 10;
    QImage image(1280, 720, QImage::Format_RGB32);
    std::unique_ptr<Scene> scene = makeScene(hugeBoard(), projection, paperPalette());
    QRectF visible({}, QSizeF(image.size()) / zoom);
    int frame = 0;
    for ([[maybe_unused]] auto iteration : state) {
        if (edited)
            scene = makeScene(hugeBoard(), projection, paperPalette());
        visible.moveCenter(scene->bounds().center() + QPointF(frame++ % 40, 0) * 8 / zoom);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setTransform(fitting(visible, image.rect()));
        scene->paintStart(painter, visible);
    }
}

/// One frame of the fullest sliding board there can be.
void paintPieces(benchmark::State& state) {
    sliding::Level level;
    level.board = Grid({sliding::maxSide, sliding::maxSide}, sliding::Tile::Floor);
    for (int i = 0; i < int(sliding::maxPieces); ++i)
        level.pieces.push_back(
            {std::to_string(i), {i / 16 * 2, i % 16 * 2}, sliding::Shape::rectangle({2, 2})});
    const std::unique_ptr<Scene> scene = makeScene(level.clone(), Projection::Play, paperPalette());
    QImage image(1280, 720, QImage::Format_RGB32);
    for ([[maybe_unused]] auto iteration : state) {
        QPainter painter(&image);
        painter.setTransform(fitting(scene->bounds(), image.rect()));
        scene->paintStart(painter, scene->bounds());
    }
}

/// A jump to any frame of a replay of 100,000 moves.
void scrubReplay(benchmark::State& state) {
    Moves moves;
    for (int i = 0; i < 100'000; ++i)
        moves.push_back({{}, std::nullopt, {i % 2000 < 1000 ? Direction::Right : Direction::Left}});
    const Timeline timeline(hugeBoard(), moves);
    testing::Dice dice(1);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(timeline.frameAt(dice.below(timeline.length())));
}

void atEachZoom(benchmark::internal::Benchmark* frames) {
    frames->ArgName("tenthsOfAPixel")->Unit(benchmark::kMillisecond);
    for (const int tenths : {3, 10, 40, 120, 240, 480})
        frames->Arg(tenths);
}

BENCHMARK_CAPTURE(paintFrame, plan, Projection::Plan, false)->Apply(atEachZoom);
BENCHMARK_CAPTURE(paintFrame, planDuringAStroke, Projection::Plan, true)->Apply(atEachZoom);
BENCHMARK_CAPTURE(paintFrame, isometric, Projection::Play, false)->Apply(atEachZoom);
BENCHMARK(paintPieces)->Unit(benchmark::kMillisecond);
BENCHMARK(scrubReplay)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace bw
