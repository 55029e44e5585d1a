#include "app/studio/menus.h"

#include "app/studio/dialogs.h"
#include "app/studio/main_window.h"
#include "app/studio/manual.h"
#include "app/studio/workbench.h"
#include "editor/edit/canvas/level_editor.h"
#include "editor/pack/pack_panel.h"

#include <QActionGroup>

namespace bw {

Menus::Menus(MainWindow& window, Session& session, FileCommands& files, Workbench& workbench)
    : m_window(window), m_session(session), m_files(files), m_workbench(workbench) {
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    addMenu(workbench.modes().editor().toolMenu());
    addMenu(workbench.packPanel().menu());
    buildSolveMenu();
    addMenu(&workbench.designMenu());
    buildHelpMenu();
}

QAction* Menus::add(QMenu* menu, const ActionInfo& info, std::function<void()> run) {
    QAction* action = makeAction(this, info, std::move(run));
    menu->addAction(action);
    return action;
}

QAction* Menus::addOption(QMenu* menu, const ActionInfo& info, bool ticked, std::function<void()> run) {
    auto* group = menu->findChild<QActionGroup*>(QString(), Qt::FindDirectChildrenOnly);
    QAction* action = add(menu, info, std::move(run));
    action->setCheckable(true);
    action->setChecked(ticked);
    action->setActionGroup(group ? group : new QActionGroup(menu));
    return action;
}

void Menus::buildHelpMenu() {
    QMenu* menu = addMenu(tr("&Help"));
    add(menu, {"manual", tr("&Manual"), {}, {Qt::SHIFT | Qt::Key_F1}}, [this] {
        auto* manual = m_window.findChild<Manual*>();
        if (!manual)
            manual = new Manual(&m_window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
        manual->show();
        manual->activateWindow();
    });
    add(menu, {"keys", tr("&Keys"), {}, {Qt::Key_F1}},
        [this] { Dialogs::showKeys(&m_window, m_workbench.modes().mode()); });
    add(menu, {"about", tr("&About Blockwright")}, [this] {
        Dialogs::showAbout(&m_window);
    })->setMenuRole(QAction::AboutRole);
}

} // namespace bw
