#include "editor/document/file_watch.h"

#include "core/io/text_input.h"
#include "editor/document/document.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace bw {

FileWatch::FileWatch(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&document, &Document::fileStateChanged, this, &FileWatch::watch);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &FileWatch::postpone);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::postpone);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        watch();
        Q_EMIT touched();
    });
}

void FileWatch::watch() {
    // A watch ends with its file, which most editors replace to save it. Only its folder can tell of its
    // return.
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (const QString& path = m_document.origin().path; !path.isEmpty() && !m_watcher.addPath(path))
        m_watcher.addPath(QFileInfo(path).absolutePath());
}

QByteArray digestOfFile(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha1);
    const bool readable = QFileInfo(path).isFile() && file.size() <= qint64(maxFileBytes) &&
                          file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return readable ? hash.result() : QByteArray();
}

} // namespace bw
