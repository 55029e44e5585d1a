#include "editor/view/key_commands.h"

#include "editor/style/icons.h"

#include <QKeyEvent>
#include <QToolButton>

namespace bw {

KeyCommands::KeyCommands(QWidget* view) : QObject(view) {
    watch(view);
}

void KeyCommands::watch(QWidget* widget) {
    widget->installEventFilter(this);
}

void KeyCommands::add(const QList<QKeySequence>& keys, const std::function<void()>& run) {
    for (const QKeySequence& key : keys)
        m_commands[key] = run;
}

QAction* KeyCommands::addButton(QBoxLayout* bar, const char* objectName, const QString& iconName,
                                const QList<QKeySequence>& keys, std::function<void()> run,
                                Qt::ToolButtonStyle style) {
    auto* action = new QAction(this);
    action->setIcon(icon(iconName));
    action->setData(keys.front());
    connect(action, &QAction::triggered, this, std::move(run));
    add(keys, [action] { action->trigger(); });

    auto* button = new QToolButton;
    button->setObjectName(QLatin1String(objectName));
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    // A click must not take the keys away from the board.
    button->setFocusPolicy(Qt::TabFocus);
    bar->addWidget(button);
    return action;
}

void KeyCommands::describe(QAction* action, const QString& text) const {
    action->setText(text);
    action->setToolTip(
        tr("%1 (%2)").arg(text, action->data().value<QKeySequence>().toString(QKeySequence::NativeText)));
}

bool KeyCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const QKeyCombination key(press->modifiers() & ~Qt::KeypadModifier, Qt::Key(press->key()));
    const auto command = m_commands.find(key);
    if (command == m_commands.end())
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        command->second();
    return true;
}

} // namespace bw
