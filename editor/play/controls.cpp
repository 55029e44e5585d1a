#include "editor/play/controls.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(Controls, controls)

} // namespace bw
