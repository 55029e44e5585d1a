#pragma once

#include "core/analysis/study.h"
#include "editor/base/jobs/latest_job.h"

#include <QStringList>

#include <deque>
#include <set>

namespace bw {

class Document;
class SolverSettings;

/// What takes a search to know about the pack's levels. To ask about a level is to have it worked out, in the
/// background and within small limits; until then the answer is null.
class PackFacts : public QObject {
    Q_OBJECT

public:
    struct Facts {
        QStringList brokenIntents; ///< Each as it is stated.
        int unsettledIntents = 0;
        // Empty if the level is too large, or they were not asked for.
        std::optional<std::size_t> routes;
        std::optional<double> deadShare;
        bool hasFigures = false;
    };

    PackFacts(Document& document, SolverSettings& settings, QObject* parent = nullptr);

    const Facts* withFigures(const LevelPtr& level) { return ask({level, true}); }
    /// Empty until one is proven not to hold.
    QStringList brokenIntents(const LevelPtr& level);

Q_SIGNALS:
    void changed();

private:
    using Question = std::pair<LevelPtr, bool>; ///< A level, and whether its figures are wanted too.

    const Facts* ask(const Question& question);
    void answerNext();
    void keep(Facts facts);
    void dropQuestions();

    Document& m_document;
    SolverSettings& m_settings;
    std::map<std::weak_ptr<const Level>, Facts, std::owner_less<>> m_facts;
    std::deque<Question> m_queue; ///< The first is being answered.
    std::set<Question> m_asked;
    LatestJob<Facts> m_job;
};

} // namespace bw
