#include "editor/canvas/sketch.h"

#include "editor/document/document.h"
#include "editor/tools/brush.h"
#include "editor/tools/selection.h"
#include "editor/tools/tool_box.h"

namespace bw {

Sketch::Sketch(Document& document, ToolBox& tools, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_tools(tools), m_selection(selection) {
    connect(&document, &Document::levelChanged, this, &Sketch::cancel);
    connect(&tools, &ToolBox::changed, this, &Sketch::cancel);
}

void Sketch::begin(Cell cell, bool erases, bool modified) {
    m_gesture = Gesture{m_document.level(), m_selection.area(), {cell}, erases, modified};
    redraft(*m_gesture);
}

void Sketch::extend(Cell cell) {
    if (!m_gesture || cell == m_gesture->to())
        return;
    extendPath(m_gesture->path, cell);
    redraft(*m_gesture);
}

void Sketch::preview(Cell cell) {
    if (!m_gesture)
        redraft({m_document.level(), m_selection.area(), {cell}});
}

void Sketch::commit() {
    if (!m_gesture)
        return;
    const Draft finished = *m_draft;
    cancel();
    if (m_tools.isHeldOnce() && finished.level)
        m_tools.choose("select");
    apply(finished);
}

void Sketch::cancel() {
    m_gesture.reset();
    m_draft.reset();
    Q_EMIT changed();
}

void Sketch::apply(const Draft& draft) {
    if (!draft.refusal.isEmpty()) {
        Q_EMIT refused(draft.refusal);
        return;
    }
    const Level& before = *m_document.level();
    if (draft.level && (!draft.level->playsLike(before) || draft.level->annotations != before.annotations))
        m_document.edit(draft.level, draft.name);
    m_selection.set(draft.selection);
}

const Tool& Sketch::tool() const {
    const Tool& current = m_tools.current();
    return m_gesture && m_gesture->erases && !current.takesRightButton() ? *m_tools.find("eraser") : current;
}

void Sketch::redraft(const Gesture& gesture) {
    m_draft = tool().use(gesture);
    Q_EMIT changed();
}

} // namespace bw
