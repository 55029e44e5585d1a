#pragma once

#include "core/model/geometry.h"

#include <QAction>
#include <QBoxLayout>

class QShortcutEvent;

namespace bw {

/// By direction.
inline constexpr std::array arrowKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right};
std::optional<Direction> directionOfArrow(int key);

/// The keys of a view that shares a window with others. While the focus is within the view they come before
/// the window's own shortcuts, so that undoing a move, say, never undoes an edit. A key
/// that types a character goes through Qt's shortcuts, which know where each keyboard layout keeps it.
class KeyCommands : public QObject {
    Q_OBJECT

public:
    explicit KeyCommands(QWidget* view);

    /// Takes the keys that are pressed on `widget` as well.
    void watch(QWidget* widget);
    void add(const QList<QKeySequence>& keys, const std::function<void()>& run);
    /// A command with a button at the end of `bar`, whose tooltip names the first key if it has any.
    QAction* addButton(QBoxLayout* bar, const char* objectName, const QString& iconName,
                       const QList<QKeySequence>& keys, std::function<void()> run,
                       Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
    /// Names a button's command; again whenever the language changes.
    void describe(QAction* action, const QString& text) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeShortcut(const QShortcutEvent& event);

    QWidget* m_view;
    QList<QObject*> m_watched;
    std::map<QKeySequence, std::function<void()>> m_commands;
};

} // namespace bw
