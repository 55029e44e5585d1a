#pragma once

#include "editor/document/solve_queue.h"

#include <QStringList>

namespace bw {

class Document;
class SolverSettings;

/// To ask about a level is to have its facts worked out, in the background and within small limits; until
/// then there is no answer.
class PackFacts : public QObject {
    Q_OBJECT

public:
    PackFacts(Document& document, SolverSettings& settings, SolveCache& cache, QObject* parent = nullptr);

    const LevelFacts* withFigures(const LevelPtr& level);
    const LevelGlance* glance(const LevelPtr& level);
    /// Empty until one is proven not to hold.
    QStringList brokenIntents(const LevelPtr& level);

Q_SIGNALS:
    void changed();

private:
    const SolveCache& m_cache;
    SolveQueue m_intents;
    SolveQueue m_figures;
    SolveQueue m_glances;
};

} // namespace bw
