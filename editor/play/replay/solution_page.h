#pragma once

#include "core/model/level.h"
#include "core/search/verdict.h"
#include "editor/base/jobs/latest_job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace bw {

class PlaybackView;
class SceneView;
class SolverSettings;
class SpreadView;

/// A replay or a search to watch, under a line that says what it is and offers what can be done with it. Its
/// own controls are named replay-caption, shortenButton, storeShortenedButton, shortestButton,
/// stepByStepButton and watchSearchButton.
class SolutionPage : public QWidget {
    Q_OBJECT

public:
    /// The settings must outlive the page.
    explicit SolutionPage(const SolverSettings& settings, QWidget* parent = nullptr);

    /// Each caption is plain text. Moves that solve the level can be shortened, unless `isShortest`.
    void showMoves(LevelPtr level, Moves moves, const QString& caption, bool isShortest = false);
    /// Shows a person's method for a valid level, if it has one and the user has chosen it.
    bool showsSteps(const LevelPtr& level);
    /// Offers that choice beside what is on show.
    void offerMethods(const Level& level);
    void showLevelOnly(LevelPtr level, const QString& caption);
    /// Plays a valid level's moves as far as they are legal, and says how they end.
    void showAttempt(const LevelPtr& level, const Moves& moves);
    void showSearch(const LevelPtr& level);
    /// Looks for a shorter solution near the one on show, and shows that.
    void shorten();

    SceneView& board() const;
    QAction* routeToggle() const;

Q_SIGNALS:
    void playFromHere(const bw::Position& position);
    /// What is on show, for that level, is from now on the page's own work.
    void shortening(const bw::LevelPtr& level);
    void storeSolution(const bw::Moves& moves);
    /// The user asks to watch the search, or to go back to the solution.
    void searchToggled(bool wanted);
    void methodChosen();

private:
    QPushButton* addOffer(QBoxLayout* line, const char* name, const QString& text);
    void showShortened(Moves moves);
    void turnTo(QWidget* view, const QString& caption);

    const SolverSettings& m_settings;
    QLabel* m_caption;
    QStackedWidget* m_views;
    PlaybackView* m_playback;
    SpreadView* m_spread;
    QPushButton* m_shorten = nullptr;
    QPushButton* m_store = nullptr;
    QPushButton* m_watch = nullptr;
    QPushButton* m_shortest = nullptr;
    QPushButton* m_stepByStep = nullptr;
    LevelPtr m_steppedLevel; ///< Whose steps are on show, or on their way.
    LatestJob<Moves> m_shortening;
    LatestJob<Verdict> m_stepping;
};

} // namespace bw
