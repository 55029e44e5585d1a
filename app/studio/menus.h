#pragma once

#include "core/model/level.h"
#include "editor/base/style/actions.h"

#include <QMenuBar>

namespace bw {

class FileCommands;
class MainWindow;
class Workbench;
struct Session;
struct Solution;

/// The menu bar, and the buttons that share its commands. Each menu is built in a file of its own.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(MainWindow& window, Session& session, FileCommands& files, Workbench& workbench);

    /// Asks how to begin, and begins so.
    void offerNew();

private:
    QAction* add(QMenu* menu, const ActionInfo& info, std::function<void()> run);
    /// One of several commands of which one is ticked.
    QAction* addOption(QMenu* menu, const ActionInfo& info, bool ticked, std::function<void()> run);

    void buildFileMenu();
    /// False if the user would rather stay.
    bool startWith(LevelPtr level, const QString& toolId);
    void startWithClipboard();
    void fillRecentMenu(QMenu* menu);
    void showGallery();
    void buildSharingCommands(QMenu* menu);

    void buildEditMenu();
    void buildHistoryCommands(QMenu* menu);
    void buildCopyAsMenu(QMenu* menu);
    void paste();

    void buildSolveMenu();
    void storeSolution(const Solution& solution);
    void replayStoredSolution();

    void buildViewMenu();
    void buildModeCommands(QMenu* menu);
    void buildAppearanceMenus(QMenu* menu);
    void buildHelpMenu();

    MainWindow& m_window;
    Session& m_session;
    FileCommands& m_files;
    Workbench& m_workbench;
};

} // namespace bw
