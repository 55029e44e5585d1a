#include "editor/edit/inspector/own_keys_editor.h"

#include "core/analysis/claims.h"
#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/edit/inspector/form_fields.h"
#include "editor/edit/inspector/own_keys_table.h"
#include "editor/edit/tools/mark_tool.h"

#include <QComboBox>
#include <QFormLayout>
#include <QToolButton>

namespace bw {

OwnKeysEditor::OwnKeysEditor(Document& document, Selection& selection)
    : FamilyInspector(document, selection),
      m_fold(new QToolButton),
      m_choice(makeChoiceField({}, [this](int) { follow(); })),
      m_table(new OwnKeysTable(tr("Own keys"), std::bind_front(&OwnKeysEditor::apply, this))) {
    m_fold->setObjectName("own-keys-fold");
    m_fold->setCheckable(true);
    m_fold->setAutoRaise(true);
    m_fold->setArrowType(Qt::RightArrow);
    m_fold->setIconSize({10, 10});
    m_fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    embolden(*m_fold);
    layout()->addWidget(m_fold);
    QFormLayout* form = addSection(*this, {});
    m_choice->setObjectName("own-keys-holder");
    form->addRow(tr("Keys of"), m_choice);
    form->addRow(m_table);
    form->parentWidget()->hide();
    connect(m_fold, &QToolButton::toggled, this, [this, form](bool isOpen) {
        m_fold->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        form->parentWidget()->setVisible(isOpen);
    });
    connect(&document, &Document::changed, this, [this] { follow(); });
    follow();
}

std::vector<KeyHolder> OwnKeysEditor::holdersIn(Level& level, Extras& ofPack) const {
    std::vector<KeyHolder> holders = familyEditorFor(level.kind()).keyHoldersAt(level, selectedCell());
    if (const std::optional<std::size_t> mark = markAt(level, selectedCell()))
        holders.insert(holders.begin(), {tr("Mark"), &level.annotations.marks[*mark].extras});
    holders.push_back({tr("Level"), &level.annotations.extras});
    for (Intent& intent : level.annotations.intents)
        holders.push_back({tr("Intent: %1").arg(worded(statementOf(intent))), &intent.extras});
    holders.push_back({tr("Pack"), &ofPack});
    return holders;
}

void OwnKeysEditor::apply(const Extras& extras) {
    const QString step = tr("Change Own Keys");
    if (m_choice->currentIndex() == m_choice->count() - 1)
        return document().describePack(document().pack().description, extras, step);
    edit(step, [&](Level& level) {
        Extras unused;
        const std::vector<KeyHolder> holders = holdersIn(level, unused);
        const auto chosen = std::size_t(m_choice->currentIndex());
        return chosen + 1 < holders.size() && std::exchange(*holders[chosen].keys, extras) != extras;
    });
}

void OwnKeysEditor::refresh(const Level& level) {
    const std::shared_ptr<Level> copy = level.clone();
    Extras ofPack = document().pack().extras;
    const std::vector<KeyHolder> holders = holdersIn(*copy, ofPack);
    QStringList names;
    std::size_t count = 0;
    for (const KeyHolder& holder : holders) {
        names.append(holder.name);
        count += holder.keys->size();
    }
    if (std::exchange(m_names, names) != names) {
        m_choice->clear();
        m_choice->addItems(names);
    }
    m_fold->setText(count == 0 ? tr("Own keys") : tr("Own keys (%1)").arg(count));
    m_table->showKeys(*holders[std::size_t(m_choice->currentIndex())].keys);
}

} // namespace bw
