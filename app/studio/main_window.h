#pragma once

#include "app/studio/file_commands.h"
#include "app/studio/session.h"
#include "editor/document/recovery.h"

#include <QMainWindow>
#include <QTranslator>

namespace bw {

class Workbench;

/// Holds a session, and the workbench and menus that show it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const QString& recoveryFolder);
    ~MainWindow() override;

    /// Once the window shows: opens the files, and offers any work that a crash left behind.
    void begin(const QStringList& paths);
    /// False if there is none.
    bool offerRecovery();
    /// A locale's name, or empty to follow the system.
    void setLanguage(const QString& locale);

    Workbench& workbench() { return *m_workbench; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void installTranslators();
    void build();
    void dismantle();
    void updateTitle();

    Session m_session;
    FileCommands m_files;
    Recovery m_recovery;
    QTranslator m_qtTranslator;
    Workbench* m_workbench = nullptr;
};

} // namespace bw
