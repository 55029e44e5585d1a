#pragma once

#include "core/model/pack.h"
#include "core/search/verdict.h"

#include <QString>

// Exports use the studio's own painter. They need a QGuiApplication for its fonts, but no display,
// and may run on any thread.
namespace bw {

enum class ExportFormat : std::uint8_t { Png, Svg, Gif, Pdf };

inline constexpr std::array allExportFormats{ExportFormat::Png, ExportFormat::Svg, ExportFormat::Gif,
                                             ExportFormat::Pdf};

/// Without the dot.
QString suffixOf(ExportFormat format);
/// By the ending of a file's name, in any letter case.
std::optional<ExportFormat> exportFormatOf(const QString& path);

struct ExportProgress {
    enum class Stage : std::uint8_t { Solving, Painting };

    Stage stage = Stage::Solving;
    std::size_t done = 0;
    std::size_t total = 0;
};

struct ExportRequest {
    Pack pack;             ///< With at least one level. A booklet holds them all.
    std::size_t level = 0; ///< The one that a picture or an animation shows.
    /// What an animation plays, if not a solution that it finds for itself.
    std::optional<Moves> moves;
    /// For each level that must be solved. Its token cancels the whole export.
    SearchOptions search;
    std::function<void(ExportProgress)> onProgress;

    /// Reports progress; false once the export is cancelled.
    bool proceed(ExportProgress progress) const;
};

struct ExportResult {
    bool written = false; ///< If not, any old file is as it was.
    std::optional<Diagnostic> failure;
    /// Of each level that had to be solved, in order. A booklet states each. An animation of an unsolvable
    /// level is its start and says so; of one that is invalid or hit a limit, nothing is written.
    std::vector<Verdict> verdicts;
};

ExportResult exportFile(const QString& path, ExportFormat format, const ExportRequest& request);

} // namespace bw
