#include "app/studio/main_window.h"
#include "app/studio/menus.h"
#include "app/studio/workbench.h"
#include "editor/base/view/scene_view.h"
#include "editor/pack/pack_panel.h"

#include <QTabWidget>
#include <QToolBar>

namespace bw {

void Menus::buildViewMenu() {
    ModeStack* modes = &m_workbench.modes();
    QMenu* menu = addMenu(tr("&View"));
    buildModeCommands(menu);
    menu->addSeparator();
    QAction* zoomIn = add(
        menu,
        {"zoom-in", tr("Zoom &In"), "zoom-in", standardKeys(QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal)},
        [modes] { modes->view().zoomIn(); });
    QAction* zoomOut =
        add(menu, {"zoom-out", tr("Zoom &Out"), "zoom-out", standardKeys(QKeySequence::ZoomOut)},
            [modes] { modes->view().zoomOut(); });
    QAction* fit = add(menu, {"fit", tr("&Fit to Window"), "fit", {Qt::CTRL | Qt::Key_0}},
                       [modes] { modes->view().fit(); });
    for (QAction* action : {zoomOut, zoomIn, fit})
        addButton(m_workbench.topBar(), action);

    menu->addSeparator();
    const auto addPanel = [&](const ActionInfo& info, QWidget* panel) {
        QAction* toggle = add(menu, info, [panel] { panel->setVisible(panel->isHidden()); });
        toggle->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, toggle, [=] { toggle->setChecked(!panel->isHidden()); });
        return toggle;
    };
    addPanel({"show-pack", tr("Pac&k"), {}, {Qt::Key_F9}}, &m_workbench.packPanel());
    QAction* inspector =
        addPanel({"show-inspector", tr("I&nspector"), {}, {Qt::SHIFT | Qt::Key_F9}}, &m_workbench.tabs());
    // It edits the level's start, which is not what a player sees.
    connect(modes, &ModeStack::modeChanged, inspector,
            [inspector](Mode mode) { inspector->setEnabled(mode != Mode::Play); });
    menu->addSeparator();
    buildAppearanceMenus(menu);
}

void Menus::buildModeCommands(QMenu* menu) {
    ModeStack* modes = &m_workbench.modes();
    const std::array<ActionInfo, 3> infos{
        {{"mode-edit", tr("&Edit"), "mode-edit", {Qt::CTRL | Qt::Key_1}},
         {"mode-play", tr("&Play"), "mode-play", {Qt::CTRL | Qt::Key_2}},
         {"mode-solution", tr("&Solution"), "mode-solution", {Qt::CTRL | Qt::Key_3}}}};
    QToolBar& bar = m_workbench.topBar();
    addSpring(bar);
    for (std::size_t i = 0; i < infos.size(); ++i) {
        const auto mode = Mode(i);
        QAction* action = addOption(menu, infos[i], mode == modes->mode(), [=] { modes->setMode(mode); });
        connect(modes, &ModeStack::modeChanged, action, [=](Mode now) { action->setChecked(now == mode); });
        addButton(bar, action, Qt::ToolButtonTextBesideIcon);
    }
    addSpring(bar);
    add(menu, {"switch-mode", tr("S&witch Between Edit and Play"), {}, {Qt::Key_P, Qt::Key_F5}},
        [modes] { modes->setMode(modes->mode() == Mode::Edit ? Mode::Play : Mode::Edit); });
}

void Menus::buildAppearanceMenus(QMenu* menu) {
    QMenu* themes = menu->addMenu(tr("&Theme"));
    const auto addTheme = [&](const ActionInfo& info, Appearance appearance) {
        addOption(themes, info, appearance == m_session.preferences.appearance(), [this, appearance] {
            m_session.preferences.setAppearance(appearance);
            applyAppearance(appearance);
        });
    };
    addTheme({"theme-system", tr("As the &System")}, Appearance::System);
    addTheme({"theme-light", tr("&Light")}, Appearance::Light);
    addTheme({"theme-dark", tr("&Dark")}, Appearance::Dark);

    QMenu* languages = menu->addMenu(tr("&Language"));
    const auto addLanguage = [&](const QString& locale, const QString& name) {
        addOption(languages, {"language-" + (locale.isEmpty() ? "system" : locale), name},
                  locale == m_session.preferences.language(),
                  [this, locale] { m_window.setLanguage(locale); });
    };
    addLanguage({}, tr("As the &System"));
    // Each language is named in itself, for those who cannot read the current one.
    addLanguage("en", QStringLiteral("English"));
    addLanguage("zh_CN", QStringLiteral("简体中文"));
}

} // namespace bw
