#include "app/studio/file_commands.h"

#include "app/studio/dialogs.h"
#include "app/studio/preferences.h"
#include "core/io/text_input.h"
#include "core/io/wording.h"
#include "editor/document/document.h"

#include <QCryptographicHash>
#include <QFileDialog>
#include <QInputDialog>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

namespace bw {
namespace {

/// Empty if there is no such plain file. Times and sizes would miss a quick edit of one character.
QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool readable = QFileInfo(path).isFile() && file.size() <= qint64(maxFileBytes) &&
                          file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return readable ? hash.result() : QByteArray();
}

QString nameOfFile(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

FileCommands::FileCommands(Document& document, Preferences& preferences, QWidget* window)
    : m_document(document), m_preferences(preferences), m_window(window) {}

QString FileCommands::documentName() const {
    if (const Document::Origin& origin = m_document.origin(); !origin.path.isEmpty())
        return origin.isOwnFile ? nameOfFile(origin.path) : tr("%1 (imported)").arg(nameOfFile(origin.path));
    const QString title = QString::fromStdString(m_document.pack().description.title).left(80).simplified();
    return title.isEmpty() ? tr("Untitled") : title;
}

bool FileCommands::mayDropChanges() {
    if (!m_document.isModified())
        return true;
    PlainMessage question(m_window, QMessageBox::Warning, tr("Save the changes to “%1”?").arg(documentName()),
                          tr("They will be lost if you do not."),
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
    // Saving may change the very file, so the question comes before the reading.
    if (!mayDropChanges())
        return false;
    const QByteArray digest = digestOfFile(path);
    std::optional<LoadedPack> loaded = readFile(path);
    if (!loaded)
        return false;
    m_document.reset(std::move(loaded->pack), {path, loaded->format == levelFileFormat, digest});
    m_preferences.addRecentFile(path);
    Q_EMIT opened();
    remarkOn(loaded->diagnostics, path);
    return true;
}

void FileCommands::addFromFiles() {
    addPaths(QFileDialog::getOpenFileNames(m_window, tr("Add Levels from Files"), folder()));
}

void FileCommands::addFromText(const QString& text) {
    if (text.isEmpty())
        Q_EMIT notice(tr("There is nothing to paste."));
    else
        add(read([&](std::string_view format) { return readPack(text.toStdString(), format); }, {}), {});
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
        add(readFile(path), path);
}

void FileCommands::add(std::optional<LoadedPack> loaded, const QString& path) {
    if (!loaded)
        return;
    const std::size_t count = loaded->pack.levels.size();
    m_document.insertLevels(std::move(loaded->pack.levels), tr("Add Levels"));
    Q_EMIT notice(tr("Levels added to the pack: %1").arg(count));
    remarkOn(loaded->diagnostics, path);
}

std::optional<LoadedPack> FileCommands::readFile(const QString& path) {
    return read([&](std::string_view format) { return loadPack(path, format); }, path);
}

std::optional<LoadedPack> FileCommands::read(const Reader& reader, const QString& path) {
    const std::vector<FormatInfo> formats = knownFormats();
    QStringList names;
    for (const FormatInfo& format : formats)
        names.append(worded(format.name));

    for (std::string_view format;;) {
        Result<LoadedPack> loaded = reader(format);
        if (loaded)
            return std::move(*loaded);
        PlainMessage message(m_window, QMessageBox::Critical,
                             path.isEmpty() ? tr("The text could not be read as a level.")
                                            : tr("“%1” could not be opened.").arg(nameOfFile(path)),
                             worded(loaded.failure(), nameOfFile(path)));
        const bool hasContent = path.isEmpty() || QFileInfo(path).isReadable();
        const QPushButton* retry =
            hasContent ? message.addButton(tr("&Read As…"), QMessageBox::ActionRole) : nullptr;
        message.setEscapeButton(QMessageBox::Ok);
        message.setDefaultButton(QMessageBox::Ok);
        message.exec();
        if (!retry || message.clickedButton() != retry)
            return std::nullopt;
        bool chosen = false;
        const QString name =
            QInputDialog::getItem(m_window, tr("Read As"), tr("Format"), names, 0, false, &chosen);
        if (!chosen)
            return std::nullopt;
        format = formats[std::size_t(names.indexOf(name))].key;
    }
}

void FileCommands::remarkOn(const Diagnostics& diagnostics, const QString& path) {
    QStringList remarks;
    for (const Diagnostic& diagnostic : diagnostics)
        remarks.append(worded(diagnostic, nameOfFile(path)));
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
