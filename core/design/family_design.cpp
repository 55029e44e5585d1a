#include "core/design/family_design.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyDesign, design)

} // namespace bw
