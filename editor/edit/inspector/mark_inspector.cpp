#include "editor/edit/inspector/mark_inspector.h"

#include "editor/edit/inspector/form_fields.h"
#include "editor/edit/tools/mark_tool.h"

#include <QFormLayout>
#include <QLineEdit>

namespace bw {

MarkInspector::MarkInspector(Document& document, Selection& selection)
    : FamilyInspector(document, selection), m_form(addSection(*this, tr("Mark"))) {
    m_name = makeLineField(document, [this, &document](const std::string& name) {
        if (const std::optional<std::size_t> index = markAt(*document.level(), selectedCell()))
            document.annotate([&](Annotations& annotations) { annotations.marks[*index].name = name; },
                              tr("Change Mark"));
    });
    m_form->addRow(tr("Name"), m_name);
    follow();
}

void MarkInspector::refresh(const Level& level) {
    const std::optional<std::size_t> index = markAt(level, selectedCell());
    m_form->parentWidget()->setVisible(index.has_value());
    if (index)
        showText(*m_name, level.annotations.marks[*index].name);
}

} // namespace bw
