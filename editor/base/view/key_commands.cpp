#include "editor/base/view/key_commands.h"

#include "editor/base/style/icons.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>
#include <QToolButton>

namespace bw {

std::optional<Direction> directionOfArrow(int key) {
    const auto found = std::ranges::find(arrowKeys, Qt::Key(key));
    return found == arrowKeys.end() ? std::nullopt : std::optional(Direction(found - arrowKeys.begin()));
}

KeyCommands::KeyCommands(QWidget* view) : QObject(view), m_view(view), m_watched{view} {
    // A shortcut that the window has as well may be delivered to either owner.
    qApp->installEventFilter(this);
}

void KeyCommands::watch(QWidget* widget) {
    m_watched << widget;
}

void KeyCommands::add(const QList<QKeySequence>& keys, const std::function<void()>& run) {
    for (const QKeySequence& key : keys) {
        m_commands[key] = run;
        if (key[0].key() > Qt::Key_Space && key[0].key() <= Qt::Key_AsciiTilde)
            (new QShortcut(key, m_view))->setContext(Qt::WidgetWithChildrenShortcut);
    }
}

QAction* KeyCommands::addButton(QBoxLayout* bar, const char* objectName, const QString& iconName,
                                const QList<QKeySequence>& keys, std::function<void()> run,
                                Qt::ToolButtonStyle style) {
    auto* action = new QAction(this);
    action->setIcon(icon(iconName));
    action->setData(keys.value(0));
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
    const QString key = action->data().value<QKeySequence>().toString(QKeySequence::NativeText);
    action->setToolTip(key.isEmpty() ? text : tr("%1 (%2)").arg(text, key));
}

bool KeyCommands::takeShortcut(const QShortcutEvent& event) {
    const auto command = m_commands.find(event.key());
    if (command == m_commands.end() || !m_view->isAncestorOf(QApplication::focusWidget()))
        return false;
    command->second();
    return true;
}

bool KeyCommands::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut)
        return takeShortcut(*static_cast<QShortcutEvent*>(event));
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) ||
        !m_watched.contains(watched))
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
