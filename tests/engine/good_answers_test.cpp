#include "core/search/proof_forecast.h"
#include "core/sliding/solver/tiles/tile_beam.h"
#include "core/sliding/solver/tiles/tile_searches.h"
#include "tests/engine/agreement.h"
#include "tests/reference/sample_levels.h"

#include <numeric>

namespace bw::testing {
namespace {

using enum Method::Input;

/// A portfolio of made-up methods, on a clock that only they move.
struct FakeRun {
    sliding::Level level = slidingLevel("A../.../...", {{"A", {0, 2}}});
    Incumbent incumbent{level, Metric::Step};
    Watch watch{{}};
    Seconds now{};
    std::map<std::string_view, std::vector<double>> efforts;

    /// A trial takes a second for each unit of effort.
    Method method(std::string_view name, Method::Input input, double growth,
                  const std::function<void(Trial&)>& work = {}) {
        return {name, input, growth, [this, name, work](Trial& trial) {
                    efforts[name].push_back(trial.effort);
                    now += Seconds(trial.effort);
                    if (work)
                        work(trial);
                }};
    }
    /// False if it gave up before the end.
    bool run(std::vector<Method> methods, Seconds end) {
        Portfolio portfolio(std::move(methods), incumbent, [this](const Watch&) { return now; });
        while (now < end)
            if (!portfolio.runTrial(watch, end - now))
                return false;
        return true;
    }
};

sliding::TilePosition shuffledBoard(Size size, Cell gapHome, Dice& dice) {
    const sliding::TileFrame frame(size, gapHome);
    sliding::TilePosition board{frame, std::vector<sliding::TileCell>(size.area()), frame.gapHome()};
    std::iota(board.tiles.begin(), board.tiles.end(), 0);
    for (int step = 0; step < 20'000; ++step) {
        const std::vector<sliding::TileCell>& around = frame.neighbours(board.gap);
        board.moveGapTo(around[std::size_t(dice.below(int(around.size())))]);
    }
    return board;
}

} // namespace

TEST_CASE("the method that last improved gets most of the time, and the others still get some") {
    FakeRun fake;
    const Moves solution = solve(fake.level, {.metric = Metric::Step}).moves;
    fake.run({fake.method("first", Start, 1), fake.method("idle", Start, 1),
              fake.method("gains", Start, 1, [&](Trial& trial) { trial.offer(solution); })},
             Seconds(750));
    // Their weights are 4, 1 and, for the first one's head start, 2.5.
    CHECK(double(fake.efforts["gains"].size()) == doctest::Approx(400).epsilon(0.02));
    CHECK(double(fake.efforts["idle"].size()) == doctest::Approx(100).epsilon(0.02));
    CHECK(double(fake.efforts["first"].size()) == doctest::Approx(250).epsilon(0.02));
}

TEST_CASE("a method that needs a solution waits for one, and saves up no time meanwhile") {
    FakeRun fake;
    const Moves solution = solve(fake.level, {.metric = Metric::Step}).moves;
    const auto late = [&](Trial&) {
        if (fake.now >= Seconds(50))
            fake.incumbent.offer(solution);
    };
    const auto needy = [](Trial& trial) { CHECK(trial.incumbent.best()); };
    fake.run({fake.method("finds", Start, 1, late), fake.method("waits", BestSolution, 1, needy)},
             Seconds(100));
    // A fifth of the last 50 seconds.
    CHECK(double(fake.efforts["waits"].size()) == doctest::Approx(10).epsilon(0.1));
}

TEST_CASE("a method for a first answer ends once there is one") {
    FakeRun fake;
    const Moves solution = solve(fake.level, {.metric = Metric::Step}).moves;
    fake.run({fake.method("first", StartUnsolved, 1, [&](Trial& trial) { trial.offer(solution); }),
              fake.method("other", Start, 1)},
             Seconds(100));
    CHECK(fake.efforts["first"].size() == 1);
    CHECK(fake.efforts["other"].size() == 99);
}

TEST_CASE("trials grow, and the last large one is sized to the time that is left") {
    FakeRun fake;
    fake.run({fake.method("only", Start, 2)}, Seconds(91));
    const std::vector<double>& efforts = fake.efforts["only"];
    CHECK(std::vector(efforts.begin(), efforts.begin() + 5) == std::vector<double>{1, 2, 4, 8, 16});
    CHECK(efforts[5] == doctest::Approx(50));
    CHECK(fake.now < Seconds(92));
}

TEST_CASE("a method that keeps running out of memory is given up") {
    FakeRun fake;
    CHECK_FALSE(
        fake.run({fake.method("only", Start, 2, [](Trial&) { throw std::bad_alloc(); })}, Seconds(100)));
    CHECK(std::ranges::max(fake.efforts["only"]) == 1);
}

TEST_CASE("each sliding method, on its own, finds or shortens a solution") {
    const sliding::Level level = classicLevel();
    const std::unique_ptr<Puzzle> puzzle = level.compile(Metric::Move, {});
    // A way that is shortest in steps takes more moves than the 81 that are needed.
    const Moves longer = level.regrouped(solve(level, {.metric = Metric::Step}).moves, Metric::Move);
    REQUIRE(longer.size() > 81);
    REQUIRE(puzzle->methods().size() > 1);
    for (const Method& method : puzzle->methods()) {
        CAPTURE(method.name);
        Watch watch({});
        Incumbent incumbent(level, Metric::Move);
        if (method.input == BestSolution)
            incumbent.offer(longer);
        Trial trial{1, 0, watch, incumbent};
        method.run(trial);
        CHECK(trial.hasImproved);
        CHECK_FALSE(incumbent.hasSeenFault());
    }
}

TEST_CASE("a clearing beam lets easy exits wait while a fuse burns") {
    sliding::Level level = slidingLevel("ABCDE/...../FGHIJ", {{.piece = "A", .out = true, .within = 5}});
    level.doors = {{{{0, 4}}, Direction::Right}, {{}, Direction::Down}};
    for (sliding::Piece& piece : level.pieces) {
        piece.axis = piece.id == "A" ? sliding::Axis::Horizontal : sliding::Axis::Vertical;
        if (piece.at.row == 2) {
            level.doors[1].cells.push_back(piece.at);
            level.goals.push_back({.piece = piece.id, .out = true});
        }
    }
    const std::unique_ptr<Puzzle> puzzle = level.compile(Metric::Move, {});
    Watch watch({});
    Incumbent incumbent(level, Metric::Move);
    Trial trial{4, 0, watch, incumbent};
    puzzle->methods()[0].run(trial);
    CHECK(incumbent.lengthToBeat() == 9);
}

TEST_CASE("a tile position's cost does not depend on the way there") {
    Dice dice(1);
    for (const Size size : {Size{2, 5}, {4, 4}, {7, 9}, {16, 16}}) {
        sliding::TilePosition board = shuffledBoard(size, dice.cell(size), dice);
        const sliding::TileCost cost(board.frame, sliding::TileWeights::fitted());
        std::map<std::vector<sliding::TileCell>, int> known;
        int sum = 0;
        const auto move = [&](Direction way) {
            const sliding::TileCell from = cost.next(board.gap, way);
            if (from == board.gap)
                return;
            sum +=
                cost.change(board.tiles.data(), board.gap, cost.around(board.tiles.data(), board.gap), way);
            board.moveGapTo(from);
            REQUIRE(known.try_emplace(board.tiles, sum).first->second == sum);
        };
        for (int round = 0; round < 100; ++round) {
            move(Direction(dice.below(4)));
            // Three times round four cells leads back.
            for (int lap = 0; lap < 4; ++lap)
                for (const Direction way :
                     {Direction::Up, Direction::Left, Direction::Down, Direction::Right})
                    move(way);
            move(Direction::Up);
            move(Direction(dice.below(4)));
        }
    }
}

TEST_CASE("a narrow beam solves shuffled 35-puzzles in less than half as many steps again as their bound") {
    Dice dice(2);
    Watch watch({});
    std::size_t steps = 0;
    std::size_t bound = 0;
    for (int i = 0; i < 8; ++i) {
        sliding::TilePosition board = shuffledBoard({6, 6}, {5, 5}, dice);
        bound += std::size_t(board.frame.lowerBound(board.tiles.data()));
        steps += searchTileBeam(board, 1000, 0, watch).size();
        steps += placeLineByLine(board, 2, watch).size();
    }
    CHECK(2 * steps < 3 * bound);
}

TEST_CASE("a harmless change to a 24-puzzle does not lengthen its approximate solutions") {
    const sliding::Level plain =
        rearrangement("onmlk/jihgf/edcba/98765/4321.", "12345/6789a/bcdef/ghijk/lmno.");
    const auto lengths = [](const sliding::Level& level) {
        std::vector<Length> found;
        for (const std::uint64_t seed : {0U, 1U}) {
            Watch watch({});
            Incumbent incumbent(level, Metric::Step);
            tryEachMethod(level, Metric::Step, seed, watch, incumbent);
            REQUIRE(incumbent.best());
            found.push_back(incumbent.lengthToBeat());
        }
        return found;
    };
    const std::vector<Length> expected = lengths(plain);
    CHECK(lengths(rearrangement("#######/#onmlk#/#jihgf#/#edcba#/#98765#/#4321.#/#######",
                                "#######/#12345#/#6789a#/#bcdef#/#ghijk#/#lmno.#/#######")) == expected);
    sliding::Level changed = plain;
    changed.goals[3].orAlike = true;
    CHECK(lengths(changed) == expected);
    // The gap may now end in that tile's place, so the beam may head for another goal.
    changed.goals.erase(changed.goals.begin() + 3);
    CHECK(std::ranges::min(lengths(changed)) <= std::ranges::min(expected) * 115 / 100);
}

TEST_CASE("a proof is hopeless only once it has grown large and gained little") {
    ProofForecast forecast;
    forecast.note({.states = 1000, .depth = 5});
    forecast.note({.states = 5'000'000, .depth = 50});
    CHECK(forecast.mayReach(100'000));
    forecast.note({.states = 50'000'000, .depth = 60});
    CHECK(forecast.mayReach(150));
    CHECK_FALSE(forecast.mayReach(300));
    forecast.note({.states = 500'000'000, .depth = 100});
    CHECK(forecast.mayReach(300));
}

TEST_CASE("a small proof is hopeless only if each move costs it many times the work so far") {
    for (const int gain : {1, 3}) {
        ProofForecast forecast;
        forecast.note({.states = 10'000, .depth = 24});
        forecast.note({.states = 100'000, .depth = 24 + gain});
        CHECK(forecast.isSteep() == (gain == 1));
        CHECK(forecast.mayReach(30));
        CHECK(forecast.mayReach(300) == (gain == 3));
    }
}

} // namespace bw::testing
