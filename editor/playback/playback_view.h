#pragma once

#include "editor/painting/timeline.h"
#include "editor/view/ticker.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLayout;
class QSlider;
class QTableView;

namespace bw {

class KeyCommands;
class MoveListModel;
class StageView;

/// Replays moves. Its controls are named firstButton, backButton, playButton, forwardButton, lastButton,
/// playFromHereButton, scrubber, speedBox and moveList.
class PlaybackView : public QWidget {
    Q_OBJECT

public:
    explicit PlaybackView(QWidget* parent = nullptr);

    /// The moves need not reach the goal. Given the same play again, it carries on undisturbed.
    void setSolution(LevelPtr level, Moves moves);
    /// Leaves nothing to replay; `level`, if there is one, is shown as it is drawn.
    void clear(LevelPtr level = nullptr);

    int moveCount() const { return m_timeline ? m_timeline->length() : 0; }
    /// The moves made so far, counting one that is under way.
    int currentMove() const { return m_current; }
    bool isPlaying() const { return m_playing; }
    /// For the window's zoom commands.
    StageView* stage() const { return m_stage; }

    void play();
    void pause();
    /// Jumps to the position after that many moves.
    void seek(int moves);

Q_SIGNALS:
    void playFromHere(const bw::Position& position);

protected:
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeTransport();
    void setUpMoveList();
    void retranslate();
    void setTimeline(std::shared_ptr<const Timeline> timeline);
    void step(int change);
    void changeSpeed(int change);
    void advance(double seconds);
    void refreshControls();

    std::shared_ptr<const Timeline> m_timeline;
    double m_time = 0; ///< What the stage shows; it runs towards `m_current`.
    int m_current = 0;
    bool m_playing = false;
    bool m_refreshing = false;
    Ticker m_ticker;

    KeyCommands* m_keys;
    StageView* m_stage;
    MoveListModel* m_moves;
    QTableView* m_moveList;
    QSlider* m_scrubber;
    QLabel* m_counter;
    QComboBox* m_speed;
    QAction* m_first = nullptr;
    QAction* m_back = nullptr;
    QAction* m_play = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_last = nullptr;
    QAction* m_takeOver = nullptr;
};

} // namespace bw
