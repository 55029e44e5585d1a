#pragma once

#include <QAction>

class QToolBar;
class QToolButton;

namespace bw {

struct ActionInfo {
    QString id; ///< The object name.
    QString text;
    QString iconName;
    QList<QKeySequence> keys;
};

/// An action whose tooltip names its key. `parent` owns it, and is the context of `run`.
QAction* makeAction(QObject* parent, const ActionInfo& info, std::function<void()> run);

/// The platform's keys for a standard command, or `fallback` where it has none.
QList<QKeySequence> standardKeys(QKeySequence::StandardKey key, const QKeySequence& fallback = {});

QToolBar* makeToolBar(const QString& accessibleName, int iconSide = 20);
/// Unlike a plain tool bar's, its button can be reached with Tab.
QToolButton* addButton(QToolBar& bar, QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// Pushes what follows to the far end.
void addSpring(QToolBar& bar);

} // namespace bw
