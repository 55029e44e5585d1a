#pragma once

#include "app/cli/command.h"

namespace bw::cli {

Option helpOption();
QStringList overview(const std::vector<Command>& commands);
QStringList helpFor(const Command& command);

} // namespace bw::cli
