#pragma once

#include "editor/base/view/ticker.h"
#include "editor/pack/playtest/playtest_figures.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace bw {

class StageView;

/// "1:05".
QString clockText(Seconds time);

/// Plays a recorded attempt again, with its falls and undos.
class AttemptReplay : public QWidget {
    Q_OBJECT

public:
    explicit AttemptReplay(QWidget* parent = nullptr);

    void play(const LevelPtr& level, const RecordedAttempt& attempt);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void setPlaying(bool playing);
    void advance(double seconds);
    void showMoment(double time);

    std::vector<AttemptStep> m_steps;
    double m_time = 0; ///< In steps.
    bool m_playing = false;
    Ticker m_ticker;
    StageView* m_stage;
    QToolButton* m_playButton;
    QSlider* m_scrubber;
    QLabel* m_caption;
};

} // namespace bw
