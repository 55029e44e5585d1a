#include "editor/edit/inspector/annotation_inspector.h"

#include "editor/edit/inspector/own_keys_editor.h"
#include "editor/edit/inspector/own_keys_table.h"
#include "editor/edit/tools/mark_tool.h"

#include <QFormLayout>
#include <QLineEdit>

namespace bw {

AnnotationInspector::AnnotationInspector(Document& document, Selection& selection)
    : FamilyInspector(document, selection) {
    const auto holdersAt = [](Level& level, Cell cell) {
        return familyEditorFor(level.kind()).keyHoldersAt(level, cell);
    };
    layout()->addWidget(
        new OwnKeysEditor(document, selection, tr("Own keys of the selected thing"), holdersAt));

    m_markForm = addSection(*this, tr("Mark"));
    m_markName = makeLineField(
        document, [this](const std::string& name) { editMark([&](Mark& mark) { mark.name = name; }); });
    m_markForm->addRow(tr("Name"), m_markName);
    m_markKeys = new OwnKeysTable(tr("Own keys of the mark"), [this](const Extras& extras) {
        editMark([&](Mark& mark) { mark.extras = extras; });
    });
    m_markForm->addRow(m_markKeys);
    follow();
}

void AnnotationInspector::editMark(const std::function<void(Mark&)>& change) {
    if (const std::optional<std::size_t> index = markAt(*document().level(), selectedCell()))
        document().annotate([&](Annotations& annotations) { change(annotations.marks[*index]); },
                            tr("Change Mark"));
}

void AnnotationInspector::refresh(const Level& level) {
    const std::optional<std::size_t> index = markAt(level, selectedCell());
    m_markForm->parentWidget()->setVisible(index.has_value());
    if (index) {
        showText(*m_markName, level.annotations.marks[*index].name);
        m_markKeys->showKeys(level.annotations.marks[*index].extras);
    }
}

} // namespace bw
