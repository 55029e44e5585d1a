#pragma once

#include "core/search/verdict.h"

#include <QObject>

namespace bw {

/// What has been found out about levels, for as long as the pack or its history holds them.
class KnownVerdicts : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Null if the level has not been tried.
    const Verdict* find(const LevelPtr& level) const;
    /// A verdict never replaces one that says more. Keep moves only if they were costly to find: a long
    /// history of long solutions would fill the memory.
    void remember(const LevelPtr& level, const Verdict& verdict, bool keepMoves = false);

    static bool isProof(const Verdict& verdict) {
        return verdict.optimal || verdict.status == Status::Unsolvable;
    }
    static bool hasMoves(const Verdict& verdict) { return verdict.length == Length(verdict.moves.size()); }

Q_SIGNALS:
    void changed();

private:
    std::map<std::weak_ptr<const Level>, Verdict, std::owner_less<>> m_verdicts;
    std::size_t m_sweepAt = 0;
};

} // namespace bw
