#include "editor/edit/tools/tool_box.h"

#include "editor/document/document.h"
#include "editor/edit/tools/family_editor.h"
#include "editor/edit/tools/mark_tool.h"
#include "editor/edit/tools/selection_tools.h"

namespace bw {
namespace {

Gesture mirrored(Gesture gesture, const Transform& flip) {
    std::ranges::transform(gesture.path, gesture.path.begin(), flip);
    if (gesture.side)
        gesture.side = flip(*gesture.side);
    return gesture;
}

} // namespace

ToolBox::ToolBox(Document& document, QObject* parent)
    : QObject(parent),
      m_document(document),
      m_annotating{tr("Annotations")},
      m_current(m_selecting.tools.emplace_back(std::make_unique<SelectTool>()).get()) {
    m_annotating.tools.push_back(std::make_unique<MarkTool>());
    connect(&document, &Document::levelChanged, this, [this] {
        if (m_document.level()->kind() != m_kind)
            followLevel();
    });
    connect(&document, &Document::levelSwitched, this, &ToolBox::followLevel);
    followLevel();
}

void ToolBox::addTool(std::unique_ptr<Tool> tool) {
    m_annotating.tools.push_back(std::move(tool));
    Q_EMIT toolsChanged();
}

std::vector<const ToolGroup*> ToolBox::groups() const {
    std::vector<const ToolGroup*> all{&m_selecting};
    for (const ToolGroup& group : m_familyGroups.at(m_kind))
        all.push_back(&group);
    all.push_back(&m_annotating);
    return all;
}

std::vector<const Tool*> ToolBox::tools() const {
    std::vector<const Tool*> all;
    for (const ToolGroup* group : groups())
        for (const std::unique_ptr<Tool>& tool : group->tools)
            all.push_back(tool.get());
    return all;
}

Tool* ToolBox::toolNamed(const QString& id) const {
    for (const ToolGroup* group : groups())
        for (const std::unique_ptr<Tool>& tool : group->tools)
            if (tool->info().id == id)
                return tool.get();
    return nullptr;
}

void ToolBox::choose(const QString& id) {
    Tool* tool = toolNamed(id);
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

bool ToolBox::turnStamp(Turn turn) {
    if (!(m_passing ? *m_passing : *m_current).turnStamp(turn))
        return false;
    Q_EMIT changed();
    return true;
}

void ToolBox::setSymmetry(Qt::Orientation orientation, bool isOn) {
    m_symmetry.setFlag(orientation, isOn);
    Q_EMIT changed();
}

Draft ToolBox::use(const Tool& tool, Gesture gesture) const {
    gesture.side = tool.sideAt(*gesture.level, gesture.from(), gesture.side);
    Draft draft = tool.use(gesture);
    if (!draft.level || !tool.isMirrored())
        return draft;
    const Size size = gesture.level->size();
    std::vector images{gesture};
    for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
        const Transform flip =
            orientation == Qt::Horizontal ? Transform::flipLeftRight(size) : Transform::flipUpDown(size);
        for (std::size_t i = m_symmetry.testFlag(orientation) ? images.size() : 0; i-- > 0;) {
            Gesture image = mirrored(images[i], flip);
            // On the axis, a second click of the eraser would take the next layer too.
            if (image.path == images[i].path && !tool.usesSides())
                continue;
            image.level = draft.level;
            if (const LevelPtr both = tool.use(image).level)
                draft.level = both;
            images.push_back(std::move(image));
        }
    }
    return draft;
}

void ToolBox::holdOnce(std::unique_ptr<Tool> tool) {
    m_passing = std::move(tool);
    Q_EMIT changed();
}

void ToolBox::followLevel() {
    const Level& level = *m_document.level();
    const FamilyEditor& family = familyEditorFor(level.kind());
    const bool otherFamily = std::exchange(m_kind, level.kind()) != level.kind();
    std::vector<ToolGroup>& own = m_familyGroups[m_kind];
    if (own.empty())
        own = family.makeTools();

    m_passing.reset();
    if (level.playsLike(*family.blankLike(level)))
        m_current = own.front().tools.front().get();
    else if (otherFamily)
        m_current = m_selecting.tools.front().get();
    if (otherFamily)
        Q_EMIT toolsChanged();
    Q_EMIT changed();
}

} // namespace bw
