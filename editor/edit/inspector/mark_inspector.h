#pragma once

#include "editor/edit/inspector/family_inspector.h"

#include <QCoreApplication>

class QLineEdit;

namespace bw {

/// Names the mark on the selected cell.
class MarkInspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::MarkInspector)

public:
    MarkInspector(Document& document, Selection& selection);

private:
    void refresh(const Level& level) override;

    QFormLayout* m_form;
    QLineEdit* m_name;
};

} // namespace bw
