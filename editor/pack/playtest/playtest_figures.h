#pragma once

#include "core/io/playtest_file.h"
#include "core/model/pack.h"
#include "core/search/search_options.h"
#include "editor/render/scene.h"

#include <QStringList>

// What playtests say of a level.
namespace bw {

/// Adds to the playtests of the same form of the same level. An attempt that comes again, in a later record
/// from the same player, counts once.
void gather(std::vector<Playtest>& gathered, Playtest more);

/// The level that was played: the one with its id or, if it had none, one that plays like it.
std::optional<std::size_t> indexInPack(const Pack& pack, const Level& played);

/// What there is to see of one event. An undo has a step for each move taken back, to be shown backwards.
struct AttemptStep {
    Frame frame;
    bool isUndo = false;
    std::chrono::milliseconds time{};
};

std::vector<AttemptStep> stepsOf(const Level& level, const RecordedAttempt& attempt);
/// Of the moves that were not taken back, under the level's metric.
Length lengthOf(const Level& level, const RecordedAttempt& attempt);

struct PlaytestSummary {
    int players = 0;
    int finishers = 0; ///< Those who won without having seen the solution.
    /// Medians over the finishers: all the time up to the first win, and the length of that.
    std::optional<Seconds> time;
    std::optional<double> length;
    std::optional<double> rating; ///< The median of those given.
};

PlaytestSummary summaryOf(const Playtest& playtest);

/// The seconds that players spent before moving what lay on each cell, from their first move on.
std::map<Cell, double> lingering(const Playtest& playtest);

struct FatalMoves {
    /// How often a move that ended on each cell turned a position with a solution into one proven to have
    /// none.
    std::map<Cell, double> counts;
    bool isComplete = true; ///< False if some search hit its limit.
};

/// Each position is searched within `options`.
FatalMoves fatalMoves(const Playtest& playtest, SearchOptions options);

/// The cells of a table as CSV. A spreadsheet takes none of them for a formula.
QByteArray csvOf(const QList<QStringList>& rows);

} // namespace bw
