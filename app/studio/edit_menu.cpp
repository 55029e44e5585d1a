#include "app/studio/dialogs.h"
#include "app/studio/main_window.h"
#include "app/studio/menus.h"
#include "app/studio/workbench.h"
#include "core/io/attempt.h"
#include "core/io/pack_file.h"
#include "core/io/wording.h"
#include "editor/edit/canvas/backdrop.h"
#include "editor/edit/canvas/level_editor.h"
#include "editor/edit/canvas/selection_actions.h"
#include "editor/pack/import/reading_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QToolBar>

namespace bw {
namespace {

/// The text begins with a move, and is no level.
bool isMistypedAttempt(const Level& level, const QString& text, QWidget* window) {
    constexpr qsizetype longestMove = 24;
    const auto isLevel = [&] {
        const std::optional<Readings> readings =
            readPatiently(std::make_shared<const std::string>(text.toStdString()), window);
        return readings && (readings->asTold.loaded || !readings->others.empty());
    };
    for (qsizetype length = 1; length < std::min(text.size(), longestMove); ++length)
        if (const Result<Moves> first = readAttempt(level, text.left(length).toStdString());
            first && first->size() > (text[length].isLetter() ? 1U : 0U)) // "Level 1" is no roll to the left.
            return !isLevel();
    return false;
}

} // namespace

void Menus::buildEditMenu() {
    const SelectionActions& selection = m_workbench.modes().editor().selectionActions();
    QMenu* menu = addMenu(tr("&Edit"));
    buildHistoryCommands(menu);
    menu->addSeparator();
    menu->addActions({selection.cut, selection.copy});
    buildCopyAsMenu(menu->addMenu(tr("Copy &Level As")));
    add(menu, {"paste", tr("&Paste"), {}, standardKeys(QKeySequence::Paste)}, [this] { paste(); });
    QAction* reread =
        add(menu, {"read-again", tr("Read &Import Another Way…")}, [this] { m_files.readImportAgain(); });
    connect(menu, &QMenu::aboutToShow, reread,
            [this, reread] { reread->setEnabled(m_files.canReadImportAgain()); });
    menu->addActions({selection.remove, selection.selectAll});
    menu->addSeparator();
    menu->addActions(selection.transforms + QList{selection.crop, selection.removeStrays});
    Backdrop* backdrop = &m_workbench.backdrop();
    QAction* removeBackdrop =
        add(menu, {"remove-backdrop", tr("Remove &Backdrop")}, [backdrop] { backdrop->setPicture({}); });
    removeBackdrop->setVisible(false);
    connect(backdrop, &Backdrop::changed, removeBackdrop,
            [=] { removeBackdrop->setVisible(backdrop->isShown()); });
}

void Menus::buildHistoryCommands(QMenu* menu) {
    QUndoStack* history = &m_session.document.history();
    QAction* undo = add(menu, {"undo", tr("&Undo"), "undo", standardKeys(QKeySequence::Undo)},
                        [history] { history->undo(); });
    QAction* redo =
        add(menu, {"redo", tr("&Redo"), "redo", standardKeys(QKeySequence::Redo, Qt::CTRL | Qt::Key_Y)},
            [history] { history->redo(); });
    addButton(m_workbench.topBar(), undo);
    addButton(m_workbench.topBar(), redo);

    const auto refresh = [=, this] {
        // A player who takes back a move must never take back an edit.
        const bool playing = m_workbench.modes().mode() == Mode::Play;
        undo->setEnabled(history->canUndo() && !playing);
        redo->setEnabled(history->canRedo() && !playing);
        undo->setText(history->canUndo() ? tr("&Undo %1").arg(history->undoText()) : tr("&Undo"));
        redo->setText(history->canRedo() ? tr("&Redo %1").arg(history->redoText()) : tr("&Redo"));
    };
    connect(history, &QUndoStack::indexChanged, this, refresh);
    connect(&m_workbench.modes(), &ModeStack::modeChanged, this, refresh);
    refresh();
}

void Menus::buildCopyAsMenu(QMenu* menu) {
    for (const FormatInfo& format : knownFormats()) {
        if (!format.isWritten)
            continue;
        const QString id = QString::fromStdString("copy-as-" + std::string(format.key));
        QAction* copy = add(menu, {id, worded(format.name)}, [this, format] {
            const Result<std::string> text = writePackAs({{}, {m_session.document.level()}, {}}, format.key);
            if (!text) {
                PlainMessage(&m_window, QMessageBox::Information, tr("That format cannot hold this level."),
                             worded(text.failure().message))
                    .exec();
                return;
            }
            QGuiApplication::clipboard()->setText(QString::fromStdString(*text));
            m_workbench.notify(tr("The level is on the clipboard."));
        });
        connect(menu, &QMenu::aboutToShow, copy, [this, copy, kind = format.kind] {
            copy->setVisible(kind.empty() || kind == m_session.document.level()->kind());
        });
    }
}

void Menus::paste() {
    ModeStack& modes = m_workbench.modes();
    const QString text = QGuiApplication::clipboard()->text();
    std::optional<Diagnostic> whyNoMoves;
    if (modes.mode() != Mode::Edit) {
        whyNoMoves = modes.replayTyped(text);
        if (!whyNoMoves)
            return;
    }
    if (modes.editor().selectionActions().beginPaste()) {
        modes.setMode(Mode::Edit);
        return;
    }
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (const QStringList paths = content ? FileCommands::localFilesIn(*content) : QStringList();
        !paths.isEmpty())
        m_files.addPaths(paths);
    // A spreadsheet offers its cells as a picture too, and a browser the address of a picture as text.
    else if (content && content->hasImage() && !text.trimmed().contains(u'\n'))
        m_files.addFromImage(content->imageData().value<QImage>());
    else if (whyNoMoves && isMistypedAttempt(*m_session.document.level(), text.trimmed(), &m_workbench))
        m_workbench.notify(worded(whyNoMoves->message));
    else
        m_files.addFromText(text);
}

} // namespace bw
