#pragma once

#include "core/model/level.h"
#include "core/search/verdict.h"

#include <QStackedWidget>

namespace bw {

class LevelEditor;
class PlayView;
class SceneView;
class SolutionPage;
struct Session;

enum class Mode : std::uint8_t { Edit, Play, Solution };

/// The middle of the window: the editor, the player or the replay, each following the level in hand.
class ModeStack : public QStackedWidget {
    Q_OBJECT

public:
    explicit ModeStack(Session& session, QWidget* parent = nullptr);

    LevelEditor& editor() { return *m_editor; }
    /// The view of the board in the current mode.
    SceneView& view();
    /// Checked while a replay shows the route ahead.
    QAction* routeToggle() const;

    Mode mode() const { return Mode(currentIndex()); }
    void setMode(Mode mode);
    /// Shows other moves than the verdict's, until the mode or the level changes. `caption` is plain text.
    void replay(LevelPtr level, Moves moves, const QString& caption, bool isShortest = false);
    /// Plays on from a position, of the level in hand or, until the mode or the level changes, of another.
    void playFrom(LevelPtr level, const Position& position);
    /// Replays typed moves on the level in hand. Empty if they could be read, and otherwise why not.
    std::optional<Diagnostic> replayTyped(const QString& text);
    /// Shows a breadth-first search of the level in hand, until the mode or the level changes.
    void watchSearch();
    /// Whether the user is playing, and wants to be told nothing that a search found.
    bool isBlind() const;

    /// The verdict's solution, or else the level's stored one if that really solves it.
    std::optional<Solution> bestSolution() const;

    struct WayOn {
        LevelPtr level; ///< Starts where the player stood.
        Verdict verdict;
    };
    /// What "Solve from here" found, for as long as it is on the screen.
    const WayOn* wayOn() const;

Q_SIGNALS:
    void modeChanged(bw::Mode mode);
    /// The player asks to keep a run through the level in hand.
    void runOffered(const bw::Moves& moves);
    void blindChanged();
    void notice(const QString& text);

private:
    void connectPlayer();
    void offerRun(const Moves& moves);
    /// The nearest level before or after the one in hand that is no draft.
    std::optional<int> neighbour(int change) const;
    void showPage(Mode mode);
    void follow();
    void followPlay();
    void followSolution();

    Session& m_session;
    LevelEditor* m_editor;
    PlayView* m_player;
    SolutionPage* m_solution;
    LevelPtr m_guest; ///< Shown in place of the level in hand.
    WayOn m_wayOn;
};

} // namespace bw
