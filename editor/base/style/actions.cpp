#include "editor/base/style/actions.h"

#include "editor/base/style/icons.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace bw {

QAction* makeAction(QObject* parent, const ActionInfo& info, std::function<void()> run) {
    auto* action = new QAction(info.text, parent);
    action->setObjectName(info.id);
    action->setShortcuts(info.keys);
    // Chinese gives a menu's letter in brackets, which has no place on a button.
    static const QRegularExpression menuMarks(QStringLiteral(R"(\(&.\)|&|…)"));
    action->setIconText(QString(info.text).remove(menuMarks));
    if (!info.iconName.isEmpty())
        action->setIcon(icon(info.iconName));
    if (!action->shortcut().isEmpty())
        action->setToolTip(
            QCoreApplication::translate("bw::Actions", "%1 (%2)")
                .arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    if (run)
        QObject::connect(action, &QAction::triggered, parent, std::move(run));
    return action;
}

QList<QKeySequence> standardKeys(QKeySequence::StandardKey key, const QKeySequence& fallback) {
    QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    if (!fallback.isEmpty() && !keys.contains(fallback))
        keys.append(fallback);
    return keys;
}

QToolBar* makeToolBar(const QString& accessibleName, int iconSide) {
    auto* bar = new QToolBar;
    bar->setAccessibleName(accessibleName);
    bar->setIconSize({iconSide, iconSide});
    return bar;
}

QToolButton* addButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style) {
    bar.addAction(action);
    auto* button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->iconText());
    return button;
}

void addSpring(QToolBar& bar) {
    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(spring);
}

} // namespace bw
