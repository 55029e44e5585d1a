#pragma once

#include "core/search/verdict.h"

#include <QCoreApplication>
#include <QIcon>

namespace bw {

/// How the studio puts a verdict into words and pictures.
struct VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(bw::VerdictWords)

public:
    static QString par(std::optional<Length> claim, Metric metric);

    static QString headline(const Verdict& verdict);
    /// The reason or the effort.
    static QString detail(const Verdict& verdict);
    static QString detail(const Progress& progress, Metric metric);
    /// A word or two for a list, from the verdict if there is one, or else from the level's par.
    static QString brief(const Level& level, const Verdict* verdict);

    static QIcon iconOf(const Verdict& verdict);
    static QIcon iconOf(Severity severity);
};

} // namespace bw
