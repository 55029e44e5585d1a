#pragma once

#include "app/studio/file_commands.h"
#include "app/studio/session.h"
#include "editor/document/recovery.h"

#include <QMainWindow>

namespace bw {

class Workbench;

/// Holds a session, and the workbench and menus that show it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    /// Once the window shows: opens the files, and offers any work that a crash left behind.
    /// The first time, with neither, it offers the ways to begin.
    void begin(const QStringList& paths);
    /// False if there is none.
    bool offerRecovery();
    /// A locale's name, or empty to follow the system.
    void setLanguage(const QString& locale);

    Workbench& workbench() { return *m_workbench; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void followTheSystem();
    void installTranslators();
    void build();
    void dismantle();
    void updateTitle();

    Session m_session;
    FileCommands m_files;
    Recovery m_recovery;
    Workbench* m_workbench = nullptr;
};

} // namespace bw
