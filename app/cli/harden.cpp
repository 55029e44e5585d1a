#include "app/cli/design_commands.h"

namespace bw::cli {
namespace {

void runHarden(const Arguments& arguments, Console& console) {
    arguments.forbidTogether("start", "edits");
    arguments.forbidTogether("arrange", "edits");
    arguments.forbidTogether("arrange", "start");
    const EditAllowance allowance = allowanceFrom(arguments);
    writeSuggestions(arguments, console, [&](const Level& level, const Study& study) {
        if (arguments.has("arrange"))
            return hardestArrangement(level, allowance.seed, study);
        return arguments.has("start") ? hardestStart(level, allowance.seed, study)
                                      : harden(level, allowance, study);
    });
}

} // namespace

Command hardenCommand() {
    const Options own{{"start", {}, Cli::tr("Edit nothing, but start from the farthest position.")},
                      {"arrange", {}, Cli::tr("Find the hardest start among all placements of the pieces.")}};
    return {"harden", Cli::tr("Suggest edits that lengthen the solution, best first."), Files::One,
            own + suggestionOptions(), runHarden};
}

} // namespace bw::cli
