#include "app/cli/command.h"

namespace bw::cli {

std::vector<Command> designCommands() {
    return {};
}

} // namespace bw::cli
