#pragma once

#include "editor/design/live_study.h"
#include "editor/pack/pack_facts.h"
#include "editor/pack/pack_model.h"
#include "editor/pack/pack_selection.h"

namespace bw {

/// What the views of the pack share.
struct PackDesk : DesignDesk {
    PackDesk(const DesignDesk& desk, KnownVerdicts& verdicts) : DesignDesk(desk), known(verdicts) {}

    KnownVerdicts& known;
    PackModel model{document, known};
    PackSelection selection{model, document, known};
    PackFacts facts{document, settings};
};

} // namespace bw
