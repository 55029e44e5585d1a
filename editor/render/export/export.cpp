#include "editor/render/export/export.h"

#include "core/io/judge_cases.h"
#include "core/io/saving.h"
#include "core/search/solver.h"
#include "editor/render/export/animation.h"
#include "editor/render/export/booklet.h"
#include "editor/render/export/family_export.h"
#include "editor/render/export/page.h"
#include "editor/render/export/solvability.h"
#include "editor/render/export/steps_picture.h"
#include "editor/render/export/still.h"
#include "editor/render/export/tiled_maps.h"

#include <QDir>

namespace bw {
namespace {

/// Where the search ends without a proof, a sound solution stored in the level will do.
Verdict verdictFor(const LevelPtr& level, ExportFormat format, const ExportRequest& request) {
    const auto known = request.known.find(level);
    const bool isKnown =
        known != request.known.end() && (known->second.status == Status::Unsolvable ||
                                         known->second.length == Length(known->second.moves.size()));
    const auto search = format == ExportFormat::Pdf ? solveKeepingBest : solve;
    Verdict verdict = isKnown ? known->second : search(*level, request.search);
    const StoredSolution& stored = level->annotations.solution;
    const bool isOpen =
        verdict.status == Status::Limit || (verdict.status == Status::Solved && !verdict.optimal);
    if (!isOpen || !stored || faultInSolution(*level, stored->moves, stored->metric))
        return verdict;
    Moves moves = level->regrouped(stored->moves, verdict.metric);
    if (faultInSolution(*level, moves, verdict.metric))
        return verdict;
    if (verdict.moves.empty() || moves.size() < verdict.moves.size())
        verdict.moves = std::move(moves);
    verdict.status = Status::Solved;
    verdict.length = Length(verdict.moves.size());
    return verdict;
}

/// Chooses the levels, and solves them if the format shows their solutions. False if that is the end.
bool prepare(ExportFormat format, const ExportRequest& request, ExportResult& result) {
    result.failure = obstacleToExport(format, request);
    if (result.failure)
        return false;
    result.levels = chosenLevels(format, request);
    const bool pageHasSolutions = request.options.solutions.value_or(Solutions::None) != Solutions::None;
    if (format == ExportFormat::TiledMaps || (format == ExportFormat::Html && !pageHasSolutions))
        return warnOfUnsolvable(result.levels, request);
    if (format != ExportFormat::Pdf && format != ExportFormat::Gif && format != ExportFormat::Steps &&
        format != ExportFormat::Html)
        return true;
    for (std::size_t done = 0; ExportedLevel & exported : result.levels) {
        if (!request.proceed({ExportProgress::Stage::Solving, done++, result.levels.size()}))
            return false;
        exported.verdict = verdictFor(exported.level, format, request);
        exported.level = countedIn(exported.level, exported.verdict->metric);
    }
    if (const std::size_t steps = result.levels.front().verdict->moves.size();
        format == ExportFormat::Steps && steps > mostPicturedSteps)
        result.failure =
            error(phrase("too-many-steps",
                         "The solution has %1 moves, and one picture holds %2. A booklet holds more.")
                      .with(steps, mostPicturedSteps));
    return !result.failure;
}

/// Empty if it is cancelled, or an animation has no solution to show.
QByteArray bytesOf(ExportFormat format, const ExportRequest& request,
                   const std::vector<ExportedLevel>& levels) {
    const LevelPtr& level = levels.front().level;
    const std::optional<Verdict>& verdict = levels.front().verdict;
    switch (format) {
    case ExportFormat::Html:
        return playablePage(request, levels);
    case ExportFormat::Pdf:
        return bookletPdf(request, levels);
    case ExportFormat::Png:
        return stillPng(level, request.options.longestSide);
    case ExportFormat::Svg:
        return stillSvg(level, request.options.longestSide);
    case ExportFormat::Steps:
        return verdict->status == Status::Limit ? QByteArray() : stepsPicture(levels.front(), request);
    case ExportFormat::Gif:
        return verdict->status == Status::Limit ? QByteArray()
                                                : animatedGif(Timeline(level, verdict->moves), request);
    default:
        break;
    }
    const Toy toy = familyExportFor(level->kind()).toy(*level, request.options.toy);
    return format == ExportFormat::Stl ? toyStl(toy) : toyOutlines(toy);
}

Pack packOf(const std::vector<ExportedLevel>& levels) {
    Pack pack;
    std::ranges::transform(levels, std::back_inserter(pack.levels), &ExportedLevel::level);
    return pack;
}

/// Nothing is made until every answer is proven.
std::optional<Diagnostic> writeJudgeCases(const QDir& folder, const ExportRequest& request,
                                          const std::vector<ExportedLevel>& levels) {
    request.proceed({ExportProgress::Stage::Solving, 0, 1});
    const Result<JudgeCases> cases = judgeCases(packOf(levels), request.search);
    if (!cases)
        return cases.failure();
    folder.mkpath(QStringLiteral("."));
    const std::optional<Diagnostic> failure =
        saveFile(folder.filePath("cases.in"), cases->input, OldFile::BackUp);
    return failure ? failure : saveFile(folder.filePath("cases.out"), cases->answers, OldFile::BackUp);
}

void writeTiledMaps(const QString& path, const ExportRequest& request, ExportResult& result) {
    MapFolder folder{path, {}, request.numbers.empty(), request.options.mapForm};
    for (const ExportedLevel& exported : result.levels)
        folder.levels[exported.number] = exported.level;
    if (const Result<QStringList> leftOver = saveTiledFolder(folder))
        result.leftOver = *leftOver;
    else
        result.failure = leftOver.failure();
}

} // namespace

QString suffixOf(ExportFormat format) {
    constexpr std::array suffixes{"html", "pdf", "png", "svg", "gif", "png", "stl", "svg", "", ""};
    return QLatin1String(suffixes[std::size_t(format)]);
}

std::optional<ExportFormat> exportFormatOf(const QString& path) {
    using enum ExportFormat;
    for (const ExportFormat format : {Html, Pdf, Png, Svg, Gif, Stl})
        if (path.endsWith(u'.' + suffixOf(format), Qt::CaseInsensitive))
            return format;
    return std::nullopt;
}

bool holdsPack(ExportFormat format) {
    return format == ExportFormat::Html || format == ExportFormat::Pdf || suffixOf(format).isEmpty();
}

bool ExportRequest::proceed(ExportProgress progress) const {
    if (onProgress)
        onProgress(progress);
    return !search.cancel.isCancelled();
}

std::vector<ExportedLevel> chosenLevels(ExportFormat format, const ExportRequest& request) {
    std::vector<ExportedLevel> levels;
    int number = 0;
    for (std::size_t index = 0; index < request.pack.levels.size(); ++index) {
        const LevelPtr& level = request.pack.levels[index];
        if (level->annotations.isDraft)
            continue;
        ++number;
        if (holdsPack(format) ? request.numbers.empty() || request.numbers.contains(number)
                              : index == request.level)
            levels.push_back({level, index, number, holdsPack(format) && firstBlocker(level->validate())});
    }
    return levels;
}

std::optional<Diagnostic> obstacleToExport(ExportFormat format, const ExportRequest& request) {
    using enum ExportFormat;
    const std::vector<ExportedLevel> levels = chosenLevels(format, request);
    if (levels.empty())
        return error(phrase("only-drafts", "Drafts are left out of exports, and no other level is chosen."));
    const Level& first = *levels.front().level;
    if (format == Gif || format == Steps ||
        (format == Html && std::ranges::all_of(levels, &ExportedLevel::isUnplayable)))
        if (const Diagnostics problems = first.validate(); firstBlocker(problems))
            return *firstBlocker(problems);
    if (format == JudgeCases)
        if (const Result<std::string> input = judgeInput(packOf(levels)); !input)
            return input.failure();
    if (format != Stl && format != Outlines)
        return std::nullopt;
    const auto [cell, clearance] = request.options.toy;
    if (cell < ToySize::leastCell || cell > ToySize::mostCell || clearance < ToySize::leastClearance ||
        clearance > cell / 5)
        return error(
            phrase("toy-size",
                   "A cell must be 5 to 200 mm, and the clearance from 0.01 mm to a fifth of the cell."));
    return familyExportFor(first.kind()).obstacleToMaking(first);
}

ExportResult exportFile(const QString& path, ExportFormat format, const ExportRequest& request) {
    const bool isFolder = suffixOf(format).isEmpty();
    ExportResult result{false, isFolder ? std::nullopt : obstacleToSaving(path)};
    if (result.failure || !prepare(format, request, result))
        return result;
    if (format == ExportFormat::TiledMaps) {
        writeTiledMaps(path, request, result);
    } else if (format == ExportFormat::JudgeCases) {
        result.failure = writeJudgeCases(path, request, result.levels);
    } else {
        const QByteArray bytes = bytesOf(format, request, result.levels);
        if (bytes.isEmpty() || request.search.cancel.isCancelled())
            return result;
        result.failure = saveFile(path, {bytes.constData(), std::size_t(bytes.size())});
    }
    result.written = !result.failure;
    return result;
}

QImage previewBooklet(ExportRequest request, int height) {
    constexpr std::size_t mostOnAPage = 6;
    std::vector<ExportedLevel> levels = chosenLevels(ExportFormat::Pdf, request);
    levels.resize(std::min(levels.size(), mostOnAPage));
    request.search.timeout = Seconds(0.5);
    request.options.solutions = Solutions::None;
    for (ExportedLevel& exported : levels)
        exported.verdict = verdictFor(exported.level, ExportFormat::Pdf, request);
    return bookletFirstPage(request, levels, height);
}

ExportResult printBooklet(QPagedPaintDevice& printer, const ExportRequest& request) {
    ExportResult result;
    if (prepare(ExportFormat::Pdf, request, result)) {
        result.written = paintBooklet(printer, request, result.levels);
        if (!result.written && !request.search.cancel.isCancelled())
            result.failure = error(phrase("printer-refused", "The printer did not take the job."));
    }
    return result;
}

} // namespace bw
