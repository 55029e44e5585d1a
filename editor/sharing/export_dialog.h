#pragma once

#include "editor/export/export.h"
#include "editor/jobs/latest_job.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QProgressBar;

namespace bw {

/// Runs one export in the background, with progress and Cancel. It closes by itself if all went well, and
/// otherwise stays to say why. Destroying it, as with its window, cancels the export and leaves no file.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(const QString& path, ExportFormat format, ExportRequest request, QWidget* parent);

    /// For a menu: "Picture (PNG)".
    static QString nameOf(ExportFormat format);

    /// Asks where to save, beginning in `folder`, and then exports. Returns at once. `onWritten` is given the
    /// path, unless `window` has gone by then.
    static void ask(QWidget* window, ExportFormat format, ExportRequest request, const QString& folder,
                    std::function<void(const QString&)> onWritten = {});

    void reject() override;

Q_SIGNALS:
    void written();

private:
    void showProgress(ExportProgress progress);
    void showResult(const ExportResult& result);
    void stayToSay(const QString& text);

    QLabel* m_status;
    QProgressBar* m_progress;
    QDialogButtonBox* m_buttons;
    LatestJob<ExportResult, ExportProgress> m_job;
};

} // namespace bw
