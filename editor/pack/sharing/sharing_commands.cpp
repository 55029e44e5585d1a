#include "editor/pack/sharing/sharing_commands.h"

#include "editor/base/jobs/solver_settings.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/document/solve_cache.h"
#include "editor/pack/pack_selection.h"
#include "editor/pack/sharing/export_progress.h"
#include "editor/render/drawing.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QtPrintSupport/QPrintDialog>
#include <QtPrintSupport/QPrinter>

namespace bw {
namespace {

template <class Dialog>
Dialog* opened(Dialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace

SharingCommands::SharingCommands(Document& document, SolveCache& cache, const LiveVerdict& live,
                                 const SolverSettings& settings, QWidget* window)
    : QObject(window),
      m_document(document),
      m_cache(cache),
      m_live(live),
      m_settings(settings),
      m_window(window) {}

void SharingCommands::exportTo(const QString& folder) {
    const auto proposal = [this, folder](ExportFormat format) {
        return QDir(folder).absoluteFilePath(suggestedName(format, {m_document.pack()}));
    };
    std::map<ExportFormat, QString> folders;
    for (const ExportFormat format : {ExportFormat::TiledMaps, ExportFormat::JudgeCases})
        folders[format] = m_chosenFolders.try_emplace(proposal(format), proposal(format)).first->second;
    const auto askWhere = [=, this](ExportFormat format, const ExportRequest& request,
                                    const QString& chosen) {
        const QString suffix = suffixOf(format);
        if (suffix.isEmpty())
            return write(m_chosenFolders[proposal(format)] = QDir::cleanPath(chosen), format, request);
        auto* chooser = new QFileDialog(m_window, ExportDialog::nameOf(format),
                                        QDir(folder).filePath(suggestedName(format, request)),
                                        QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix));
        chooser->setAcceptMode(QFileDialog::AcceptSave);
        chooser->setDefaultSuffix(suffix);
        connect(opened(chooser), &QFileDialog::fileSelected, this,
                [this, format, request](const QString& path) { write(path, format, request); });
    };
    connect(ask(ExportDialog::Purpose::Export, wholePack(), folders), &ExportDialog::chosen, this, askWhere);
}

void SharingCommands::print(ExportRequest what) {
    const auto askWhere = [this](ExportFormat format, const ExportRequest& request) {
        const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
        printer->setDocName(suggestedName(format, request));
        auto* chooser = new QPrintDialog(printer.get(), m_window);
        chooser->setOption(QAbstractPrintDialog::PrintPageRange, false);
        const auto work = [printer](const ExportRequest& given) {
            printer->setFullPage(true);
            return printBooklet(*printer, given);
        };
        connect(opened(chooser), &QDialog::accepted, this, [this, work, request] {
            connect(opened(new ExportProgressDialog(tr("Print"), work, request, m_window)),
                    &ExportProgressDialog::written, this,
                    [this] { Q_EMIT notice(tr("Sent to the printer")); });
        });
    };
    connect(ask(ExportDialog::Purpose::Print, std::move(what)), &ExportDialog::chosen, this, askWhere);
}

ExportRequest SharingCommands::wholePack() const {
    ExportRequest request{m_document.pack(), std::size_t(m_document.currentIndex())};
    for (const LevelPtr& level : request.pack.levels)
        if (const Verdict* verdict = m_cache.find(level))
            request.known[level] = *verdict;
    if (m_live.verdict() && (m_live.verdict()->length || m_live.verdict()->status == Status::Unsolvable))
        request.known[m_document.level()] = *m_live.verdict();
    return request;
}

ExportDialog* SharingCommands::ask(ExportDialog::Purpose purpose, ExportRequest request,
                                   const std::map<ExportFormat, QString>& folders) {
    request.search = m_settings.options();
    request.search.acceptAny = true;
    return opened(new ExportDialog(purpose, std::move(request), m_window, folders));
}

QString SharingCommands::suggestedName(ExportFormat format, const ExportRequest& request) const {
    static const QRegularExpression unfit(R"([\\/:*?"<>|.])");
    QString name = QFileInfo(m_document.origin().path).completeBaseName();
    if (name.isEmpty())
        name = plainLine(request.pack.description.title).remove(unfit).left(60).trimmed();
    if (name.isEmpty())
        name = tr("Untitled");
    if (request.numbers.size() == 1 && request.pack.levels.size() > 1)
        name += QStringLiteral("-%1").arg(*request.numbers.begin());
    if (format == ExportFormat::Outlines)
        name += QStringLiteral("-cut");
    if (format == ExportFormat::Steps)
        name += QStringLiteral("-steps");
    if (suffixOf(format).isEmpty())
        return name +
               (format == ExportFormat::TiledMaps ? QStringLiteral("-maps") : QStringLiteral("-cases"));
    return name + u'.' + suffixOf(format);
}

void SharingCommands::write(const QString& path, ExportFormat format, ExportRequest request) {
    if (format == ExportFormat::Html)
        giveIds(request);
    const QString name = QFileInfo(path).fileName();
    const auto work = [path, format](const ExportRequest& given) { return exportFile(path, format, given); };
    auto* progress = new ExportProgressDialog(tr("Export %1").arg(name), work, std::move(request), m_window);
    progress->setAttribute(Qt::WA_DeleteOnClose);
    progress->show();
    connect(progress, &ExportProgressDialog::written, this,
            [this, name] { Q_EMIT notice(tr("Exported “%1”").arg(name)); });
}

void SharingCommands::giveIds(ExportRequest& request) {
    // The file may have been loaded again while the dialogs were open.
    if (request.pack.levels != m_document.pack().levels)
        return;
    for (const ExportedLevel& exported : chosenLevels(ExportFormat::Html, request)) {
        if (exported.isUnplayable || !exported.level->annotations.id.empty())
            continue;
        const std::shared_ptr<Level> named = exported.level->clone();
        named->annotations.id = newLevelId();
        request.pack.levels[exported.index] = named;
        if (const auto known = request.known.find(exported.level); known != request.known.end())
            m_cache.remember(named, request.known[named] = known->second, true);
    }
    if (request.pack.levels != m_document.pack().levels)
        m_document.splice(0, m_document.levelCount(), request.pack.levels, m_document.currentIndex(),
                          tr("Give Levels IDs"));
}

} // namespace bw
