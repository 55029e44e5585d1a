#pragma once

#include "core/search/verdict.h"
#include "editor/base/jobs/latest_job.h"

#include <QImage>
#include <QPalette>

namespace bw {

class Document;
class KnownVerdicts;
class SolverSettings;

/// Paints and briefly solves the levels that are in sight, and no others, in the background.
class PackPreviews : public QObject {
    Q_OBJECT

public:
    PackPreviews(Document& document, SolverSettings& settings, KnownVerdicts& known,
                 QObject* parent = nullptr);

    /// Cheap when those rows are already done or under way.
    void prepare(int firstRow, int lastRow, QSize pixels, const QPalette& palette);
    /// After an edit, the old picture until the new one is ready. Null if there is neither.
    QImage thumbnailAt(int row) const;

Q_SIGNALS:
    void changed();

private:
    struct Picture {
        int row = 0;
        LevelPtr level;
        QImage image;
    };
    using Finding = std::pair<LevelPtr, Verdict>;

    void paintMissing(int firstRow, int lastRow);
    void solveMissing(int firstRow, int lastRow);
    void forget();

    Document& m_document;
    SolverSettings& m_settings;
    KnownVerdicts& m_known;
    QSize m_pixels;
    QPalette m_palette;
    std::map<int, Picture> m_pictures;
    std::vector<LevelPtr> m_beingPainted;
    std::vector<LevelPtr> m_beingSolved;
    LatestJob<bool, Picture> m_painter;
    LatestJob<bool, Finding> m_solver;
};

} // namespace bw
