#include "editor/render/export/family_export.h"

#include "core/families.h"

namespace bw {

BW_DEFINE_FACET(FamilyExport, familyExport)

} // namespace bw
