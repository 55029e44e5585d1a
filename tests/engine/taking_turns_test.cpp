#include "core/search/search.h"
#include "core/search/time_share.h"
#include "tests/engine/agreement.h"
#include "tests/reference/sample_levels.h"

#include <filesystem>

namespace bw::testing {
namespace {

/// Proves a level with a watch that stops it at every `interval`th check, on other threads each time.
Verdict provenInPieces(const Level& level, int interval, int& stops) {
    Watch watch({});
    std::atomic<int> checks = 0;
    const std::unique_ptr<Puzzle> puzzle = level.compile(level.countingMetric(), {});
    const Proof proof = puzzle->proof(watch);
    Verdict verdict;
    const auto check = [&] {
        if (++checks >= interval)
            throw Interrupted{StopCause::Time};
    };
    for (stops = 0;; ++stops, checks = 0) {
        watch.setOptions({.threads = 1 + stops % 3}, check);
        if (Watch::guard([&] { verdict = proof(); }) == StopCause::None)
            break;
        REQUIRE(stops < 100'000);
    }
    verdict.metric = level.countingMetric();
    verdict.states = watch.progress().states;
    return verdict;
}

/// The time that the approximate searches have had by the end of each turn, as a share of all until then.
std::vector<double> sharesAfterTurns(std::optional<Seconds> timeout, double share, Seconds& firstTurn) {
    TimeShare time(timeout);
    std::vector<double> shares;
    for (Seconds now{}; now < timeout.value_or(Seconds(100)); now += Seconds(0.001))
        if (const std::optional<Seconds> end = time.turnAt(now, share)) {
            firstTurn = shares.empty() ? now : firstTurn;
            time.noteTurn(*end - now, *end);
            now = *end;
            shares.push_back(time.spent() / now);
        }
    return shares;
}

} // namespace

TEST_CASE("a stopped proof goes on where it was") {
    for (const sliding::Level& level : {slidingLevel("AAbcc./AAbde./ffgdh./ijgkk./ilmnoo", {{"A", {2, 2}}}),
                                        rearrangement("867/254/3.1", "123/456/78."), classicLevel()}) {
        const Verdict whole = solve(level);
        int stops = 0;
        const Verdict verdict = provenInPieces(level, whole.states > 100'000 ? 7 : 4, stops);
        CHECK(stops > 0);
        checkSolution(level, verdict);
        CHECK(verdict.length == whole.length);
    }
}

TEST_CASE("a search can be run in many short pieces") {
    const sliding::Level level = slidingLevel("AAbcc./AAbde./ffgdh./ijgkk./ilmnoo", {{"A", {2, 2}}});
    Search search(level, {});
    Verdict verdict;
    for (int threads = 1; verdict.status == Status::Limit; threads = threads % 3 + 1) {
        const Verdict next = search.run({.threads = threads, .timeout = Seconds(0.005)});
        REQUIRE(next.lowerBound >= verdict.lowerBound);
        verdict = next;
    }
    checkSolution(level, verdict);
    CHECK(verdict.optimal);
    CHECK(verdict.length == solve(level).length);
}

TEST_CASE("approximate searches get their share of the time and no more, and none of an easy level's") {
    for (const std::optional<Seconds> timeout : {std::optional<Seconds>(), {Seconds(1)}, {Seconds(60)}}) {
        Seconds firstTurn{};
        const std::vector<double> shares = sharesAfterTurns(timeout, 0.05, firstTurn);
        REQUIRE(shares.size() >= 3);
        CHECK(std::ranges::max(shares) <= 0.05 + 1e-9);
        CHECK(shares.back() > 0.048);
        CHECK(firstTurn >= Seconds(0.19));
    }
}

TEST_CASE("beside a hopeless proof, most of the time is one turn") {
    TimeShare time(Seconds(10));
    Seconds longest{};
    for (Seconds now{}; now < Seconds(10); now += Seconds(0.001))
        if (const std::optional<Seconds> end = time.turnAt(now, 0.95)) {
            longest = *end - now;
            time.noteTurn(longest, now = *end);
        }
    CHECK(longest > Seconds(8));
    CHECK(time.spent() <= Seconds(9.5));
}

TEST_CASE("at a memory limit the best solution is kept, and not called an answer") {
    const sliding::Level level =
        slidingLevel("Abcde/fghi./...../...../.....", {{"A", {4, 4}}, {"b", {4, 3}}, {"c", {4, 2}}});
    const auto memory = std::make_shared<MemoryBudget>(16 * mebibyte);
    const Verdict verdict = solveKeepingBest(level, {.metric = Metric::Step, .memory = memory});
    CHECK(verdict.status == Status::Limit);
    CHECK(verdict.stoppedBy == StopCause::Memory);
    CHECK_FALSE(verdict.length);
    CHECK_FALSE(verdict.optimal);
    CHECK_FALSE(faultInSolution(level, verdict.moves, Metric::Step));
    CHECK(memory->available() == 16 * mebibyte);
}

TEST_CASE("moves that the rules refuse are never reported") {
    const sliding::Level level = slidingLevel("A#./...", {{"A", {0, 2}}});
    const Verdict throughTheWall = solve(slidingLevel("A../...", {{"A", {0, 2}}}));
    const Verdict caught = replayed(throughTheWall, level, Metric::Move);
    CHECK(caught.status == Status::Invalid);
    CHECK(caught.moves.empty());
    CHECK(replayed(solve(level), level, Metric::Move).optimal);
    CHECK(replayed(Verdict::shortest(2, solve(level).moves), level, Metric::Move).status == Status::Invalid);

    Incumbent incumbent(level, Metric::Move);
    CHECK_FALSE(incumbent.offer(throughTheWall.moves));
    CHECK_FALSE(incumbent.best());
    CHECK(incumbent.hasSeenFault());
}

#ifdef __linux__
TEST_CASE("on one thread, a search starts no other") {
    const auto threadCount = [] {
        return std::distance(std::filesystem::directory_iterator("/proc/self/task"), {});
    };
    const auto before = threadCount();
    SearchOptions options{.acceptAny = true};
    options.onProgress = [&](const Progress&) { CHECK(threadCount() <= before); };
    options.onSolution = [&](const Moves&) {
        CHECK(threadCount() <= before);
        options.cancel.cancel();
    };
    CHECK(solve(vastLevel(), options).status == Status::Solved);
}
#endif

} // namespace bw::testing
