#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/render/export/export.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QProgressBar;

namespace bw {

/// Runs one export in the background, with progress and Cancel. It closes by itself if all went well, and
/// otherwise stays to say why. Destroying it, as with its window, cancels the export and leaves no file.
class ExportProgressDialog : public QDialog {
    Q_OBJECT

public:
    using Work = std::function<ExportResult(const ExportRequest&)>;

    ExportProgressDialog(const QString& title, Work work, ExportRequest request, QWidget* parent);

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
