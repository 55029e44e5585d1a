#include "app/cli/design_commands.h"
#include "core/analysis/generator.h"
#include "core/io/wording.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace bw::cli {
namespace {

constexpr std::int64_t mostGenerated = 100'000;

template <class Items, class Key>
QStringList keysOf(const Items& items, Key key) {
    QStringList keys;
    for (const auto& item : items)
        keys << QString::fromStdString(std::string(std::invoke(key, item)));
    return keys;
}

QStringList recipeKeys() {
    return keysOf(allRecipes(), &Recipe::key);
}

Size sizeFrom(const Arguments& arguments, const Recipe& recipe) {
    if (!arguments.has("size"))
        return recipe.usualSize;
    const QRegularExpressionMatch match =
        QRegularExpression(QStringLiteral("^([0-9]{1,6})[xX×]([0-9]{1,6})$")).match(arguments.text("size"));
    if (!match.hasMatch())
        throw UsageError{
            Cli::tr("--size takes rows and columns, such as 5x4, not \"%1\".").arg(arguments.text("size"))};
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

/// What is named replaces the usual mechanics; the usual shapes stay unless a shape is named.
void chooseIngredients(Order& order, const QString& list) {
    const Order usual = order;
    order.ingredients.clear();
    for (const QString& key : list.toLower().split(u',', Qt::SkipEmptyParts))
        if (key != u"none")
            order.ingredients.insert(key.trimmed().toStdString());
    const auto& all = order.recipe->ingredients;
    if (std::ranges::any_of(all,
                            [&](const Ingredient& each) { return each.isShape && order.asksFor(each.key); }))
        return;
    for (const Ingredient& each : all)
        if (each.isShape && usual.asksFor(each.key))
            order.ingredients.emplace(each.key);
}

Order orderFrom(const Arguments& arguments) {
    const std::optional<std::size_t> kind = arguments.choice("kind", recipeKeys());
    if (!kind)
        throw UsageError{Cli::tr("Say what to generate with --kind: %1.").arg(recipeKeys().join(", "))};
    const Recipe& recipe = *allRecipes()[*kind];
    Order order = recipe.usualOrder(sizeFrom(arguments, recipe));
    if (arguments.has("with"))
        chooseIngredients(order, arguments.text("with"));
    if (const auto least = arguments.integer("min-length", 0, std::numeric_limits<int>::max()))
        order.leastLength = std::max<Length>(*least, 1);
    order.count = std::size_t(arguments.integer("count", 1, mostGenerated).value_or(1));
    order.seed = seedFrom(arguments).value_or(QRandomGenerator::global()->generate());
    if (const std::optional<Diagnostic> fault = faultInOrder(order))
        throw UsageError{worded(fault->message)};
    return order;
}

void printHarvest(const Harvest& harvest, const Order& order, const Arguments& arguments, Console& console) {
    for (std::size_t i = 0; i < harvest.levels.size(); ++i) {
        const auto& [level, length] = harvest.levels[i];
        const InputLevel written{arguments.text("output"), int(i + 1), {}, level, {}};
        Verdict verdict = Verdict::shortest(length, {});
        verdict.metric = level->countingMetric();
        json::Object line = written.jsonLine();
        addVerdict(line, verdict);
        if (arguments.has("json"))
            console.print(line.add("seed", std::to_string(order.seed)));
        else
            console.print(written.heading() + QStringLiteral(": ") + verdictText(verdict));
    }
}

void runGenerate(const Arguments& arguments, Console& console) {
    const Order order = orderFrom(arguments);
    const Harvest harvest = generate(order, studyFrom(arguments, console));
    std::vector<LevelPtr> levels;
    levels.reserve(harvest.levels.size());
    for (const GeneratedLevel& generated : harvest.levels)
        levels.push_back(generated.level);
    if (harvest.stoppedBy != StopCause::None) {
        console.raise(Outcome::Limit);
        console.tell(levels.empty()
                         ? Cli::tr("No such level was found (%1).").arg(limitText(harvest.stoppedBy))
                         : Cli::tr("Not all that was asked for was found (%1); these are the best.")
                               .arg(limitText(harvest.stoppedBy)));
    }
    if (!levels.empty() && writeLevels(arguments, console, std::move(levels)) &&
        !writesToStandardOutput(arguments))
        printHarvest(harvest, order, arguments, console);
}

} // namespace

Command generateCommand() {
    QStringList ingredients;
    for (const Recipe* recipe : allRecipes())
        ingredients << keysOf(recipe->ingredients, &Ingredient::key);
    ingredients.removeDuplicates();
    const Options own{
        outputOption(Cli::tr("Write the pack to this file. By default, to standard output.")),
        {"kind", "KIND", Cli::tr("What to generate: %1.").arg(recipeKeys().join(", "))},
        {"size", "ROWSxCOLUMNS", Cli::tr("The size of the board. By default, the classic one.")},
        {"min-length", "N", Cli::tr("Search until the shortest solutions are at least this long.")},
        {"count", "N", Cli::tr("Make this many levels. By default, 1.")},
        {"with", "LIST",
         Cli::tr("The shapes to allow and the mechanics to need, set apart by commas: %1, or none.")
             .arg(ingredients.join(", "))},
        seedOption(),
        jsonOption()};
    return {"generate", Cli::tr("Invent levels, each with its par proven."), Files::None,
            own + searchLimitOptions(), runGenerate};
}

} // namespace bw::cli
