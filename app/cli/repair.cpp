#include "app/cli/design_commands.h"

namespace bw::cli {
namespace {

void runRepair(const Arguments& arguments, Console& console) {
    const EditAllowance allowance = allowanceFrom(arguments);
    writeSuggestions(arguments, console,
                     [&](const Level& level, const Study& study) { return repair(level, allowance, study); });
}

} // namespace

Command repairCommand() {
    return {"repair", Cli::tr("Suggest the fewest edits that make a level solvable, best first."), Files::One,
            suggestionOptions(), runRepair};
}

} // namespace bw::cli
