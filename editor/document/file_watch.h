#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace bw {

class Document;

/// Tells when the document's file may have been written, replaced or removed, once the writer has paused.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document, QObject* parent = nullptr);

    /// Tells again in a moment.
    void postpone() { m_pause.start(); }

Q_SIGNALS:
    void touched();

private:
    void watch();

    Document& m_document;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

/// Empty if there is no such plain file. Times and sizes would miss a quick edit of one character.
QByteArray digestOfFile(const QString& path);

} // namespace bw
