#include "editor/edit/canvas/gesture_tracker.h"

#include "editor/document/document.h"
#include "editor/edit/tools/brush.h"
#include "editor/edit/tools/selection.h"
#include "editor/edit/tools/tool_box.h"

namespace bw {

GestureTracker::GestureTracker(Document& document, ToolBox& tools, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_tools(tools), m_selection(selection) {
    connect(&document, &Document::levelChanged, this, &GestureTracker::cancel);
    connect(&tools, &ToolBox::changed, this, &GestureTracker::cancel);
}

void GestureTracker::begin(Cell cell, Direction side, bool erases, bool modified) {
    m_gesture = Gesture{m_document.level(), m_selection.area(), {cell}, erases, modified, side};
    redraft(*m_gesture);
}

void GestureTracker::extend(Cell cell) {
    if (!m_gesture || isTyping() || cell == m_gesture->to())
        return;
    extendPath(m_gesture->path, cell);
    redraft(*m_gesture);
}

void GestureTracker::type(QChar letter) {
    Gesture gesture =
        isTyping() ? *m_gesture : Gesture{m_document.level(), {}, {m_selection.cell().value_or(Cell{})}};
    gesture.typed += letter;
    if (const QString refusal = m_tools.current().use(gesture).refusal; !refusal.isEmpty()) {
        Q_EMIT refused(refusal);
        return;
    }
    m_gesture = gesture;
    redraft(gesture);
    if (m_draft->endsTyping)
        commit();
}

void GestureTracker::untype() {
    m_gesture->typed.chop(1);
    if (isTyping())
        redraft(*m_gesture);
    else
        cancel();
}

void GestureTracker::preview(Cell cell) {
    if (!m_gesture)
        redraft({m_document.level(), m_selection.area(), {cell}});
}

void GestureTracker::commit() {
    if (!m_gesture)
        return;
    const Draft finished = *m_draft;
    cancel();
    if (m_tools.isHeldOnce() && finished.level)
        m_tools.choose("select");
    apply(finished);
}

void GestureTracker::cancel() {
    m_gesture.reset();
    m_draft.reset();
    Q_EMIT changed();
}

void GestureTracker::apply(const Draft& draft) {
    if (!draft.refusal.isEmpty()) {
        Q_EMIT refused(draft.refusal);
        return;
    }
    const Level& before = *m_document.level();
    if (draft.level && (!draft.level->playsLike(before) || draft.level->annotations != before.annotations))
        m_document.edit(draft.level, draft.name);
    m_selection.set(draft.selection);
}

const Tool& GestureTracker::tool() const {
    const Tool& current = m_tools.current();
    return m_gesture && m_gesture->erases && !current.takesRightButton() ? *m_tools.find("eraser") : current;
}

void GestureTracker::redraft(const Gesture& gesture) {
    m_draft = m_tools.use(tool(), gesture);
    Q_EMIT changed();
}

} // namespace bw
