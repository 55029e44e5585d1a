#include "app/studio/main_window.h"
#include "app/studio/menus.h"
#include "app/studio/workbench.h"
#include "core/families.h"
#include "editor/gallery/gallery_dialog.h"
#include "editor/sharing/export_dialog.h"
#include "editor/style/icons.h"
#include "editor/tools/family_editor.h"

#include <QDir>
#include <QToolBar>
#include <QToolButton>

namespace bw {

void Menus::buildFileMenu() {
    QMenu* menu = addMenu(tr("&File"));
    QMenu* newMenu = menu->addMenu(icon("new"), tr("&New"));
    const QList<QList<QKeySequence>> newKeys{standardKeys(QKeySequence::New),
                                             {Qt::CTRL | Qt::SHIFT | Qt::Key_N}};
    for (const std::string_view kind : familyKinds) {
        const FamilyEditor& family = familyEditorFor(kind);
        const QString id = QString::fromStdString("new-" + std::string(kind));
        const QList<QKeySequence> keys = newKeys.value(newMenu->actions().size());
        add(newMenu, {id, family.levelName(), {}, keys}, [this, &family] {
            if (m_files.startWith({{}, {family.blankLevel()}, {}}))
                m_workbench.modes().setMode(Mode::Edit);
        })->setIcon(family.levelIcon());
    }
    QAction* open = add(menu, {"open", tr("&Open…"), "open", standardKeys(QKeySequence::Open)},
                        [this] { m_files.open(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recent-files");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(recent); });
    QAction* gallery =
        add(menu, {"gallery", tr("&Gallery…"), "gallery", {Qt::CTRL | Qt::Key_G}}, [this] { showGallery(); });
    add(menu, {"add-from-files", tr("Add &Levels from Files…")}, [this] { m_files.addFromFiles(); });
    add(menu, {"recover", tr("Recover &Unsaved Work…")}, [this] {
        if (!m_window.offerRecovery())
            m_workbench.notify(tr("There is no unsaved work to recover."));
    });
    menu->addSeparator();
    QAction* save = add(menu, {"save", tr("&Save"), "save", standardKeys(QKeySequence::Save)},
                        [this] { m_files.save(); });
    add(menu,
        {"save-as",
         tr("Save &As…"),
         {},
         standardKeys(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S)},
        [this] { m_files.saveAs(); });
    buildExportMenu(menu->addMenu(tr("&Export")));
    menu->addSeparator();
    add(menu, {"quit", tr("&Quit"), {}, standardKeys(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)}, [this] {
        m_window.close();
    })->setMenuRole(QAction::QuitRole);

    QToolBar& bar = m_workbench.topBar();
    addButton(bar, newMenu->menuAction())->setPopupMode(QToolButton::InstantPopup);
    addButton(bar, gallery);
    addButton(bar, open);
    addButton(bar, save);
    bar.addSeparator();
}

void Menus::fillRecentMenu(QMenu* menu) {
    menu->clear();
    const QStringList paths = m_session.preferences.recentFiles();
    for (const QString& path : paths)
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                        [this, path] { m_files.openPaths({path}); });
    menu->addSeparator();
    menu->addAction(tr("&Clear List"), this, [this] { m_session.preferences.clearRecentFiles(); })
        ->setEnabled(!paths.isEmpty());
}

void Menus::showGallery() {
    GalleryDialog gallery(&m_window);
    std::optional<std::pair<Pack, int>> choice;
    connect(&gallery, &GalleryDialog::chosen, this,
            [&](const Pack& pack, int level) { choice = {pack, level}; });
    gallery.exec();
    if (!choice || !m_files.startWith(std::move(choice->first)))
        return;
    m_session.document.setCurrentIndex(choice->second);
    m_workbench.modes().setMode(Mode::Play);
}

void Menus::buildExportMenu(QMenu* menu) {
    for (const ExportFormat format : allExportFormats)
        add(menu, {"export-" + suffixOf(format), tr("%1…").arg(ExportDialog::nameOf(format))},
            [this, format] {
                const Document& document = m_session.document;
                ExportRequest request{document.pack(), std::size_t(document.currentIndex())};
                request.search = m_session.settings.options();
                if (const std::optional<Solution> solution = m_workbench.modes().bestSolution())
                    request.moves = solution->moves;
                ExportDialog::ask(&m_window, format, std::move(request), m_files.folder(),
                                  [window = &m_window](const QString& path) {
                                      window->workbench().notify(
                                          tr("Exported “%1”").arg(QFileInfo(path).fileName()));
                                  });
            });
}

} // namespace bw
