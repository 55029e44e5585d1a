// The canvas's keys.

#include "editor/base/view/key_commands.h"
#include "editor/edit/canvas/canvas.h"
#include "editor/edit/tools/tool_box.h"

#include <QKeyEvent>

namespace bw {

void Canvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool erases = key == Qt::Key_Backspace;
    if (key == Qt::Key_Escape) {
        dropEverything();
    } else if (m_gestures.isTyping() && erases) {
        m_gestures.untype();
    } else if (m_gestures.isTyping() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        finishTyping();
    } else if (m_resize || (m_gestures.gesture() && m_heldButton != Qt::NoButton)) {
        event->ignore();
    } else if (const std::optional<Direction> direction = directionOfArrow(key)) {
        stepCursor(*direction, event->modifiers());
    } else if (erases && backspaceDeletes()) {
        Q_EMIT deletionAsked();
    } else if (!event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
               takeText(event->text())) {
        event->accept();
    } else if (erases || key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!m_gestures.gesture())
            m_gestures.begin(m_cursor, m_side, erases, event->modifiers().testFlag(Qt::ShiftModifier));
        finishGesture();
        moveCursor(m_cursor, Pointer::Keyboard);
    } else {
        SceneView::keyPressEvent(event);
    }
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && !m_gestures.isTyping() && m_heldButton == Qt::NoButton)
        finishGesture();
    SceneView::keyReleaseEvent(event);
}

void Canvas::inputMethodEvent(QInputMethodEvent* event) {
    event->setAccepted(takeText(event->commitString()));
}

void Canvas::stepCursor(Direction direction, Qt::KeyboardModifiers modifiers) {
    const bool drags = modifiers.testFlag(Qt::ShiftModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    m_heldButton = Qt::NoButton;
    finishTyping();
    m_side = direction;
    if (!drags)
        finishGesture();
    else if (!m_gestures.gesture())
        m_gestures.begin(m_cursor, m_side, false, control);

    constexpr int stride = 10;
    const int steps = control && !drags ? stride : 1;
    const Cell step = offsetOf(direction);
    const Area next{m_cursor + Cell{step.row * steps, step.column * steps}};
    moveCursor(next.pushedOnto(shownLevel()->size()).corner, Pointer::Keyboard);
    m_gestures.extend(m_cursor);
    update();
}

bool Canvas::takeText(const QString& text) {
    // An input method may send full-width letters and digits, which no shortcut matches.
    const QString plain = text.normalized(QString::NormalizationForm_KC);
    if (plain.isEmpty() || !plain.front().isPrint())
        return false;
    if (m_tools.current().takesTyping() && !plain.front().isLetter()) {
        for (const QChar letter : plain)
            if (letter.isDigit() || m_gestures.isTyping())
                m_gestures.type(letter);
        return true;
    }
    for (const Tool* tool : m_tools.tools())
        if (tool->info().key.toString().compare(plain, Qt::CaseInsensitive) == 0) {
            m_tools.choose(tool->info().id);
            return true;
        }
    return false;
}

bool Canvas::backspaceDeletes() const {
    const std::optional<Area>& selected = m_selection.area();
    if (!selected || m_gestures.gesture())
        return false;
    // For someone who draws by keys, it is still the right button.
    return m_pointer != Pointer::Keyboard || (!selected->isOneCell() && selected->contains(m_cursor));
}

void Canvas::finishTyping() {
    if (!m_gestures.isTyping())
        return;
    m_gestures.type(u' ');
    m_gestures.commit();
}

} // namespace bw
