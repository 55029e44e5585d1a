#include "core/api/requests.h"

#include "core/design/family_design.h"
#include "core/file/text.h"

#include <random>

namespace bw {
namespace {

/// The usual order for the kind and the size, or for a model, with which they must agree.
Order basicOrderOf(const OptionValues& values, const LevelPtr& model) {
    const std::optional<std::size_t> kind = values.choice("kind", recipeKeys());
    const Recipe* recipe = kind ? allRecipes()[*kind] : nullptr;
    if (!model && !recipe)
        refuse(phrase("order-no-kind", "Say what to generate with %1: %2.")
                   .with(values.spelt("kind"), joined(recipeKeys(), ", ")));
    if (!model)
        return recipe->usualOrder(values.size("size").value_or(recipe->usualSize));
    const auto isChosen = [&](const Recipe& each) { return &each == recipe; };
    if ((recipe && std::ranges::none_of(designOf(*model).recipes(), isChosen)) ||
        values.size("size").value_or(model->size()) != model->size())
        refuse(phrase("order-unlike", "%1 takes the kind and the size from its level. Leave out %2 and %3.")
                   .with(values.spelt("like"), values.spelt("kind"), values.spelt("size")));
    return orderLike(model);
}

/// What is named replaces the usual mechanics; the usual shapes stay unless a shape is named.
void chooseIngredients(Order& order, const std::string& list) {
    const Order usual = order;
    order.ingredients.clear();
    for (const std::string_view key : wordsOf(list, ", "))
        if (key != "none")
            order.ingredients.emplace(key);
    const auto& all = order.recipe->ingredients;
    if (std::ranges::any_of(all,
                            [&](const Ingredient& each) { return each.isShape && order.asksFor(each.key); }))
        return;
    for (const Ingredient& each : all)
        if (each.isShape && usual.asksFor(each.key))
            order.ingredients.emplace(each.key);
}

void chooseLengths(Order& order, const OptionValues& values) {
    constexpr int most = std::numeric_limits<int>::max();
    for (const char* length : {"min-length", "max-length"})
        for (const char* detours : {"min-detours", "max-detours"})
            values.forbidTogether(length, detours);
    if (values.has("min-detours") || values.has("max-detours")) {
        order.countsDetours = true;
        order.leastLength = values.integer("min-detours", 0, most);
        order.mostLength = values.integer("max-detours", 0, most).value_or(order.mostLength);
    } else if (values.has("min-length") || values.has("max-length")) {
        order.countsDetours = false;
        if (const std::optional<Length> least = values.integer("min-length", 0, most))
            order.leastLength = std::max<Length>(*least, 1);
        order.mostLength = values.integer("max-length", 1, most).value_or(order.mostLength);
    }
}

} // namespace

SearchOptions searchOptionsOf(const OptionValues& values, int usualThreads) {
    constexpr std::int64_t mostThreads = 1024;
    constexpr int mostThreadsPerCore = 4; // More only take memory and time from each other.
    constexpr double longestTimeout = 1e9;
    SearchOptions options;
    std::vector<std::string> metrics(allMetrics.size());
    std::ranges::transform(allMetrics, metrics.begin(), [](Metric metric) { return keyOf(metric); });
    if (const std::optional<std::size_t> metric = values.choice("metric", metrics))
        options.metric = allMetrics[*metric];
    options.threads = std::min(int(values.integer("threads", 1, mostThreads).value_or(usualThreads)),
                               mostThreadsPerCore * availableCores());
    if (const std::optional<double> seconds = values.positiveNumber("timeout"))
        options.timeout = Seconds(std::min(*seconds, longestTimeout));
    options.acceptAny = values.has("any");
    return options;
}

std::optional<std::size_t> memoryBytesOf(const OptionValues& values) {
    const std::optional<std::int64_t> mebibytes =
        values.integer("memory", 1, std::int64_t(SIZE_MAX / mebibyte));
    return mebibytes ? std::optional(std::size_t(*mebibytes) * mebibyte) : std::nullopt;
}

std::vector<std::string> recipeKeys() {
    std::vector<std::string> keys;
    for (const Recipe* recipe : allRecipes())
        keys.emplace_back(recipe->key);
    return keys;
}

Order orderOf(const OptionValues& values, const LevelPtr& model) {
    constexpr std::int64_t mostGenerated = 100'000;
    Order order = basicOrderOf(values, model);
    if (values.has("with"))
        chooseIngredients(order, lowerCased(values.value("with")));
    chooseLengths(order, values);
    order.isTidy = values.has("tidy");
    order.isSymmetric = values.has("symmetric");
    order.isGradual = values.has("gradual");
    order.finalSize = values.size("max-size");
    if (const std::optional<std::int64_t> teams = values.integer("teams", 1, mostTeams))
        order.teams = int(*teams);
    order.fill = values.positiveNumber("fill");
    order.count = std::size_t(values.integer("count", 1, mostGenerated).value_or(1));
    order.seed = seedOf(values);
    if (std::optional<Diagnostic> fault = faultInOrder(order))
        throw Refusal{std::move(*fault)};
    return order;
}

std::uint64_t seedOf(const OptionValues& values) {
    const std::optional<std::int64_t> seed = values.integer("seed", 0, INT64_MAX);
    return seed ? std::uint64_t(*seed) : std::random_device()();
}

bool asksForRows(const OptionValues& values) {
    return values.choice("method", std::array<std::string, 2>{"shortest", "rows"}) == 1U;
}

Verdict solveAfter(const Level& level, const Moves& moves, bool byRows, const SearchOptions& options) {
    const Metric metric = level.countingMetric(options.metric);
    if (const LevelPtr other = level.recounted(metric))
        return solveAfter(*other, moves, byRows, options);
    const Replay replay = replayAttempt(level, moves);
    if (replay.legalMoves < moves.size())
        return {.status = Status::Invalid,
                .metric = metric,
                .reason = error(phrase("illegal-move", "Move %1 is not legal. %2")
                                    .with(replay.legalMoves + 1, replay.fault->message))};
    if (byRows)
        return solveByRows(*level.startingAt(replay.position), options);
    return moves.empty() ? solveKeepingBest(level, options) : solveFrom(level, replay.position, options);
}

} // namespace bw
