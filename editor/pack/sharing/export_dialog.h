#pragma once

#include "editor/base/jobs/latest_job.h"
#include "editor/render/export/export.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace bw {

class ExportForm;

/// Asks what to export or print, and how. It says at once if the level cannot take that form.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Export, Print };

    /// `folders` has the one to propose for each format that is a folder of files.
    ExportDialog(Purpose purpose, ExportRequest request, QWidget* parent,
                 const std::map<ExportFormat, QString>& folders = {});

    /// "Picture (PNG)".
    static QString nameOf(ExportFormat format);
    /// "Level 3 and Level 7 (First bridge)". A long list is cut short.
    static QString namesOf(const std::vector<ExportedLevel>& levels);

Q_SIGNALS:
    void chosen(bw::ExportFormat format, const bw::ExportRequest& request, const QString& folder);

private:
    ExportFormat format() const;
    void review();

    ExportRequest m_request;
    QListWidget* m_formats;
    QLabel* m_about;
    ExportForm* m_form;
    QLabel* m_objection;
    QLabel* m_preview;
    QPushButton* m_proceed = nullptr;
    LatestJob<QImage> m_previewing;
};

} // namespace bw
