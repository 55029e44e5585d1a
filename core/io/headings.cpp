#include "core/io/headings.h"

#include "core/file/text.h"
#include "core/io/pattern.h"

namespace bw {

bool announcesGoal(std::string_view heading) {
    static const Pattern goal(
        R"((?i)(?<![a-z])(goal|target(?!\W+\w\W*$))|目[标標]|[终終]|[结結]束|完成|^\W*to\W*$|)"
        R"(^\W*((the|my|expected|desired)\W)?(end|final|finish|solved|result|after))"
        R"((?![a-z]|\W*(test|level|case|exam))\W*\w*\W*$)");
    static const Pattern distance(R"((?i)\b(moves?|steps?|away)\W+(from|to)\b|[离離距]目[标標])");
    return goal.isIn(heading) && !distance.isIn(heading);
}

bool announcesStart(std::string_view heading) {
    static const Pattern start(R"((?i)(?<![a-z])(start|init)|[初起开開]始|^\W*(from|before)\W*$)");
    return start.isIn(heading) && !announcesGoal(heading);
}

ReadOptions statementIn(std::string_view line) {
    static const Pattern goal(R"((?i)(?:goal|target|目[标標])\D{0,20}?)"
                              R"((?:(blank.first|range\(\d+\))|(spiral|snail)|(\d(?:[ ,]{0,2}\d){8,})))");
    static const Pattern blankLast(R"(^1\D*2\D*3\D*4\D*5\D*6\D*7\D*8\D*(0|9(\D*10.*)?)$)");
    static const Pattern target(
        R"(^\W*(?i:target|red)(?i:[ _](?:car|vehicle))?(?:\s*[:=]| is)\W*([A-Za-z])\W*$)");
    static const Pattern size(
        R"((?i)^\W*(?|(?:\w+ )?size\W+(\d+) ?[x×] ?(\d+)|rows\W+(\d+)\W+col\w*\W+(\d+))\W*$)");
    static const Pattern exit(R"((?i)\bexit\b.{0,20}\b(left|top|north|west)\b|出口.{0,3}[左上])");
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
