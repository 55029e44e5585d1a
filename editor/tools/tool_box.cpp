#include "editor/tools/tool_box.h"

#include "editor/document/document.h"
#include "editor/tools/family_editor.h"
#include "editor/tools/selection_tools.h"

namespace bw {

ToolBox::ToolBox(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_select(std::make_unique<SelectTool>()),
      m_current(m_select.get()) {
    connect(&document, &Document::levelChanged, this, [this] {
        if (m_document.level()->kind() != m_kind)
            followLevel();
    });
    connect(&document, &Document::levelSwitched, this, &ToolBox::followLevel);
    followLevel();
}

void ToolBox::addTool(std::unique_ptr<Tool> tool) {
    m_addedTools.push_back(std::move(tool));
    Q_EMIT toolsChanged();
}

std::vector<const Tool*> ToolBox::tools() const {
    std::vector<const Tool*> all{m_select.get()};
    for (const Tools* group : {&m_familyTools.at(m_kind), &m_addedTools})
        for (const std::unique_ptr<Tool>& tool : *group)
            all.push_back(tool.get());
    return all;
}

const Tool* ToolBox::find(const QString& id) const {
    for (const Tool* tool : tools())
        if (tool->info().id == id)
            return tool;
    return nullptr;
}

void ToolBox::choose(const QString& id) {
    const Tool* tool = find(id);
    if (!tool || tool == &current())
        return;
    m_passing.reset();
    m_current = tool;
    Q_EMIT changed();
}

void ToolBox::chooseVariant(std::size_t index) {
    ToolChoices* choices = current().info().choices.get();
    if (!choices || index >= choices->all.size())
        return;
    choices->current = index;
    Q_EMIT changed();
}

void ToolBox::holdOnce(std::unique_ptr<Tool> tool) {
    m_passing = std::move(tool);
    Q_EMIT changed();
}

void ToolBox::followLevel() {
    const Level& level = *m_document.level();
    const FamilyEditor& family = familyEditorFor(level.kind());
    const bool otherFamily = std::exchange(m_kind, level.kind()) != level.kind();
    Tools& own = m_familyTools[m_kind];
    if (own.empty())
        own = family.makeTools();

    m_passing.reset();
    if (level.playsLike(*family.blankLevel()))
        m_current = own.front().get();
    else if (otherFamily)
        m_current = m_select.get();
    if (otherFamily)
        Q_EMIT toolsChanged();
    Q_EMIT changed();
}

} // namespace bw
