#pragma once

#include "editor/edit/inspector/family_inspector.h"

#include <QCoreApplication>

class QComboBox;
class QToolButton;

namespace bw {

class OwnKeysTable;

/// One table, folded away at first, for the user's own keys on what is selected, the level or the pack.
class OwnKeysEditor : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::OwnKeysEditor)

public:
    OwnKeysEditor(Document& document, Selection& selection);

private:
    /// The pack's come last.
    std::vector<KeyHolder> holdersIn(Level& level, Extras& ofPack) const;
    void apply(const Extras& extras);
    void refresh(const Level& level) override;

    QStringList m_names;
    QToolButton* m_fold;
    QComboBox* m_choice;
    OwnKeysTable* m_table;
};

} // namespace bw
