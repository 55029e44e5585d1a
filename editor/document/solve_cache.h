#pragma once

#include "core/design/quick_figures.h"
#include "core/search/verdict.h"

#include <QObject>

namespace bw {

/// What takes more than a solution to know about a level.
struct LevelFacts {
    std::vector<Message> brokenIntents; ///< Each as it is stated.
    int unsettledIntents = 0;
    // Empty if the level is too large, or they were not asked for.
    std::optional<std::size_t> routes;
    std::optional<double> deadShare;
    bool hasFigures = false;
};

/// What one brief search tells of a level.
struct LevelGlance {
    QuickFigures figures;
    bool isOfShortest = false;
};

/// What the searches in the background have found out about levels, for as long as the pack or its history
/// holds them. Each looks here first, and leaves its result here.
class SolveCache : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null if the level has not been tried.
    const Verdict* find(const LevelPtr& level) const;
    /// Null unless the level is proven unsolvable, or the moves of a solution have been kept.
    const Verdict* findAnswer(const LevelPtr& level) const;
    const LevelFacts* findFacts(const LevelPtr& level) const;
    const LevelGlance* findGlance(const LevelPtr& level) const;

    /// A verdict never replaces one that says more. Keep moves only if they were costly to find: a long
    /// history of long solutions would fill the memory.
    void remember(const LevelPtr& level, const Verdict& verdict, bool keepMoves = false);
    void remember(const LevelPtr& level, LevelFacts facts);
    void remember(const LevelPtr& level, LevelGlance glance) {
        findingsFor(level).glance = std::move(glance);
    }

    static bool isProof(const Verdict& verdict) {
        return verdict.optimal || verdict.status == Status::Unsolvable;
    }
    static bool hasMoves(const Verdict& verdict) { return verdict.length == Length(verdict.moves.size()); }

Q_SIGNALS:
    /// A verdict.
    void changed();

private:
    struct Findings {
        std::optional<Verdict> verdict;
        std::optional<LevelFacts> facts;
        std::optional<LevelGlance> glance;
    };

    Findings& findingsFor(const LevelPtr& level);

    std::map<std::weak_ptr<const Level>, Findings, std::owner_less<>> m_findings;
    std::size_t m_sweepAt = 0;
};

} // namespace bw
