#include "core/file/annotations_json.h"

#include "core/file/level_file.h"

#include <limits>

namespace bw {
namespace {

constexpr std::array metricKeys{keyOf(Metric::Move), keyOf(Metric::Slide), keyOf(Metric::Step)};

/// An intent that claims nothing known is kept among the level's extras under this name, which no real
/// extra can have, and goes back into the list on saving.
constexpr std::string_view claimlessIntent = "intents";

Length readLength(const json::Value& value) {
    return value.integer(0, std::numeric_limits<Length>::max());
}

Par readPar(const json::Value& value) {
    const json::Fields fields(value, {metricKeys.begin(), metricKeys.end()});
    Par par{{}, fields.extras()};
    for (const Metric metric : allMetrics)
        if (const std::optional<json::Value> length = fields.findOrNull(keyOf(metric)))
            par.lengths[metric] = length->isNull() ? std::nullopt : std::optional(readLength(*length));
    return par;
}

Solution readSolution(const json::Value& value, const Codec& codec) {
    const json::Fields fields(value, {"metric", "moves"});
    const std::optional<json::Value> metric = fields.find("metric");
    return {metric ? readMetric(*metric) : Metric::Move,
            fields.each("moves", [&](const json::Value& move) { return codec.readMove(move); }),
            fields.extras()};
}

std::optional<Misspelling> firstMisspellingIn(const Extras& extras) {
    const auto found =
        std::ranges::find_if(extras, [](const ExtraKey& key) { return key.misspelling.has_value(); });
    return found == extras.end() ? std::nullopt : found->misspelling;
}

/// Those that it names: usually one.
std::vector<Intent::Subject> subjectsIn(const json::Fields& fields) {
    std::vector<Intent::Subject> subjects;
    if (const std::optional<json::Value> cell = fields.find("cell"))
        subjects.emplace_back(cell->cell());
    if (const std::optional<json::Value> piece = fields.find("piece"))
        subjects.emplace_back(piece->text());
    return subjects;
}

Intent readOrder(const json::Value& value) {
    std::vector<Intent::Subject> subjects;
    Intent intent{Intent::Unique()};
    if (value.isList() && value.itemCount() == 2)
        value.forItemsWhile([&](const json::Value& item) {
            const json::Fields fields(item, {"cell", "piece"});
            const std::vector<Intent::Subject> named = subjectsIn(fields);
            if (named.size() == 1) {
                intent.subjectExtras[subjects.size()] = fields.extras();
                subjects.push_back(named[0]);
            }
            return true;
        });
    if (subjects.size() != 2)
        value.reject(phrase("expected-order",
                            "\"%1\" needs two things, each with a \"cell\" or a \"piece\", not %2."));
    intent.claim = Intent::Order{subjects[0], subjects[1]};
    return intent;
}

json::Object subjectJson(const Intent::Subject& subject) {
    const Cell* cell = std::get_if<Cell>(&subject);
    return json::Object().add(cell ? "cell" : "piece",
                              cell ? json::cell(*cell) : json::text(std::get<std::string>(subject)));
}

void readIntent(const json::Value& value, Annotations& annotations) {
    const json::Fields fields(value, {"needs", "order", "unique", "length", "deadEnds", "routes"});
    std::vector<Intent> claims;
    Extras unread;
    if (const std::optional<json::Value> needed = fields.find("needs")) {
        const json::Fields needs(*needed, {"cell", "piece", "times"});
        Length times = 1;
        needs.readOrKeep("times", newAnnotation,
                         [&](const json::Value& count) { times = count.integer(1, Intent::mostTimes); });
        for (Intent::Subject& subject : subjectsIn(needs))
            claims.push_back({Intent::Needs{std::move(subject), times}, {}, {needs.extras()}});
        if (claims.empty())
            unread.push_back({"needs", needed->compact(), firstMisspellingIn(needs.extras())});
    }
    fields.readOrKeep("order", newAnnotation,
                      [&](const json::Value& order) { claims.push_back(readOrder(order)); });
    if (fields.flag("unique"))
        claims.push_back({Intent::Unique{}, {}, {}});
    if (const std::optional<json::Value> range = fields.find("length")) {
        if (!range->isList() || range->itemCount() != 2)
            range->reject(phrase("expected-range", "\"%1\" needs [least, most], not %2."));
        const std::vector<Length> ends = range->each(readLength);
        claims.push_back({Intent::LengthWithin{ends[0], ends[1]}, {}, {}});
    }

    fields.readOrKeep("deadEnds", newAnnotation, [&](const json::Value& allowed) {
        if (!allowed.flag())
            claims.push_back({Intent::NoDeadEnds{}, {}, {}});
    });
    fields.readOrKeep("routes", newAnnotation, [&](const json::Value& most) {
        claims.push_back({Intent::RoutesAtMost{readLength(most)}, {}, {}});
    });
    unread.insert(unread.end(), fields.extras().begin(), fields.extras().end());
    if (claims.empty()) {
        value.warn(phrase("intent-without-claim", "This intent claims nothing that Blockwright knows."));
        annotations.extras.push_back(
            {std::string(claimlessIntent), value.compact(), firstMisspellingIn(unread)});
        return;
    }
    claims.front().extras = std::move(unread);
    annotations.intents.insert(annotations.intents.end(), claims.begin(), claims.end());
}

Mark readMark(const json::Value& value) {
    const json::Fields fields(value, {"at", "name"});
    return {fields.required("at").cell(), fields.text("name"), fields.extras()};
}

std::string markJson(const Mark& mark) {
    return json::Object()
        .add("at", json::cell(mark.at))
        .add("name", json::text(mark.name))
        .addExtras(mark.extras)
        .line();
}

std::string parJson(const Par& par) {
    json::Object object;
    for (const auto& [metric, length] : par.lengths)
        object.add(keyOf(metric), json::number(length));
    return object.addExtras(par.extras).line();
}

std::string solutionJson(const Solution& solution, const Codec& codec) {
    const std::vector<std::string> moves =
        json::each(solution.moves, [&](const Move& move) { return codec.moveJson(move); });
    return json::Object()
        .addText("metric", keyOf(solution.metric))
        .add("moves", moves.size() > 1 ? json::tallList(moves) : json::list(moves))
        .addExtras(solution.extras)
        .line();
}

} // namespace

Metric readMetric(const json::Value& value) {
    return allMetrics[value.choice(metricKeys)];
}

Description readDescription(const json::Fields& fields) {
    Description description{fields.text("title"), fields.text("author"), fields.text("notes")};
    fields.readOrKeep("translations", newAnnotation, [&](const json::Value& languages) {
        std::map<std::string, Translation> translations;
        languages.forEachMember([&](const std::string& language, const json::Value& value) {
            const json::Fields texts(value, {"title", "notes", "chapter"});
            translations[language] = {texts.text("title"), texts.text("notes"), texts.text("chapter"),
                                      texts.extras()};
        });
        description.translations = std::move(translations);
    });
    return description;
}

Annotations readAnnotations(const json::Fields& fields, const Codec& codec) {
    Annotations annotations;
    annotations.description = readDescription(fields);
    fields.readOrKeep("id", newAnnotation, [&](const json::Value& id) { annotations.id = id.text(); });
    fields.readOrKeep("chapter", newAnnotation,
                      [&](const json::Value& name) { annotations.chapter = name.text(); });
    fields.readOrKeep("draft", newAnnotation,
                      [&](const json::Value& draft) { annotations.isDraft = draft.flag(); });
    fields.readOrKeep("marks", newAnnotation,
                      [&](const json::Value& marks) { annotations.marks = marks.each(readMark); });
    annotations.extras = fields.extras();
    if (const std::optional<json::Value> par = fields.find("par"))
        annotations.par = readPar(*par);
    if (const std::optional<json::Value> solution = fields.find("solution"))
        annotations.solution = readSolution(*solution, codec);
    if (const std::optional<json::Value> locked = fields.find("locked"))
        annotations.locked = locked->cells();
    if (const std::optional<json::Value> intents = fields.find("intents"))
        intents->forItemsWhile([&](const json::Value& intent) {
            readIntent(intent, annotations);
            return true;
        });
    return annotations;
}

std::string intentJson(const Intent& intent) {
    json::Object object;
    if (const auto* needs = std::get_if<Intent::Needs>(&intent.claim)) {
        json::Object needed = subjectJson(needs->subject);
        if (needs->times != 1)
            needed.add("times", json::number(needs->times));
        object.add("needs", needed.addExtras(intent.subjectExtras[0]).line());
    } else if (const auto* order = std::get_if<Intent::Order>(&intent.claim))
        object.add("order", json::list(std::array{
                                subjectJson(order->first).addExtras(intent.subjectExtras[0]).line(),
                                subjectJson(order->second).addExtras(intent.subjectExtras[1]).line()}));
    else if (const auto* range = std::get_if<Intent::LengthWithin>(&intent.claim))
        object.add("length", json::list(std::array{json::number(range->least), json::number(range->most)}));
    else if (const auto* routes = std::get_if<Intent::RoutesAtMost>(&intent.claim))
        object.add("routes", json::number(routes->most));
    else if (std::holds_alternative<Intent::NoDeadEnds>(intent.claim))
        object.add("deadEnds", json::flag(false));
    else
        object.add("unique", json::flag(true));
    return object.addExtras(intent.extras).line();
}

void writeDescription(const Description& description, json::Object& object) {
    object.addText("title", description.title)
        .addText("author", description.author)
        .addText("notes", description.notes);
    json::Object languages;
    for (const auto& [language, texts] : description.translations)
        languages.add(language, json::Object()
                                    .addText("title", texts.title)
                                    .addText("notes", texts.notes)
                                    .addText("chapter", texts.chapter)
                                    .addExtras(texts.extras)
                                    .line());
    if (!languages.isEmpty())
        object.add("translations", languages.line());
}

void writeClaims(const Annotations& annotations, const Codec& codec, json::Object& object) {
    if (annotations.par != Par())
        object.add("par", parJson(annotations.par));
    if (annotations.solution)
        object.add("solution", solutionJson(*annotations.solution, codec));
    if (!annotations.locked.empty())
        object.add("locked", json::list(json::each(annotations.locked, json::cell)));

    object.addList("marks", json::each(annotations.marks, markJson));
    std::vector<std::string> intents = json::each(annotations.intents, intentJson);
    Extras extras;
    for (const ExtraKey& extra : annotations.extras) {
        if (extra.name == claimlessIntent)
            intents.push_back(extra.json);
        else
            extras.push_back(extra);
    }
    object.addList("intents", intents).addExtras(extras);
}

} // namespace bw
