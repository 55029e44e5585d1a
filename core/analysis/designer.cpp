#include "core/analysis/designer.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(Designer, designer)

} // namespace bw
