#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace bw {

/// Keeps a copy of unsaved work in a file of its own. A lock beside the file tells a running studio's copy
/// from one that a crash left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Work that no running studio holds. While this exists, no other studio is offered it.
    struct Orphan {
        QString path;
        std::shared_ptr<QLockFile> lock;
        QDateTime written;
        Pack pack;
        Document::Origin origin;
    };

    Recovery(Document& document, QString folder, QObject* parent = nullptr);

    /// Newest first.
    std::vector<Orphan> findOrphans() const;
    /// Makes it the document, unsaved.
    void restore(const Orphan& orphan);
    /// Removes this studio's copy: the work is saved, or the user has let it go.
    void discard();

Q_SIGNALS:
    void failed(const QString& why);

private:
    void followDocument();
    void write();

    Document& m_document;
    QString m_folder;
    QString m_path; ///< Empty while there is no copy.
    std::shared_ptr<QLockFile> m_lock;
    QTimer m_timer;
    bool m_failing = false;
    LatestJob<std::optional<Diagnostic>> m_writer;
};

} // namespace bw
