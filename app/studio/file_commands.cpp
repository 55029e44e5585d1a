#include "app/studio/file_commands.h"

#include "app/studio/dialogs.h"
#include "app/studio/preferences.h"
#include "core/io/saving.h"
#include "core/io/wording.h"
#include "editor/document/document.h"
#include "editor/pack/import/picture_dialog.h"
#include "editor/pack/import/reading_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace bw {
namespace {

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

FileCommands::FileCommands(Document& document, Preferences& preferences, QWidget* window)
    : m_document(document), m_preferences(preferences), m_window(window), m_watch(document) {
    connect(&m_watch, &FileWatch::touched, this, &FileCommands::followFile);
}

QString FileCommands::documentName() const {
    if (const Document::Origin& origin = m_document.origin(); !origin.path.isEmpty())
        return origin.isOwnFile ? nameOfFile(origin.path) : tr("%1 (imported)").arg(nameOfFile(origin.path));
    const QString title = QString::fromStdString(m_document.pack().description.title).left(80).simplified();
    return title.isEmpty() ? tr("Untitled") : title;
}

void FileCommands::followFile() {
    // A dialog may be at work on the pack as it stands.
    if (QApplication::activeModalWidget())
        return m_watch.postpone();
    const Document::Origin origin = m_document.origin();
    const QByteArray digest = digestOfFile(origin.path);
    const QString name = nameOfFile(origin.path);
    if (digest == origin.digest) {
        if (m_document.isFileLost())
            Q_EMIT remarked({});
        m_document.setFileLost(false);
    } else if (!QFileInfo::exists(origin.path)) {
        m_document.setFileLost(true);
        Q_EMIT remarked({tr("“%1” is no longer on disk. Save the pack to keep it.").arg(name)});
    } else if (m_document.hasUnsavedEdits() || !origin.isOwnFile) {
        m_document.setFileLost(origin.isOwnFile);
        Q_EMIT remarked({tr("“%1” has changed on disk.").arg(name)});
    } else if (Result<LoadedPack> loaded = loadPack(origin.path, levelFileFormat)) {
        m_document.reload(std::move(loaded->pack), {origin.path, true, digest}, tr("Reload"));
        Q_EMIT notice(tr("Reloaded “%1”, which changed on disk").arg(name));
        remarkOn(*loaded, origin.path);
    } else {
        m_document.setFileLost(true);
        Q_EMIT remarked({tr("“%1” has changed on disk.").arg(name), worded(loaded.failure(), name)});
    }
}

bool FileCommands::mayDropChanges() {
    // The watch is a moment late, and blind on some network drives.
    const Document::Origin& origin = m_document.origin();
    const bool isGone = !origin.digest.isEmpty() && !QFileInfo::exists(origin.path);
    if (!isGone && !m_document.isModified())
        return true;
    PlainMessage question(
        m_window, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(documentName()),
        isGone ? tr("Its file is no longer on disk, so the whole pack will be lost if you do not.")
               : tr("They will be lost if you do not."),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::startWith(Pack pack) {
    if (!mayDropChanges())
        return false;
    m_document.reset(std::move(pack), {});
    return true;
}

void FileCommands::open() {
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), folder());
    if (!path.isEmpty())
        openPath(path);
}

void FileCommands::openPaths(const QStringList& paths) {
    if (!paths.isEmpty() && openPath(QFileInfo(paths.first()).absoluteFilePath()))
        addPaths(paths.mid(1));
}

bool FileCommands::openPath(const QString& path) {
    if (takePictureFile(path, true))
        return true;
    // Saving may change the very file, so the question comes before the reading.
    if (!mayDropChanges())
        return false;
    const QByteArray digest = digestOfFile(path);
    std::optional<LoadedPack> loaded = readFile(path);
    if (!loaded)
        return false;
    m_document.reset(std::move(loaded->pack), {path, loaded->format == levelFileFormat, digest});
    if (m_import)
        m_import->wasOpened = true;
    m_preferences.addRecentFile(path);
    Q_EMIT opened();
    remarkOn(*loaded, path);
    return true;
}

void FileCommands::addFromFiles() {
    addPaths(QFileDialog::getOpenFileNames(m_window, tr("Add Levels from Files"), folder()));
}

void FileCommands::addFromText(const QString& text) {
    if (text.isEmpty())
        Q_EMIT notice(tr("There is nothing to paste."));
    else
        add(read(text.toStdString(), {}), {});
}

bool FileCommands::canReadImportAgain() const {
    return m_import && m_import->revision == m_document.revision();
}

void FileCommands::readImportAgain() {
    std::optional<Readings> readings =
        canReadImportAgain() ? readPatiently(m_import->bytes, m_window) : std::nullopt;
    std::optional<LoadedPack> loaded =
        readings ? ReadingDialog::ask(m_import->bytes, std::move(*readings), m_window) : std::nullopt;
    if (!loaded)
        return;
    if (m_import->wasOpened) {
        m_document.reset(std::move(loaded->pack), m_document.origin());
        remarkOn(*loaded, m_import->path);
    } else {
        m_document.history().undo();
        add(std::move(loaded), m_import->path);
    }
}

QStringList FileCommands::localFilesIn(const QMimeData& content) {
    QStringList paths;
    for (const QUrl& url : content.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

void FileCommands::addPaths(const QStringList& paths) {
    for (const QString& path : paths)
        if (!takePictureFile(path, false))
            add(readFile(path), path);
}

bool FileCommands::takePictureFile(const QString& path, bool replacesPack) {
    if (QFile file(path); !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly) ||
                          !picture::isPicture(file.read(4).toStdString()))
        return false;
    const auto load = [path] {
        const Result<std::string> bytes = loadBytes(path);
        return bytes ? picture::decodePicture(*bytes) : bytes.failure();
    };
    takePicture(picture::PictureDialog::ask(load, m_window), replacesPack);
    return true;
}

void FileCommands::addFromImage(const QImage& image) {
    takePicture(picture::PictureDialog::ask([image] { return picture::pictureOf(image); }, m_window), false);
}

void FileCommands::takePicture(const std::optional<picture::PictureChoice>& choice, bool replacesPack) {
    if (!choice)
        return;
    Pack alone;
    alone.levels = {choice->level};
    // Rather than lose the corrections, the level joins a pack that the user will not leave.
    if (choice->level && replacesPack && startWith(std::move(alone)))
        m_document.markUnsaved();
    else if (choice->level)
        m_document.insertLevels({choice->level}, tr("Add Level"));
    Q_EMIT pictureTaken(choice->backdrop, choice->level != nullptr);
}

void FileCommands::add(std::optional<LoadedPack> loaded, const QString& path) {
    if (!loaded)
        return;
    const std::size_t count = loaded->pack.levels.size();
    m_document.insertLevels(std::move(loaded->pack.levels), tr("Add Levels"));
    Q_EMIT notice(tr("Levels added to the pack: %1").arg(count));
    remarkOn(*loaded, path);
}

std::optional<LoadedPack> FileCommands::readFile(const QString& path) {
    return read(loadBytes(path), path);
}

std::optional<LoadedPack> FileCommands::read(Result<std::string> text, const QString& path) {
    m_import.reset();
    const auto bytes = text ? std::make_shared<const std::string>(std::move(*text)) : nullptr;
    std::optional<Readings> readings =
        bytes ? readPatiently(bytes, m_window) : Readings{{{}, text.failure()}};
    if (!readings)
        return std::nullopt;
    Result<LoadedPack>& asTold = readings->asTold.loaded;
    const bool asks = ReadingDialog::isNeededFor(*readings);
    if (!asTold && !asks) {
        PlainMessage message(m_window, QMessageBox::Critical,
                             path.isEmpty() ? tr("The text could not be read as a level.")
                                            : tr("“%1” could not be opened.").arg(nameOfFile(path)),
                             worded(asTold.failure(), nameOfFile(path)));
        const QPushButton* retry =
            bytes ? message.addButton(tr("&Read As…"), QMessageBox::ActionRole) : nullptr;
        message.setEscapeButton(QMessageBox::Ok);
        message.setDefaultButton(QMessageBox::Ok);
        message.exec();
        if (!retry || message.clickedButton() != retry)
            return std::nullopt;
    }
    std::optional<LoadedPack> loaded =
        !asTold || asks ? ReadingDialog::ask(bytes, std::move(*readings), m_window) : std::move(*asTold);
    if (loaded && loaded->format != levelFileFormat)
        m_import = {bytes, path};
    return loaded;
}

void FileCommands::remarkOn(const LoadedPack& loaded, const QString& path) {
    QStringList remarks;
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        remarks.append(worded(diagnostic, nameOfFile(path)));
    QStringList assumptions;
    for (const Message& assumption : loaded.assumptions)
        assumptions.append(worded(assumption));
    if (!assumptions.isEmpty())
        remarks << sentences(assumptions) << tr("If that is not so, choose Edit ▸ Read Import Another Way.");
    if (m_import && loaded.format != levelFileFormat)
        m_import->revision = m_document.revision();
    Q_EMIT remarked(remarks);
}

bool FileCommands::save() {
    const Document::Origin origin = m_document.origin();
    if (!origin.isOwnFile)
        return saveAs();
    if (!QFileInfo::exists(origin.path) || digestOfFile(origin.path) == origin.digest)
        return writeTo(origin.path);

    PlainMessage question(
        m_window, QMessageBox::Warning, tr("“%1” has changed on disk.").arg(documentName()),
        tr("Another program wrote to it after it was opened here. Overwriting it loses those changes."),
        QMessageBox::Cancel);
    QPushButton* elsewhere = question.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite = question.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    question.setDefaultButton(elsewhere);
    question.exec();
    return question.clickedButton() == overwrite ? writeTo(origin.path)
                                                 : question.clickedButton() == elsewhere && saveAs();
}

bool FileCommands::saveAs() {
    QFileDialog dialog(m_window, tr("Save As"), suggestedPath(), tr("Blockwright levels (*.json)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("json");
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const QString path = dialog.selectedFiles().constFirst();
    const Document::Origin& origin = m_document.origin();
    if (origin.isOwnFile || !QFileInfo::exists(path) || QFileInfo(path) != QFileInfo(origin.path))
        return writeTo(path);
    PlainMessage(m_window, QMessageBox::Warning,
                 tr("“%1” is in another format, and is left as it is.").arg(nameOfFile(path)),
                 tr("Save the pack under another name."))
        .exec();
    return false;
}

bool FileCommands::writeTo(const QString& path) {
    if (const std::optional<Diagnostic> failure = savePack(path, m_document.pack())) {
        PlainMessage(m_window, QMessageBox::Critical,
                     tr("The pack was not saved. Any file of that name is as it was."),
                     worded(*failure, QDir::toNativeSeparators(path)))
            .exec();
        return false;
    }
    if (m_document.isFileLost())
        Q_EMIT remarked({});
    m_document.markSaved({path, true, digestOfFile(path)});
    m_preferences.addRecentFile(path);
    Q_EMIT notice(tr("Saved “%1”").arg(nameOfFile(path)));
    return true;
}

QString FileCommands::folder() const {
    const QString path = m_document.origin().path;
    const QString known = path.isEmpty() ? m_preferences.recentFiles().value(0) : path;
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

QString FileCommands::suggestedPath() const {
    const Document::Origin& origin = m_document.origin();
    if (origin.isOwnFile)
        return origin.path;
    const QString stem = origin.path.isEmpty() ? tr("levels") : QFileInfo(origin.path).completeBaseName();
    QString path = QDir(folder()).filePath(stem + ".json");
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = QDir(folder()).filePath(stem + '-' + QString::number(number) + ".json");
    return path;
}

} // namespace bw
