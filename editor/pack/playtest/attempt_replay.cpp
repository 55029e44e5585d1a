#include "editor/pack/playtest/attempt_replay.h"

#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/base/view/stage_view.h"
#include "editor/render/move_caption.h"

#include <QGridLayout>
#include <QSlider>
#include <QToolButton>

#include <cmath>

namespace bw {

QString clockText(Seconds time) {
    const qint64 seconds = qRound64(time.count());
    return QStringLiteral("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QLatin1Char('0'));
}

AttemptReplay::AttemptReplay(QWidget* parent)
    : QWidget(parent),
      m_ticker([this](double seconds) { advance(seconds); }),
      m_stage(new StageView),
      m_playButton(new QToolButton),
      m_scrubber(new QSlider(Qt::Horizontal)),
      m_caption(new ElidedLabel) {
    m_caption->setObjectName(QStringLiteral("replayCaption"));
    m_scrubber->setAccessibleName(tr("Place in the attempt"));
    m_playButton->setAutoRaise(true);
    auto* grid = new QGridLayout(this);
    grid->addWidget(m_stage, 0, 0, 1, 2);
    grid->addWidget(m_caption, 1, 0, 1, 2);
    grid->addWidget(m_playButton, 2, 0);
    grid->addWidget(m_scrubber, 2, 1);
    grid->setRowStretch(0, 1);
    connect(m_playButton, &QToolButton::clicked, this, [this] {
        if (m_time >= double(m_steps.size()))
            showMoment(0);
        setPlaying(!m_playing);
    });
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int step) {
        setPlaying(false);
        showMoment(step);
    });
    setPlaying(false);
}

void AttemptReplay::play(const LevelPtr& level, const RecordedAttempt& attempt) {
    m_steps = stepsOf(*level, attempt);
    m_stage->stage(level, Frame::still(level->startPosition()));
    m_scrubber->setRange(0, int(m_steps.size()));
    showMoment(0);
    setPlaying(true);
}

void AttemptReplay::hideEvent(QHideEvent* /*event*/) {
    setPlaying(false);
}

void AttemptReplay::setPlaying(bool playing) {
    m_playing = playing && m_time < double(m_steps.size());
    m_playButton->setIcon(icon(m_playing ? "pause" : "play"));
    m_playButton->setText(m_playing ? tr("Pause") : tr("Play"));
    if (m_playing)
        m_ticker.start();
    else
        m_ticker.stop();
}

void AttemptReplay::advance(double seconds) {
    constexpr double slowness = 1.6;
    const auto step = std::size_t(m_time);
    showMoment(std::min(m_time + seconds / (slowness * m_stage->scene()->seconds(m_steps[step].frame)),
                        double(step + 1)));
    if (m_time >= double(m_steps.size()))
        setPlaying(false);
}

void AttemptReplay::showMoment(double time) {
    m_time = time;
    const auto begun = std::size_t(std::ceil(time));
    const QSignalBlocker quiet(m_scrubber);
    m_scrubber->setValue(int(begun));
    if (begun == 0) {
        m_caption->setText(clockText({}));
        if (m_stage->shownLevel())
            m_stage->showFrame(Frame::still(m_stage->shownLevel()->startPosition()));
        return;
    }
    auto [frame, isUndo, when] = m_steps[begun - 1];
    m_caption->setText(clockText(when) + QStringLiteral("   ") +
                       (isUndo ? tr("Undo") : Captions::whole(*m_stage->scene(), frame)));
    frame.progress = isUndo ? double(begun) - time : time - double(begun - 1);
    m_stage->showFrame(frame.progress > 0 ? frame : Frame::still(frame.from));
}

} // namespace bw
