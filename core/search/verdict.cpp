#include "core/search/verdict.h"

namespace bw {

Verdict Verdict::shortest(Length length, Moves moves) {
    Verdict verdict;
    verdict.status = Status::Solved;
    verdict.length = length;
    verdict.optimal = true;
    verdict.lowerBound = length;
    verdict.moves = std::move(moves);
    return verdict;
}

Verdict Verdict::unsolvable(std::optional<Diagnostic> reason) {
    Verdict verdict;
    verdict.status = Status::Unsolvable;
    verdict.reason = std::move(reason);
    return verdict;
}

Verdict Verdict::limit(StopCause cause, Length lowerBound) {
    Verdict verdict;
    verdict.stoppedBy = cause;
    verdict.lowerBound = lowerBound;
    return verdict;
}

} // namespace bw
