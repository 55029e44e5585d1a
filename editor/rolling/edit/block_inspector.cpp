#include "editor/rolling/edit/block_inspector.h"

#include "core/rolling/design/changes.h"
#include "editor/base/style/labels.h"

#include <QFormLayout>
#include <QSpinBox>

namespace bw::rolling {

BlockInspector::BlockInspector(Document& document, Selection& selection)
    : FamilyInspector(document, selection) {
    auto* row = new QHBoxLayout;
    for (std::size_t i = 0; i < m_edges.size(); ++i) {
        m_edges[i] = makeNumberField(tr("Edge %1 of the block").arg(i + 1), [this] {
            edit(tr("Resize Block"), [this](Level& level) {
                resizeBlock(level, {m_edges[0]->value(), m_edges[1]->value(), m_edges[2]->value()});
                return true;
            });
        });
        if (i != 0)
            row->addWidget(makePlainLabel(QStringLiteral("×")));
        row->addWidget(m_edges[i], 1);
    }
    addSection(*this, tr("Rules"))->addRow(tr("Block"), row);
    follow();
}

void BlockInspector::refresh(const Level& level) {
    for (std::size_t i = 0; i < m_edges.size(); ++i)
        showNumber(*m_edges[i], level.edges[i], 1, maxEdge);
}

} // namespace bw::rolling
