#include "core/sliding/file/condition_json.h"

namespace bw::sliding {
namespace {

/// In the order of the forms.
constexpr std::array<std::string_view, 5> formKeys{"left", "cycle", "covered", "not", "all"};

Condition readCondition(const json::Value& value, int depth) {
    using Form = Condition::Form;
    const json::Fields fields(value, {"left", "cycle", "covered", "not", "all", "phases", "tag", "team"});
    const auto isGiven = [&](std::string_view key) { return fields.find(key).has_value(); };
    if (std::ranges::count_if(formKeys, isGiven) != 1)
        value.reject(phrase("condition-form",
                            "\"%1\" needs a condition with just one of the keys left, cycle, "
                            "covered, not and all, and not %2."));
    const auto key = std::ranges::find_if(formKeys, isGiven);
    const json::Value main = *fields.find(*key);
    Condition condition{.form = Form(key - formKeys.begin()), .extras = fields.extras()};
    for (const auto& [other, belongs] :
         {std::pair("phases", condition.form == Form::Cycle), std::pair("tag", condition.counts()),
          std::pair("team", condition.form == Form::Covered)})
        if (isGiven(other) && !belongs)
            refuse(phrase("condition-key", "A condition with \"%1\" takes no \"%2\".").with(*key, other),
                   value.line());
    if (const std::optional<json::Value> name = fields.find(condition.counts() ? "tag" : "team"))
        condition.name = readName(*name);
    if (!condition.isAtom() && depth == Condition::mostDepth)
        refuse(phrase("condition-too-deep", "The condition is nested more than %1 deep.").with(depth),
               value.line());

    const auto readPart = [depth](const json::Value& part) { return readCondition(part, depth + 1); };
    if (condition.counts())
        condition.count = int(main.integer(condition.form == Form::Cycle ? 1 : 0, INT32_MAX));
    if (condition.form == Form::Cycle)
        condition.phases = fields.required("phases").each(
            [&](const json::Value& phase) { return int(phase.integer(0, condition.count - 1)); });
    else if (condition.form == Form::Covered)
        condition.cell = main.cell();
    else if (!condition.isAtom())
        condition.parts = condition.form == Form::Not ? std::vector{readPart(main)} : main.each(readPart);
    return condition;
}

std::string conditionJson(const Condition& condition) {
    using Form = Condition::Form;
    const auto number = [](int value) { return std::to_string(value); };
    const std::vector<std::string> parts = json::each(condition.parts, conditionJson);
    json::Object object;
    object.add(formKeys[std::size_t(condition.form)], condition.counts()   ? number(condition.count)
                                                      : condition.isAtom() ? json::cell(condition.cell)
                                                      : condition.form == Form::Not ? parts[0]
                                                                                    : json::list(parts));
    if (condition.form == Form::Cycle)
        object.add("phases", json::list(json::each(condition.phases, number)));
    return object.addText(condition.counts() ? "tag" : "team", condition.name)
        .addExtras(condition.extras)
        .line();
}

} // namespace

std::string readName(const json::Value& value) {
    if (value.text().empty())
        value.reject(phrase("empty-team", "\"%1\" needs a name, not %2. Leave it out if there is none."));
    return value.text();
}

When readWhen(const json::Fields& fields) {
    When when;
    fields.readOrKeep("when", json::Fields::NewKey::OfVersion3,
                      [&](const json::Value& value) { when = readCondition(value, 0); });
    return when;
}

void writeWhen(const When& when, json::Object& object) {
    if (when)
        object.add("when", conditionJson(*when));
}

} // namespace bw::sliding
