#include "editor/play/replay/transport.h"

#include "editor/base/style/icons.h"
#include "editor/base/view/key_commands.h"

#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QSlider>

#include <cmath>

namespace bw {

Transport::Transport(KeyCommands& keys, std::function<double(double)> secondsAt)
    : m_keys(keys),
      m_secondsAt(std::move(secondsAt)),
      m_ticker([this](double seconds) { advance(seconds); }),
      m_bar(new QHBoxLayout(this)),
      m_scrubber(new QSlider(Qt::Horizontal)),
      m_counter(new QLabel),
      m_speed(new QComboBox) {
    m_bar->setContentsMargins(8, 6, 8, 6);
    m_bar->setSpacing(2);
    m_first = keys.addButton(m_bar, "firstButton", "go-first", {Qt::Key_Home}, [this] { seek(0); });
    m_back =
        keys.addButton(m_bar, "backButton", "step-back", {Qt::Key_Left, Qt::Key_Up}, [this] { step(-1); });
    m_play = keys.addButton(m_bar, "playButton", "play", {Qt::Key_Space},
                            [this] { m_playing ? pause() : play(); });
    m_forward = keys.addButton(m_bar, "forwardButton", "step-forward", {Qt::Key_Right, Qt::Key_Down},
                               [this] { step(1); });
    m_last = keys.addButton(m_bar, "lastButton", "go-last", {Qt::Key_End}, [this] { seek(m_length); });
    keys.add({Qt::Key_BracketLeft}, [this] { changeSpeed(-1); });
    keys.add({Qt::Key_BracketRight}, [this] { changeSpeed(1); });

    m_scrubber->setObjectName(QStringLiteral("scrubber"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    connect(m_scrubber, &QSlider::valueChanged, this, &Transport::seek);
    m_counter->setObjectName(QStringLiteral("playbackCounter"));
    m_counter->setAlignment(Qt::AlignCenter);
    m_speed->setObjectName(QStringLiteral("speedBox"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0})
        m_speed->addItem(QStringLiteral("%1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scrubber, m_counter, m_speed}) {
        m_bar->addSpacing(6);
        m_bar->addWidget(widget);
    }
    retranslate();
}

void Transport::retranslate() {
    m_keys.describe(m_first, tr("First position"));
    m_keys.describe(m_back, tr("Step back"));
    m_keys.describe(m_forward, tr("Step forward"));
    m_keys.describe(m_last, tr("Last position"));
    m_scrubber->setAccessibleName(tr("Position in the replay"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed ([ and ])"));
    refresh();
}

void Transport::setLength(int steps) {
    m_length = steps;
    m_counter->setMinimumWidth(2 * fontMetrics().horizontalAdvance(QString::number(steps)) + 20);
    seek(0);
}

void Transport::play() {
    if (m_length == 0)
        return;
    if (m_current == m_length)
        seek(0);
    m_playing = true;
    m_ticker.start();
    refresh();
}

void Transport::pause() {
    m_playing = false;
    refresh();
}

void Transport::seek(int steps) {
    m_ticker.stop();
    m_current = std::clamp(steps, 0, m_length);
    m_time = m_current;
    pause();
}

void Transport::step(int change) {
    // A step that is still under way ends at once, so the picture never lags behind the keys.
    m_time = m_current;
    m_current = std::clamp(stopAfter && m_length > 0 ? stopAfter(m_current, change) : m_current + change, 0,
                           m_length);
    m_ticker.start();
    pause();
}

void Transport::changeSpeed(int change) {
    m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + change, 0, m_speed->count() - 1));
}

void Transport::advance(double seconds) {
    const int shownBefore = m_current;
    double left = seconds * m_speed->currentData().toDouble();
    while (left > 0 && (m_time != m_current || (m_playing && m_current < m_length))) {
        if (m_time == m_current)
            ++m_current;
        const double gap = m_current - m_time;
        const double duration = m_secondsAt(m_time + gap / 2);
        m_time = left >= std::abs(gap) * duration ? m_current : m_time + std::copysign(left / duration, gap);
        left -= std::abs(gap) * duration;
    }
    if (m_time == m_current && (!m_playing || m_current == m_length))
        halt();
    else if (m_current != shownBefore)
        refresh();
    else
        Q_EMIT changed();
}

void Transport::refresh() {
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setRange(0, m_length);
    m_scrubber->setPageStep(std::max(1, m_length / 10));
    m_scrubber->setValue(m_current);
    m_scrubber->setEnabled(m_length > 0);
    m_counter->setText(m_length > 0 ? QStringLiteral("%1 / %2").arg(m_current).arg(m_length) : QString());
    // Each also stops a run, which may not have left the first position yet, or reached the last.
    m_first->setEnabled(m_current > 0 || m_playing);
    m_back->setEnabled(m_current > 0 || m_playing);
    m_forward->setEnabled(m_current < m_length || m_playing);
    m_last->setEnabled(m_current < m_length || m_playing);
    m_play->setEnabled(m_length > 0);
    m_play->setIcon(icon(m_playing ? "pause" : "play"));
    m_keys.describe(m_play, m_playing ? tr("Pause") : tr("Run"));
    Q_EMIT changed();
}

void Transport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace bw
