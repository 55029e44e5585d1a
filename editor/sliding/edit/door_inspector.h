#pragma once

#include "core/sliding/level.h"
#include "editor/edit/inspector/family_inspector.h"

#include <QCoreApplication>

class QLineEdit;
class QSpinBox;

namespace bw::sliding {

/// Edits the door on one side of the selected cell, or the selected door if it opens that way.
class DoorInspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::DoorInspector)

public:
    DoorInspector(Document& document, Selection& selection, Direction way);

private:
    void refresh(const Level& level) override;

    Direction m_way;
    QFormLayout* m_form;
    QLineEdit* m_team;
    QSpinBox* m_width;
};

} // namespace bw::sliding
