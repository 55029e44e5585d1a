#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace bw {

/// Drives an animation: while it runs, it calls back for each frame with the seconds since the last.
class Ticker {
public:
    explicit Ticker(std::function<void(double)> onTick) {
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.setInterval(16);
        m_timer.callOnTimeout([this, onTick = std::move(onTick)] {
            // After a stall the animation goes on from where it was.
            constexpr double longestTick = 0.1;
            onTick(std::min(double(m_clock.restart()) / 1000, longestTick));
        });
    }

    void start() {
        if (m_timer.isActive())
            return;
        m_clock.start();
        m_timer.start();
    }
    void stop() { m_timer.stop(); }
    bool isRunning() const { return m_timer.isActive(); }

private:
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace bw
