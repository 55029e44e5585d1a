#pragma once

#include "editor/edit/inspector/family_inspector.h"
#include "editor/edit/inspector/form_fields.h"

#include <QCoreApplication>

namespace bw {

class OwnKeysTable;

/// Edits the user's own keys on the selected thing, and the mark on the selected cell.
class AnnotationInspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::AnnotationInspector)

public:
    AnnotationInspector(Document& document, Selection& selection);

private:
    void editMark(const std::function<void(Mark&)>& change);
    void refresh(const Level& level) override;

    QFormLayout* m_markForm;
    QLineEdit* m_markName;
    OwnKeysTable* m_markKeys;
};

} // namespace bw
