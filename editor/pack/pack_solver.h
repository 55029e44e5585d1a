#pragma once

#include "editor/document/solve_queue.h"

namespace bw {

class Document;
class SolverSettings;

/// Solves every level of the pack in the background, and can record what it proves in the levels.
class PackSolver : public QObject {
    Q_OBJECT

public:
    enum class Record : std::uint8_t { Nothing, Par, ParAndSolution };

    PackSolver(Document& document, SolverSettings& settings, SolveCache& cache, QObject* parent = nullptr);

    void start(Record record);
    /// Keeps, and records, what is proven so far.
    void stop() { m_queue.stop(); }

Q_SIGNALS:
    void progressed(int done, int total);
    /// `summary` is empty if another pack was opened.
    void ended(const QString& summary);

private:
    void finish();
    void recordProofs();

    Document& m_document;
    SolveCache& m_cache;
    Record m_record = Record::Nothing;
    int m_done = 0;
    int m_total = 0;
    SolveQueue m_queue;
};

} // namespace bw
