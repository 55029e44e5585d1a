#pragma once

#include "core/io/tiled.h"
#include "core/model/pack.h"
#include "core/search/verdict.h"

#include <QImage>
#include <QPageSize>
#include <QStringList>

class QPagedPaintDevice;

// Exports use the studio's own painter. They need a QGuiApplication for its fonts, but no display,
// and may run on any thread. Drafts stay out of every one.
namespace bw {

enum class ExportFormat : std::uint8_t {
    Html,
    Pdf,
    Png,
    Svg,
    Gif,
    Steps,
    Stl,
    Outlines,
    TiledMaps,
    JudgeCases
};

/// Without the dot. Empty for a format that is a folder of files.
QString suffixOf(ExportFormat format);
/// By the ending of a file's name, in any letter case.
std::optional<ExportFormat> exportFormatOf(const QString& path);
/// Whether it takes many levels, or else one.
bool holdsPack(ExportFormat format);

enum class Solutions : std::uint8_t { None, Moves, Diagrams };

/// In millimetres.
struct ToySize {
    static constexpr double leastCell = 5;
    static constexpr double mostCell = 200;
    static constexpr double leastClearance = 0.01;

    double cell = 20;
    double clearance = 0.4; ///< The gap between any two parts that lie side by side.
};

struct ExportOptions {
    /// If empty, a booklet lists the moves and a page has none.
    std::optional<Solutions> solutions;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool cards = false; ///< A booklet's puzzles are cards to cut out, with start and goal side by side.
    bool hidesLengths = false; ///< Beside a booklet's puzzles.
    bool isWorksheet = false;  ///< A booklet has a line for a name, and room for each answer.
    bool hasHints = true;      ///< Of a page, where the build has the engine for them.
    int longestSide = 0;       ///< Of a picture or an animation, in pixels; 0 lets the level decide.
    double speed = 1;          ///< Of an animation.
    ToySize toy;
    std::optional<tiled::Form> mapForm; ///< If empty, that of the maps in the folder.
};

struct ExportProgress {
    enum class Stage : std::uint8_t { Solving, Painting };

    Stage stage = Stage::Solving;
    std::size_t done = 0;
    std::size_t total = 0;
};

struct ExportRequest {
    Pack pack;
    std::size_t level = 0; ///< The one for a format that holds no pack.
    /// For one that does, the numbers of the levels, which count from 1 and skip drafts. Empty for all.
    std::set<int> numbers;
    ExportOptions options;
    /// Verdicts in hand. A level is not searched again if its own has moves, proven shortest or not.
    std::map<LevelPtr, Verdict> known;
    /// For each level that must be solved. Its token cancels the whole export.
    SearchOptions search;
    std::function<void(ExportProgress)> onProgress;

    /// Reports progress; false once the export is cancelled.
    bool proceed(ExportProgress progress) const;
};

struct ExportedLevel {
    LevelPtr level;
    std::size_t index = 0;     ///< In the pack.
    int number = 0;            ///< As players see it.
    bool isUnplayable = false; ///< It is unfinished or faulty, in a format that holds a pack.
    /// Empty if the export had no need of one.
    std::optional<Verdict> verdict;
    /// Why players may not be able to win it, where there is no verdict to say so.
    std::optional<Message> warning;
};

struct ExportResult {
    bool written = false; ///< If not, any old file is as it was.
    std::optional<Diagnostic> failure;
    /// A booklet states each verdict. An animation of an unsolvable level is its start and says so; of one
    /// that is invalid or hit a limit, nothing is written.
    std::vector<ExportedLevel> levels;
    QStringList leftOver; ///< Maps in the folder whose levels are no longer in the pack.
};

/// The levels that the request chooses for that format.
std::vector<ExportedLevel> chosenLevels(ExportFormat format, const ExportRequest& request);
/// Why the export cannot be made, as far as that shows without a search.
std::optional<Diagnostic> obstacleToExport(ExportFormat format, const ExportRequest& request);

ExportResult exportFile(const QString& path, ExportFormat format, const ExportRequest& request);
/// The booklet's first page, so many pixels high, after only a brief search of each level.
QImage previewBooklet(ExportRequest request, int height);
/// The booklet, on a printer's own paper.
ExportResult printBooklet(QPagedPaintDevice& printer, const ExportRequest& request);

} // namespace bw
