#pragma once

#include "core/rolling/level.h"
#include "editor/edit/inspector/family_inspector.h"
#include "editor/edit/inspector/form_fields.h"

#include <QCoreApplication>

namespace bw::rolling {

/// Edits the block's three edges.
class BlockInspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::BlockInspector)

public:
    BlockInspector(Document& document, Selection& selection);

private:
    void refresh(const Level& level) override;

    std::array<QSpinBox*, 3> m_edges{};
};

} // namespace bw::rolling
