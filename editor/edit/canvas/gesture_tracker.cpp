#include "editor/edit/canvas/gesture_tracker.h"

#include "editor/document/document.h"
#include "editor/edit/tools/brush.h"
#include "editor/edit/tools/selection.h"
#include "editor/edit/tools/tool_box.h"

#include <QScopedValueRollback>

namespace bw {

GestureTracker::GestureTracker(Document& document, ToolBox& tools, Selection& selection, QObject* parent)
    : QObject(parent), m_document(document), m_tools(tools), m_selection(selection) {
    connect(&document, &Document::levelChanged, this, [this] {
        if (!m_isEntering)
            cancel();
    });
    // Typing can be taken back only while it is the last step.
    connect(&document, &Document::changed, this, [this] {
        if (!m_isEntering && isTyping())
            cancel();
    });
    connect(&tools, &ToolBox::changed, this, &GestureTracker::cancel);
}

void GestureTracker::begin(Cell cell, Direction side, bool erases, bool modified) {
    m_gesture = Gesture{m_document.level(), m_selection.area(), {cell}, erases, modified, side, {},
                        m_selection.picks()};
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
        isTyping()
            ? *m_gesture
            : Gesture{
                  m_document.level(),
                  {},
                  {Area{m_selection.cell().value_or(Cell{})}.pushedOnto(m_document.level()->size()).corner}};
    gesture.typed += letter;
    if (const QString refusal = m_tools.current().use(gesture).refusal; !refusal.isEmpty()) {
        Q_EMIT refused(refusal);
        return;
    }
    m_gesture = gesture;
    enterTyped();
    if (m_draft->endsTyping)
        commit();
}

void GestureTracker::untype() {
    m_gesture->typed.chop(1);
    if (isTyping())
        enterTyped();
    else
        abandon();
}

void GestureTracker::enterTyped() {
    m_draft = m_tools.use(tool(), *m_gesture);
    const LevelPtr typed = std::exchange(m_draft->level, nullptr);
    if (typed && !typed->playsLike(*m_document.level())) {
        const QScopedValueRollback entering(m_isEntering, true);
        if (m_hasTypedStep)
            m_document.history().undo();
        m_hasTypedStep = !typed->playsLike(*m_document.level());
        if (m_hasTypedStep)
            m_document.edit(typed, m_draft->name);
    }
    Q_EMIT changed();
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
    m_hasTypedStep = false;
    Q_EMIT changed();
}

void GestureTracker::abandon() {
    if (m_hasTypedStep)
        m_document.history().undo();
    cancel();
}

void GestureTracker::apply(const Draft& draft) {
    if (!draft.refusal.isEmpty()) {
        Q_EMIT refused(draft.refusal);
        return;
    }
    const Level& before = *m_document.level();
    if (draft.level && (!draft.level->playsLike(before) || draft.level->annotations != before.annotations))
        m_document.edit(draft.level, draft.name);
    m_selection.set(draft.selection, draft.others);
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
