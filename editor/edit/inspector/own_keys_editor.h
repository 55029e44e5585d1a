#pragma once

#include "editor/edit/inspector/family_inspector.h"

#include <QCoreApplication>

class QComboBox;

namespace bw {

class OwnKeysTable;

/// Edits the user's own keys on parts of the level in hand, with a choice of the part if there are several.
class OwnKeysEditor : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::OwnKeysEditor)

public:
    using Finder = std::function<std::vector<KeyHolder>(Level&, Cell selected)>;

    OwnKeysEditor(Document& document, Selection& selection, const QString& accessibleName, Finder find);

private:
    void refresh(const Level& level) override;

    Finder m_find;
    QStringList m_names;
    QComboBox* m_choice;
    OwnKeysTable* m_table;
};

} // namespace bw
