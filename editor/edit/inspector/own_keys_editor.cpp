#include "editor/edit/inspector/own_keys_editor.h"

#include "editor/edit/inspector/form_fields.h"
#include "editor/edit/inspector/own_keys_table.h"

#include <QComboBox>

namespace bw {

OwnKeysEditor::OwnKeysEditor(Document& document, Selection& selection, const QString& accessibleName,
                             Finder find)
    : FamilyInspector(document, selection), m_find(std::move(find)) {
    m_choice = makeChoiceField({}, [this](int) { follow(); });
    m_choice->setAccessibleName(tr("%1: which part").arg(accessibleName));
    m_table = new OwnKeysTable(accessibleName, [this](const Extras& extras) {
        edit(tr("Change Own Keys"), [&](Level& level) {
            const std::vector<KeyHolder> holders = m_find(level, selectedCell());
            const auto chosen = std::size_t(m_choice->currentIndex());
            return chosen < holders.size() && std::exchange(*holders[chosen].keys, extras) != extras;
        });
    });
    layout()->setContentsMargins(0, 0, 0, 8);
    layout()->addWidget(m_choice);
    layout()->addWidget(m_table);
    follow();
}

void OwnKeysEditor::refresh(const Level& level) {
    const std::shared_ptr<Level> copy = level.clone();
    const std::vector<KeyHolder> holders = m_find(*copy, selectedCell());
    QStringList names;
    for (const KeyHolder& holder : holders)
        names.append(holder.name);
    if (std::exchange(m_names, names) != names) {
        m_choice->clear();
        m_choice->addItems(names);
    }
    m_choice->setVisible(holders.size() > 1);
    m_table->setVisible(!holders.empty());
    m_table->showKeys(holders.empty() ? Extras() : *holders[std::size_t(m_choice->currentIndex())].keys);
}

} // namespace bw
