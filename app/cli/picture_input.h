#pragma once

#include "app/cli/input.h"

namespace bw::cli {

Option cornersOption();

/// The level in a PNG or JPEG, once it has been shown as it was read. Fails unless the reading is sure.
Result<InputLevel> levelInPicture(std::string_view bytes, const QString& file, const Arguments& arguments,
                                  Console& console);

} // namespace bw::cli
