#include "editor/export/export.h"

#include "core/io/pack_file.h"
#include "core/search/solver.h"
#include "editor/export/animation.h"
#include "editor/export/booklet.h"
#include "editor/export/still.h"

namespace bw {
namespace {

/// Where the search hits a limit, a sound solution stored in the level will do.
Verdict solveForExport(const Level& level, const SearchOptions& options) {
    Verdict verdict = solve(level, options);
    const std::optional<Solution>& stored = level.annotations.solution;
    if (verdict.status == Status::Limit && stored && !faultInSolution(level, stored->moves, stored->metric)) {
        verdict.status = Status::Solved;
        verdict.moves = level.regrouped(stored->moves, verdict.metric);
        verdict.length = Length(verdict.moves.size());
    }
    return verdict;
}

QByteArray animationBytes(const ExportRequest& request, ExportResult& result) {
    const LevelPtr& level = request.pack.levels[request.level];
    if (request.moves && !firstBlocker(level->validate()))
        return animatedGif(Timeline(level, *request.moves), request);
    if (!request.proceed({ExportProgress::Stage::Solving, 0, 1}))
        return {};
    const Verdict& verdict = result.verdicts.emplace_back(solveForExport(*level, request.search));
    if (verdict.status == Status::Invalid)
        result.failure = verdict.reason;
    else if (verdict.status != Status::Limit)
        return animatedGif(Timeline(level, verdict.moves), request);
    return {};
}

QByteArray bookletBytes(const ExportRequest& request, ExportResult& result) {
    for (const LevelPtr& level : request.pack.levels) {
        if (!request.proceed(
                {ExportProgress::Stage::Solving, result.verdicts.size(), request.pack.levels.size()}))
            return {};
        result.verdicts.push_back(solveForExport(*level, request.search));
    }
    return bookletPdf(request, result.verdicts);
}

QByteArray bytesOf(ExportFormat format, const ExportRequest& request, ExportResult& result) {
    switch (format) {
    case ExportFormat::Png:
        return stillPng(request.pack.levels[request.level]);
    case ExportFormat::Svg:
        return stillSvg(request.pack.levels[request.level]);
    case ExportFormat::Gif:
        return animationBytes(request, result);
    case ExportFormat::Pdf:
        return bookletBytes(request, result);
    }
    return {};
}

} // namespace

QString suffixOf(ExportFormat format) {
    constexpr std::array suffixes{"png", "svg", "gif", "pdf"};
    return QLatin1String(suffixes[std::size_t(format)]);
}

std::optional<ExportFormat> exportFormatOf(const QString& path) {
    for (const ExportFormat format : allExportFormats)
        if (path.endsWith(u'.' + suffixOf(format), Qt::CaseInsensitive))
            return format;
    return std::nullopt;
}

bool ExportRequest::proceed(ExportProgress progress) const {
    if (onProgress)
        onProgress(progress);
    return !search.cancel.isCancelled();
}

ExportResult exportFile(const QString& path, ExportFormat format, const ExportRequest& request) {
    ExportResult result;
    const QByteArray bytes = bytesOf(format, request, result);
    if (bytes.isEmpty() || request.search.cancel.isCancelled())
        return result;
    result.failure = saveFile(path, {bytes.constData(), std::size_t(bytes.size())});
    result.written = !result.failure;
    return result;
}

} // namespace bw
