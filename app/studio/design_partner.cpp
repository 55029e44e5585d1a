#include "app/studio/design_partner.h"

namespace bw {

void installDesignPartner(Workbench& /*workbench*/) {}

} // namespace bw
