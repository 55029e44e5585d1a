#include <blockwright.h>
#include <doctest/doctest.h>

#include <future>
#include <random>
#include <string>
#include <vector>

namespace {

const std::string makeWay = R"({"kind": "sliding", "board": ["...", "..."], "pieces": [
    {"id": "A", "at": [0, 0], "shape": ["X"]}, {"id": "B", "at": [1, 1], "shape": ["X"], "axis": "horizontal"}],
    "fences": [[[0, 1], [0, 2]], [[0, 0], [1, 0]]], "goals": [{"piece": "A", "at": [1, 1]}]})";
const std::string lane = R"({"kind": "rolling", "board": ["...."], "start": [[0, 0]], "goal": [0, 3]})";

std::string taken(char* result) {
    std::string text = result;
    blockwright_free(result);
    return text;
}

std::string solved(const std::string& level, const char* options = nullptr) {
    return taken(blockwright_solve(level.c_str(), options));
}

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// A 24-puzzle that is turned half round. No search proves its shortest solution.
std::string hardTiles() {
    std::string pieces;
    std::string goals;
    const auto cell = [](int index) {
        return '[' + std::to_string(index / 5) + ',' + std::to_string(index % 5) + ']';
    };
    for (int i = 0; i < 24; ++i) {
        const std::string id = '"' + std::to_string(i + 1) + '"';
        pieces += std::string(i > 0 ? "," : "") + R"({"shape": ["X"], "id": )" + id + R"(, "at": )" +
                  cell(23 - i) + '}';
        goals += std::string(i > 0 ? "," : "") + R"({"piece": )" + id + R"(, "at": )" + cell(i) + '}';
    }
    return R"({"kind": "sliding", "board": [".....", ".....", ".....", ".....", "....."], "pieces": [)" +
           pieces + R"(], "goals": [)" + goals + "]}";
}

} // namespace

TEST_CASE("it solves from the start, and from where a player is") {
    CHECK(has(solved(makeWay), R"("length": 2, "optimal": true)"));
    CHECK(has(solved(makeWay, R"({"metric": "step"})"), R"("length": 3)"));
    CHECK(has(solved(makeWay, R"({"after": [{"piece": "B", "path": "R"}]})"),
              R"("moves": [{"piece": "A", "path": "RD"}])"));
    CHECK(has(solved(lane, R"({"after": [{"roll": "R"}, {"roll": "R"}]})"), R"("length": 0)"));
    CHECK(has(solved(lane, R"({"after": [{"roll": "U"}]})"), R"("status": "invalid")"));
    CHECK(has(solved(hardTiles(), R"({"method": "rows"})"), R"("stages": [{"name")"));
}

TEST_CASE("it plays") {
    const auto played = [](const char* moves) { return taken(blockwright_play(lane.c_str(), moves)); };
    CHECK(has(played(nullptr), R"("status": "playing")"));
    CHECK(has(played(R"([{"roll": "R"}])"), R"("cells": [[0, 1], [0, 2]])"));
    CHECK(has(played(R"([{"roll": "R"}, {"roll": "R"}])"), R"("status": "won")"));
    CHECK(has(played(R"([{"roll": "R"}, {"roll": "D"}])"), R"("status": "illegal", "move": 2)"));
}

TEST_CASE("a seed gives the same levels") {
    const char* const order = R"({"kind": "rolling", "size": "5x6", "min-length": 6, "count": 2, "seed": 7})";
    const std::string pack = taken(blockwright_generate(order));
    CHECK(has(pack, R"("par")"));
    CHECK(!has(pack, "x-status"));
    CHECK(pack == taken(blockwright_generate(order)));
}

TEST_CASE("it keeps to its limits, and can be cancelled") {
    CHECK(has(solved(hardTiles(), R"({"timeout": 0.05})"), R"("status": "limit")"));
    CHECK(has(solved(hardTiles(), R"({"timeout": 0.2, "memory": 1})"), R"("status": "limit")"));
    blockwright_token* token = blockwright_token_new();
    auto search = std::async(std::launch::async, [&] {
        return taken(blockwright_solve_with(hardTiles().c_str(), nullptr, token));
    });
    CHECK(search.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout);
    blockwright_cancel(token);
    CHECK(has(search.get(), R"("status": "limit")"));
    CHECK(has(taken(blockwright_generate_with(R"({"kind": "sliding", "min-length": 900})", token)),
              R"("x-status": "limit")"));
    blockwright_token_free(token);
}

TEST_CASE("several threads call at once") {
    std::vector<std::future<int>> callers(4);
    for (std::future<int>& caller : callers)
        caller = std::async(std::launch::async, [] {
            int right = 0;
            for (int call = 0; call < 25; ++call)
                right += int(has(solved(call % 2 == 0 ? makeWay : lane), R"("length": 2)"));
            return right;
        });
    for (std::future<int>& caller : callers)
        CHECK(caller.get() == 25);
}

TEST_CASE("bad input gets a reason") {
    for (const std::string& text :
         {std::string(), std::string("[]"), std::string("{"), std::string("\xff\xfe"),
          std::string(100'000, '['), std::string(R"({"kind": "sliding", "board": 5})")}) {
        CHECK(has(solved(text), R"("status": "invalid")"));
        CHECK(has(taken(blockwright_play(text.c_str(), "[]")), R"("code")"));
    }
    CHECK(has(taken(blockwright_solve(nullptr, nullptr)), R"("status": "invalid")"));
    CHECK(has(solved(lane, R"({"timout": 1})"), R"(Did you mean \"timeout\"?)"));
    CHECK(has(solved(lane, R"({"memory": -1})"), R"("status": "invalid")"));
    CHECK(has(taken(blockwright_generate(R"({"kind": "sliding", "size": "999x999"})")),
              R"("status": "invalid")"));
    blockwright_free(nullptr);
}

TEST_CASE("damaged JSON always gets an answer") {
    std::mt19937 random(3322); // NOLINT(cert-msc32-c, cert-msc51-cpp): the cases must repeat.
    const std::string marks = "{}[]\",:-09.e\\X# \xc3";
    const std::string options = R"({"timeout": 0.1, "after": [{"piece": "B", "path": "R"}]})";
    for (int round = 0; round < 2000; ++round) {
        std::string level = round % 4 == 0 ? lane : makeWay;
        std::string request = options;
        std::string& damaged = round % 3 == 0 ? request : level;
        damaged.replace(random() % damaged.size(), random() % 3, random() % 3,
                        marks[random() % marks.size()]);
        CHECK(has(solved(level, request.c_str()), R"("status": ")"));
    }
}
