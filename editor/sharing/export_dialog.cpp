#include "editor/sharing/export_dialog.h"

#include "core/io/wording.h"
#include "editor/painting/drawing.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace bw {
namespace {

QString suggestedName(ExportFormat format, const ExportRequest& request) {
    const Description& about = format == ExportFormat::Pdf
                                   ? request.pack.description
                                   : request.pack.levels[request.level]->annotations.description;
    const QString name =
        plainLine(about.title).remove(QRegularExpression(R"([\\/:*?"<>|.])")).left(60).trimmed();
    return (name.isEmpty() ? ExportDialog::tr("Untitled") : name) + u'.' + suffixOf(format);
}

} // namespace

ExportDialog::ExportDialog(const QString& path, ExportFormat format, ExportRequest request, QWidget* parent)
    : QDialog(parent),
      m_status(new QLabel),
      m_progress(new QProgressBar),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setObjectName(QStringLiteral("exportDialog"));
    setWindowTitle(tr("Export %1").arg(QFileInfo(path).fileName()));
    m_status->setObjectName(QStringLiteral("exportStatus"));
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setMinimumWidth(fontMetrics().height() * 22);
    m_progress->setAccessibleName(tr("Progress"));
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_buttons);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &ExportDialog::reject);
    showProgress({ExportProgress::Stage::Painting});

    m_job.onPartial = [this](ExportProgress progress) { showProgress(progress); };
    m_job.onFinished = [this](const ExportResult& result) { showResult(result); };
    m_job.onOutOfMemory = [this] { stayToSay(tr("There is not enough memory. Nothing was written.")); };
    m_job.start([path, format, request = std::move(request)](const auto& context) mutable {
        request.search.cancel = context.cancel;
        request.onProgress = context.report;
        return exportFile(path, format, request);
    });
}

QString ExportDialog::nameOf(ExportFormat format) {
    const std::array names{tr("Picture (PNG)"), tr("Drawing (SVG)"), tr("Animated solution (GIF)"),
                           tr("Booklet of the pack (PDF)")};
    return names[std::size_t(format)];
}

void ExportDialog::ask(QWidget* window, ExportFormat format, ExportRequest request, const QString& folder,
                       std::function<void(const QString&)> onWritten) {
    auto* chooser =
        new QFileDialog(window, tr("Export"), QDir(folder).filePath(suggestedName(format, request)),
                        QStringLiteral("%1 (*.%2)").arg(suffixOf(format).toUpper(), suffixOf(format)));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    chooser->setDefaultSuffix(suffixOf(format));
    connect(chooser, &QFileDialog::fileSelected, window,
            [window, format, request = std::move(request),
             onWritten = std::move(onWritten)](const QString& path) {
                auto* dialog = new ExportDialog(path, format, request, window);
                dialog->setAttribute(Qt::WA_DeleteOnClose);
                if (onWritten)
                    connect(dialog, &ExportDialog::written, window, [onWritten, path] { onWritten(path); });
                dialog->show();
            });
    chooser->open();
}

void ExportDialog::reject() {
    m_job.cancel();
    QDialog::reject();
}

void ExportDialog::showProgress(ExportProgress progress) {
    const bool solving = progress.stage == ExportProgress::Stage::Solving;
    m_status->setText(solving ? tr("Solving level %1 of %2…").arg(progress.done + 1).arg(progress.total)
                              : tr("Drawing…"));
    m_progress->setRange(0, progress.total > 1 ? int(progress.total) : 0);
    m_progress->setValue(int(progress.done));
}

void ExportDialog::showResult(const ExportResult& result) {
    if (result.failure)
        return stayToSay(tr("Nothing was written. %1").arg(worded(result.failure->message)));
    if (!result.written)
        return stayToSay(tr("No solution was found within the solver's limits, so nothing was written."));
    Q_EMIT written();
    const auto unsolved =
        std::ranges::count_if(result.verdicts, [](const Verdict& verdict) { return !verdict.length; });
    if (unsolved > 0)
        return stayToSay(tr("The file is written. Levels for which it shows no solution: %1.").arg(unsolved));
    accept();
}

void ExportDialog::stayToSay(const QString& text) {
    m_status->setText(text);
    m_progress->hide();
    m_buttons->setStandardButtons(QDialogButtonBox::Close);
    adjustSize();
}

} // namespace bw
