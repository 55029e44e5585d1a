#pragma once

#include "editor/play/attempt.h"

#include <QWidget>

class QLabel;

namespace bw {

class Adviser;
class KeyCommands;
class NoticeBar;
class PlayStage;
class SolverSettings;
class StageView;

/// Lets the user play a level, which it never changes. It searches only while it is shown. Its controls are
/// named playStage, playCounter, undoMoveButton, restartButton, hintButton, playNoticeText and
/// playNoticeButton.
class PlayView : public QWidget {
    Q_OBJECT

public:
    /// The settings must outlive the view.
    explicit PlayView(const SolverSettings& settings, QWidget* parent = nullptr);

    /// Null, or a faulty level, cannot be played. If the level plays like the last one, the attempt goes on.
    void setLevel(LevelPtr level);
    /// Begins a new attempt at a position of the level.
    void playFrom(const Position& position);
    /// The proven shortest length from the level's start, under its own metric.
    void setShortest(std::optional<Length> length);

    /// Null while there is nothing to play.
    const Attempt* attempt() const { return m_attempt ? &*m_attempt : nullptr; }
    /// For the window's zoom commands.
    StageView* stage() const;

Q_SIGNALS:
    /// The player asks to keep a winning run, counted under the level's own metric.
    void storeSolution(const bw::Moves& moves);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class HintState : std::uint8_t { Unasked, Searching, Answered };

    QLayout* makeBar();
    void retranslate();
    bool isPlayable() const { return m_attempt && !m_attempt->isWon(); }

    void steer(Direction direction);
    void chooseNext(int change);
    void play(const Move& move, bool carried);
    void undo();
    void restart();
    void askForHint();

    void positionChanged();
    void lookAhead();
    std::optional<Length> shortest() const;
    void refresh();
    void announce();
    /// Until the first move, the author's notes.
    void introduce();
    void announceWin();
    void announceHint();

    std::optional<Attempt> m_attempt;
    std::optional<Diagnostic> m_fault;
    std::optional<Length> m_shortestFromStart;
    HintState m_hintState = HintState::Unasked;

    Adviser* m_adviser;
    KeyCommands* m_keys;
    PlayStage* m_stage;
    NoticeBar* m_notice;
    QLabel* m_counter;
    QLabel* m_instructions;
    QAction* m_undo = nullptr;
    QAction* m_restart = nullptr;
    QAction* m_hint = nullptr;
};

} // namespace bw
