#include "core/io/headings.h"

#include "core/io/pattern.h"

namespace bw {

bool announcesGoal(std::string_view heading) {
    static const Pattern goal(
        R"((?i)(?<![a-z])(goal|target(?!\W+\w\W*$))|目[标標]|[终終]|[结結]束|完成|^\W*to\W*$|)"
        R"(^\W*(\w+\W)?(end|final|finish|solved|result|after)(?![a-z])\W*\w*\W*$)");
    static const Pattern title(R"((?i)\b(moves?|steps?|away|way) (from|to) (the )?goal|already|)"
                               R"(final (test|level|case|boss)|[离離距]目[标標]|已完成|[终終][关關])");
    return goal.isIn(heading) && !title.isIn(heading);
}

Caption captionOf(std::string_view heading) {
    static const Pattern caption(
        R"((*UCP)(?i)^\W*(?:(start|initial|init|[初起]始)|goal|target|final|end|目[标標]|最[终終]))"
        R"([ _]?(?:state|board|position|grid|layout|[状狀][态態]|[布佈]局)?[ _]?\d?\W*$)");
    const std::vector<std::string> parts = caption.partsOf(heading);
    return parts.empty() ? Caption::None : parts[1].empty() ? Caption::Goal : Caption::Start;
}

ReadOptions statementIn(std::string_view line) {
    static const Pattern goal(
        R"((?i)(?:goal|target|目[标標])(?:(?!not |不)[^\d(]){0,20}?(?:list\()?)"
        R"((?:(blank.first|range\(\d+\))|(spiral|snail)|(\d{9}\b|\d+(, ?| )\d+(?:\4\d+){7,})))");
    static const Pattern blankLast(R"(^1\D*2\D*3\D*4\D*5\D*6\D*7\D*8\D*(0|9(\D*10.*)?)$)");
    static const Pattern target(
        R"(^\W*(?i:target|red)(?i:[ _](?:car|vehicle))?(?:\s*[:=]| is)\W*([A-Za-z])\W*$)");
    static const Pattern size(
        R"((?i)^\W*(?|(?:board |grid )?size\W+(\d+) ?[x×] ?(\d+)|rows\W+(\d+)\W+col\w*\W+(\d+))\W*$)");
    static const Pattern exit(
        R"((?i)\bexit(?!(?<=one exit|no exit) left)\W+((is|at|on|to|in|the) )*(left|top|north|west)\b|)"
        R"(出口(在|位于)?[左上])");
    if (const auto parts = goal.partsOf(line); !parts.empty() && !blankLast.isIn(parts[3]))
        return {{"goal", !parts[1].empty() ? "blank-first" : !parts[2].empty() ? "spiral" : parts[3]}};
    if (const auto parts = target.partsOf(line); !parts.empty())
        return {{"target", parts[1]}};
    if (const auto parts = size.partsOf(line); !parts.empty())
        return {{"size", parts[1] + 'x' + parts[2]}};
    return exit.isIn(line) ? ReadOptions{{"exit", "elsewhere"}} : ReadOptions();
}

bool soundsLikeRule(std::string_view line) {
    static const Pattern rule(R"((?i)(\b(blank|empty|exit|wall|target)|空[格位白]|出口).*(\d|\s\S\W*$))");
    return rule.isIn(line);
}

} // namespace bw
