#pragma once

#include "core/model/level.h"

#include <QStackedWidget>

class QLabel;

namespace bw {

class LevelEditor;
class PlaybackView;
class PlayView;
class SceneView;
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

    Mode mode() const { return Mode(currentIndex()); }
    void setMode(Mode mode);
    /// Shows other moves than the verdict's, until the mode or the level changes. `caption` is plain text.
    void replay(LevelPtr level, Moves moves, const QString& caption);
    /// Plays another level than the one in hand, until the mode or the level changes.
    void play(LevelPtr level);

    /// The verdict's solution, or else the level's stored one if that really solves it.
    std::optional<Solution> bestSolution() const;

Q_SIGNALS:
    void modeChanged(bw::Mode mode);
    /// The player asks to keep a run through the level in hand.
    void runOffered(const bw::Moves& moves);
    void notice(const QString& text);

private:
    QWidget* makeSolutionPage();
    void showPage(Mode mode);
    void follow();
    void followSolution();

    Session& m_session;
    LevelEditor* m_editor;
    PlayView* m_player;
    PlaybackView* m_playback;
    QLabel* m_caption;
    LevelPtr m_guest; ///< Shown in place of the level in hand.
};

} // namespace bw
