#pragma once

#include "app/studio/main_window.h"
#include "app/studio/workbench.h"
#include "editor/edit/canvas/canvas.h"

#include <QDialog>
#include <QTemporaryDir>
#include <QTimer>

#include <deque>

namespace bw::testing {

/// The real window with settings of its own, and a user who works it through the window system's events.
class Studio {
public:
    /// With a `home`, it shares settings and recovery files with the others that have the same.
    explicit Studio(const QString& home = {});
    ~Studio();
    Q_DISABLE_COPY_MOVE(Studio)

    MainWindow& window() { return *m_window; }
    Workbench& workbench() { return m_window->workbench(); }
    Document& document() { return workbench().document(); }
    Canvas& canvas() { return workbench().canvas(); }
    Mode mode() { return workbench().modes().mode(); }
    template <class FamilyLevel>
    const FamilyLevel& level() {
        return dynamic_cast<const FamilyLevel&>(*document().level());
    }
    std::string bytes();
    /// A path in a folder that goes with the studio.
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& content) const;

    /// Makes these the pack, unchanged and in Edit mode.
    void load(std::vector<LevelPtr> levels);
    void load(const Level& level) { load({level.clone()}); }

    /// By object name or accessible name; one that shows, if there is one.
    template <class Widget = QWidget>
    Widget& find(const QString& name) {
        return dynamic_cast<Widget&>(findWidget(name));
    }
    /// The input beside a label of the inspector.
    template <class Widget>
    Widget& field(const QString& label) {
        return dynamic_cast<Widget&>(findField(label));
    }
    QAction& action(const QString& id);
    QString headline();
    QString detail();
    QString toast();

    void press(const QKeySequence& keys);
    void type(const QString& text);
    /// Shift and arrow keys, as letters of "UDLR".
    void dragByKeys(std::string_view route);
    void stepByKeys(std::string_view route);

    void click(QWidget& widget, std::optional<QPoint> point = std::nullopt);
    void clickButton(const QString& text);
    /// Clicks the command's button if one shows, or else triggers it as its menu would.
    void run(const QString& id);
    void dragOver(QWidget& widget, const std::vector<QPoint>& points, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {});
    /// A press on the first cell, a jump to each other, and a release.
    void stroke(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton,
                Qt::KeyboardModifiers modifiers = {});

    // Each of these says what to do with the next modal dialog. One that is not expected fails the test.
    using Reply = std::function<void(QDialog&)>;
    void expectDialog(Reply reply) { m_replies.push_back(std::move(reply)); }
    void expectButton(const QString& text);
    void expectFileDialog(const QString& path);
    /// For dialogs that are not expected, in place of failing.
    void answerOthersWith(Reply reply) { m_fallback = std::move(reply); }
    /// The text of the last message box.
    const QString& lastMessage() const { return m_lastMessage; }

    static void pressButton(QWidget& within, const QString& text);

private:
    QWidget& findWidget(const QString& name);
    QWidget& findField(const QString& label);
    void activate();
    void answerDialog();

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    std::deque<Reply> m_replies;
    Reply m_fallback;
    QList<QPointer<QDialog>> m_answered;
    QString m_lastMessage;
    QTimer m_dialogWatch;
};

QByteArray contentOf(const QString& path);
QString textOf(Studio& studio, const char* label);
/// A 24-puzzle whose shortest solution no search will prove.
LevelPtr hopelessLevel();

} // namespace bw::testing
