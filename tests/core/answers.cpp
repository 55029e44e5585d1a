#include "tests/core/answers.h"

#include "core/search/solver.h"

namespace bw::testing {

QString answerFor(const Level& level, std::optional<Metric> metric) {
    SearchOptions options;
    options.metric = metric;
    const Verdict verdict = solve(level, options);
    return verdict.length                         ? QString::number(*verdict.length)
           : verdict.status == Status::Unsolvable ? "none"
                                                  : "limit";
}

} // namespace bw::testing
