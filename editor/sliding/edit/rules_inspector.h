#pragma once

#include "core/sliding/level.h"
#include "editor/edit/inspector/family_inspector.h"
#include "editor/edit/inspector/form_fields.h"

#include <QCoreApplication>

class QCheckBox;
class QPushButton;

namespace bw::sliding {

/// Edits the tray: the fences round the selected cell, the metric, and every goal at once.
class RulesInspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::RulesInspector)

public:
    RulesInspector(Document& document, Selection& selection);

private:
    void buildSidesSection();
    void buildRulesSection();
    void refresh(const Level& level) override;

    QFormLayout* m_sidesForm = nullptr;
    std::array<QCheckBox*, 4> m_fences{}; ///< By direction.
    QFormLayout* m_rulesForm = nullptr;
    QComboBox* m_metric = nullptr;
    QPushButton* m_shuffle = nullptr;
};

} // namespace bw::sliding
