#pragma once

#include "editor/base/view/ticker.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;
class QSlider;

namespace bw {

class KeyCommands;

/// The playback controls of anything that goes in steps, and its clock. They are named firstButton,
/// backButton, playButton, forwardButton, lastButton, scrubber and speedBox.
class Transport : public QWidget {
    Q_OBJECT

public:
    /// `secondsAt` tells how long the step that is under way at some time takes at normal speed.
    Transport(KeyCommands& keys, std::function<double(double)> secondsAt);

    /// For more buttons at the end.
    QBoxLayout* bar() const { return m_bar; }
    void setLength(int steps);
    int length() const { return m_length; }
    /// Counts steps: 2.5 is half way through the third.
    double time() const { return m_time; }
    /// The steps made so far, counting one that is under way.
    int current() const { return m_current; }
    bool isPlaying() const { return m_playing; }

    /// Where Step Back (-1) or Step Forward (1) goes from some step, if not to its neighbour.
    std::function<int(int from, int way)> stopAfter;

    void play();
    void pause();
    void seek(int steps);
    /// Ends the step that is under way at once.
    void halt() { seek(m_current); }

Q_SIGNALS:
    /// The time, the current step, or whether it plays.
    void changed();

protected:
    void changeEvent(QEvent* event) override;

private:
    void retranslate();
    void step(int change);
    void changeSpeed(int change);
    void advance(double seconds);
    void refresh();

    KeyCommands& m_keys;
    std::function<double(double)> m_secondsAt;
    int m_length = 0;
    double m_time = 0; ///< It runs towards `m_current`.
    int m_current = 0;
    bool m_playing = false;
    Ticker m_ticker;

    QBoxLayout* m_bar;
    QSlider* m_scrubber;
    QLabel* m_counter;
    QComboBox* m_speed;
    QAction* m_first = nullptr;
    QAction* m_back = nullptr;
    QAction* m_play = nullptr;
    QAction* m_forward = nullptr;
    QAction* m_last = nullptr;
};

} // namespace bw
