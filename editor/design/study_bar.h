#pragma once

#include "core/analysis/study.h"
#include "editor/base/jobs/latest_job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace bw {

/// Runs one study at a time in the background. It shows a line of status, with progress and Cancel while
/// the study runs, and hides when it has nothing to say.
class StudyBar : public QWidget {
    Q_OBJECT

public:
    /// Runs a call on the UI thread, unless other work has been started or the work abandoned since.
    using Post = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const Study& study, const Post& post)>;

    explicit StudyBar(QWidget* parent = nullptr);

    /// After Cancel the work still posts what it has. It must capture its input by value.
    void start(SearchOptions options, const QString& status, Work work);
    /// Stops the work and drops whatever it posts.
    void abandon();
    /// Makes the work wait where it is, or go on from there.
    void setHeld(bool isHeld, const QString& status);
    /// False while it is held.
    bool isRunning() const { return m_job.isRunning() && !m_isHeld; }

    /// What the Cancel button does. At first, it stops the work.
    std::function<void()> onCancel = [this] { m_job.stop(); };

    void setStatus(const QString& status);
    /// "Stopped at the time limit." and the like.
    static QString stopText(StopCause cause);

private:
    void refresh();

    QLabel* m_status;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    bool m_isHeld = false;
    QTimer m_patience; ///< Work that is over in a moment shows no progress.
    LatestJob<bool, std::function<void()>> m_job;
};

/// A plain label that wraps.
QLabel* makeParagraph(const char* name = "");

} // namespace bw
