#include "app/studio/main_window.h"

#include "app/studio/design_menu.h"
#include "app/studio/dialogs.h"
#include "app/studio/menus.h"
#include "app/studio/workbench.h"
#include "core/io/wording.h"
#include "editor/base/style/icons.h"
#include "editor/edit/canvas/backdrop.h"
#include "editor/edit/inspector/remarks_bar.h"
#include "editor/pack/gallery/library.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSessionManager>
#include <QStyleHints>

namespace bw {

MainWindow::MainWindow(const QString& recoveryFolder)
    : m_session(builtInPacks().front()),
      m_files(m_session.document, m_session.preferences, this),
      m_recovery(m_session.document, recoveryFolder) {
    applyAppearance(m_session.preferences.appearance());
    installTranslators();
    setWindowIcon(icon("blockwright"));
    setAcceptDrops(true);
    if (!restoreGeometry(m_session.preferences.layout("window"))) {
        const QSize room = screen()->availableSize();
        resize(QSize(1280, 780).boundedTo(room * 0.92));
        if (room.height() <= 800)
            setWindowState(Qt::WindowMaximized);
    }
    build();
    m_workbench->modes().setMode(Mode::Play);

    connect(&m_session.document, &Document::fileStateChanged, this, &MainWindow::updateTitle);
    connect(&m_session.document, &Document::changed, this, &MainWindow::updateTitle);
    followTheSystem();
}

MainWindow::~MainWindow() {
    dismantle();
}

void MainWindow::begin(const QStringList& paths) {
    m_files.openPaths(paths);
    const bool isFirstStart = m_session.preferences.layout("window").isEmpty();
    if (!offerRecovery() && paths.isEmpty() && isFirstStart)
        findChild<Menus*>()->offerNew();
}

bool MainWindow::offerRecovery() {
    std::vector<Recovery::Orphan> orphans = m_recovery.findOrphans();
    if (orphans.empty())
        return false;
    const std::optional<Recovery::Orphan> chosen = Dialogs::offerOrphans(this, std::move(orphans));
    if (chosen && m_files.mayDropChanges()) {
        m_recovery.restore(*chosen);
        m_workbench->modes().setMode(Mode::Edit);
    }
    return true;
}

void MainWindow::setLanguage(const QString& locale) {
    m_session.preferences.setLanguage(locale);
    // Later, because the menu that asked is among what goes.
    QTimer::singleShot(0, this, [this] {
        const Mode mode = m_workbench->modes().mode();
        m_workbench->rememberLayout();
        dismantle();
        installTranslators();
        build();
        m_workbench->modes().setMode(mode);
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayDropChanges());
    if (!event->isAccepted())
        return;
    m_recovery.discard();
    m_workbench->rememberLayout();
    m_session.preferences.setLayout("window", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->possibleActions().testFlag(Qt::CopyAction) &&
        (event->mimeData()->hasUrls() || event->mimeData()->hasText() || event->mimeData()->hasImage())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Never a move: the source would delete what it gave.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QStringList paths = FileCommands::localFilesIn(*event->mimeData());
    // Later, because a question asked during the drop would hold up the program that it came from.
    QTimer::singleShot(0, this,
                       [this, paths, text = event->mimeData()->text(),
                        image = event->mimeData()->imageData().value<QImage>()] {
                           if (paths.isEmpty() && !image.isNull())
                               m_files.addFromImage(image);
                           else if (paths.isEmpty())
                               m_files.addFromText(text);
                           else
                               m_files.openPaths(paths);
                       });
}

void MainWindow::followTheSystem() {
    qApp->installEventFilter(this);
#if QT_CONFIG(sessionmanager)
    connect(
        qApp, &QGuiApplication::commitDataRequest, this,
        [this](QSessionManager& logout) {
            if (m_session.document.isModified() && logout.allowsInteraction() && !close())
                logout.cancel();
        },
        Qt::DirectConnection);
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { applyAppearance(m_session.preferences.appearance()); });
#endif
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    // So macOS hands over a file from the Finder or the Dock.
    if (watched != qApp || event->type() != QEvent::FileOpen)
        return QMainWindow::eventFilter(watched, event);
    QTimer::singleShot(
        0, this, [this, path = static_cast<QFileOpenEvent*>(event)->file()] { m_files.openPaths({path}); });
    return true;
}

void MainWindow::installTranslators() {
    const QString chosen = m_session.preferences.language();
    const QLocale locale = chosen.isEmpty() ? QLocale::system() : QLocale(chosen);
    QLocale::setDefault(locale);
    // The default does not reach a window that exists, and its children write numbers as it does.
    setLocale(locale);
    installTranslation(locale);
}

void MainWindow::build() {
    m_workbench = new Workbench(m_session);
    setCentralWidget(m_workbench);
    installDesignMenu(*m_workbench);
    setMenuBar(new Menus(*this, m_session, m_files, *m_workbench));
    m_workbench->show();
    updateTitle();

    RemarksBar* remarks = &m_workbench->remarks();
    connect(&m_files, &FileCommands::notice, m_workbench, &Workbench::notify);
    connect(&m_files, &FileCommands::remarked, remarks, &RemarksBar::setRemarks);
    connect(&m_files, &FileCommands::opened, m_workbench,
            [this] { m_workbench->modes().setMode(Mode::Edit); });
    connect(&m_files, &FileCommands::pictureTaken, m_workbench,
            [this](const QImage& backdrop, bool gaveLevel) {
                m_workbench->backdrop().setPicture(backdrop);
                const bool isReady =
                    gaveLevel && backdrop.isNull() && !firstBlocker(m_session.verdict.problems());
                m_workbench->modes().setMode(isReady ? Mode::Solution : Mode::Edit);
            });
    connect(&m_recovery, &Recovery::failed, remarks,
            [remarks](const QString& why) { remarks->setRemarks({why}); });
}

void MainWindow::dismantle() {
    delete menuWidget();
    delete std::exchange(m_workbench, nullptr);
}

void MainWindow::updateTitle() {
    // Doubled, a "[*]" in the name is not taken for the mark of unsaved changes.
    setWindowTitle(tr("%1[*] – Blockwright").arg(m_files.documentName().replace("[*]", "[*][*]")));
    setWindowModified(m_session.document.isModified());
}

} // namespace bw
