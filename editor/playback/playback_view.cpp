#include "editor/playback/playback_view.h"

#include "editor/playback/move_list_model.h"
#include "editor/style/icons.h"
#include "editor/view/key_commands.h"
#include "editor/view/stage_view.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QSlider>
#include <QTableView>

#include <cmath>

namespace bw {

PlaybackView::PlaybackView(QWidget* parent)
    : QWidget(parent),
      m_ticker([this](double seconds) { advance(seconds); }),
      m_keys(new KeyCommands(this)),
      m_stage(new StageView),
      m_moves(new MoveListModel(this)),
      m_moveList(new QTableView),
      m_scrubber(new QSlider(Qt::Horizontal)),
      m_counter(new QLabel),
      m_speed(new QComboBox) {
    setObjectName(QStringLiteral("playbackView"));
    m_stage->setObjectName(QStringLiteral("playbackStage"));
    m_keys->watch(m_stage);
    setFocusProxy(m_stage);
    setUpMoveList();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_stage, 0, 0);
    layout->addWidget(m_moveList, 0, 1);
    layout->addLayout(makeTransport(), 1, 0, 1, 2);
    retranslate();
    clear();
}

QLayout* PlaybackView::makeTransport() {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(2);
    m_first = m_keys->addButton(bar, "firstButton", "go-first", {Qt::Key_Home}, [this] { seek(0); });
    m_back =
        m_keys->addButton(bar, "backButton", "step-back", {Qt::Key_Left, Qt::Key_Up}, [this] { step(-1); });
    m_play = m_keys->addButton(bar, "playButton", "play", {Qt::Key_Space},
                               [this] { m_playing ? pause() : play(); });
    m_forward = m_keys->addButton(bar, "forwardButton", "step-forward", {Qt::Key_Right, Qt::Key_Down},
                                  [this] { step(1); });
    m_last = m_keys->addButton(bar, "lastButton", "go-last", {Qt::Key_End}, [this] { seek(moveCount()); });
    m_keys->add({Qt::Key_BracketLeft}, [this] { changeSpeed(-1); });
    m_keys->add({Qt::Key_BracketRight}, [this] { changeSpeed(1); });

    m_scrubber->setObjectName(QStringLiteral("scrubber"));
    m_scrubber->setFocusPolicy(Qt::TabFocus);
    connect(m_scrubber, &QSlider::valueChanged, this, [this](int moves) {
        if (!m_refreshing)
            seek(moves);
    });
    m_counter->setObjectName(QStringLiteral("playbackCounter"));
    m_counter->setAlignment(Qt::AlignCenter);
    m_speed->setObjectName(QStringLiteral("speedBox"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0})
        m_speed->addItem(QStringLiteral("%1×").arg(speed), speed);
    m_speed->setCurrentIndex(m_speed->findData(1.0));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_scrubber, m_counter, m_speed}) {
        bar->addSpacing(6);
        bar->addWidget(widget);
    }
    bar->addSpacing(6);
    m_takeOver = m_keys->addButton(
        bar, "playFromHereButton", "mode-play", {Qt::Key_Return, Qt::Key_Enter},
        [this] {
            seek(m_current);
            Q_EMIT playFromHere(m_timeline->positionAfter(m_current));
        },
        Qt::ToolButtonTextBesideIcon);
    return bar;
}

void PlaybackView::setUpMoveList() {
    m_moveList->setObjectName(QStringLiteral("moveList"));
    m_moveList->setModel(m_moves);
    m_moveList->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_moveList->setSelectionMode(QAbstractItemView::SingleSelection);
    m_moveList->setTabKeyNavigation(false);
    m_moveList->setShowGrid(false);
    m_moveList->setWordWrap(false);
    m_moveList->setFrameShape(QFrame::NoFrame);
    m_moveList->setFixedWidth(fontMetrics().height() * 11);
    m_moveList->horizontalHeader()->hide();
    m_moveList->horizontalHeader()->setStretchLastSection(true);
    m_moveList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Rows of one height let the view find any of them without measuring the rest.
    m_moveList->verticalHeader()->hide();
    m_moveList->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_moveList->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_keys->watch(m_moveList);
    connect(m_moveList->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (!m_refreshing && index.isValid())
                    seek(index.row());
            });
}

void PlaybackView::retranslate() {
    m_keys->describe(m_first, tr("First position"));
    m_keys->describe(m_back, tr("Step back"));
    m_keys->describe(m_forward, tr("Step forward"));
    m_keys->describe(m_last, tr("Last position"));
    m_keys->describe(m_takeOver, tr("Play from here"));
    m_stage->setAccessibleName(tr("Replay"));
    m_moveList->setAccessibleName(tr("Moves"));
    m_scrubber->setAccessibleName(tr("Position in the replay"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed ([ and ])"));
    refreshControls();
}

void PlaybackView::setSolution(LevelPtr level, Moves moves) {
    if (!level || firstBlocker(level->validate()))
        return clear(std::move(level));
    const bool samePlay =
        m_timeline && m_timeline->moves() == moves && m_timeline->level()->playsLike(*level);
    if (samePlay && m_timeline->level() == level)
        return;
    setTimeline(std::make_shared<const Timeline>(level, std::move(moves)));
    if (samePlay) {
        m_stage->showLevel(std::move(level));
        refreshControls();
        return;
    }
    m_stage->stage(std::move(level), m_timeline->frameAt(0));
    seek(0);
}

void PlaybackView::clear(LevelPtr level) {
    setTimeline(nullptr);
    m_stage->stage(std::move(level), std::nullopt);
    seek(0);
}

void PlaybackView::setTimeline(std::shared_ptr<const Timeline> timeline) {
    m_timeline = std::move(timeline);
    m_moves->setTimeline(m_timeline);
    const int digits = fontMetrics().horizontalAdvance(QString::number(moveCount()));
    m_moveList->setColumnWidth(MoveListModel::NumberColumn, digits + 20);
    m_counter->setMinimumWidth(2 * digits + 20);
}

void PlaybackView::play() {
    if (moveCount() == 0)
        return;
    if (m_current == moveCount())
        seek(0);
    m_playing = true;
    m_ticker.start();
    refreshControls();
}

void PlaybackView::pause() {
    m_playing = false;
    refreshControls();
}

void PlaybackView::seek(int moves) {
    m_ticker.stop();
    m_current = std::clamp(moves, 0, moveCount());
    m_time = m_current;
    if (m_timeline)
        m_stage->showFrame(m_timeline->frameAt(m_time));
    pause();
}

void PlaybackView::step(int change) {
    // A step that is still under way ends at once, so the picture never lags behind the keys.
    m_time = m_current;
    m_current = std::clamp(m_current + change, 0, moveCount());
    m_ticker.start();
    pause();
}

void PlaybackView::changeSpeed(int change) {
    m_speed->setCurrentIndex(std::clamp(m_speed->currentIndex() + change, 0, m_speed->count() - 1));
}

void PlaybackView::advance(double seconds) {
    const int shownBefore = m_current;
    double left = seconds * m_speed->currentData().toDouble();
    while (left > 0 && (m_time != m_current || (m_playing && m_current < moveCount()))) {
        if (m_time == m_current)
            ++m_current;
        const double gap = m_current - m_time;
        const double duration = m_stage->scene()->seconds(m_timeline->frameAt(m_time + gap / 2));
        m_time = left >= std::abs(gap) * duration ? m_current : m_time + std::copysign(left / duration, gap);
        left -= std::abs(gap) * duration;
    }
    m_stage->showFrame(m_timeline->frameAt(m_time));
    if (m_time == m_current && (!m_playing || m_current == moveCount())) {
        m_ticker.stop();
        pause();
    } else if (m_current != shownBefore) {
        refreshControls();
    }
}

void PlaybackView::refreshControls() {
    m_refreshing = true;
    m_scrubber->setRange(0, moveCount());
    m_scrubber->setPageStep(std::max(1, moveCount() / 10));
    m_scrubber->setValue(m_current);
    m_moveList->setCurrentIndex(m_moves->index(m_current, MoveListModel::MoveColumn));
    m_refreshing = false;

    m_counter->setText(m_timeline ? QStringLiteral("%1 / %2").arg(m_current).arg(moveCount()) : QString());
    m_first->setEnabled(m_current > 0);
    m_back->setEnabled(m_current > 0);
    m_forward->setEnabled(m_current < moveCount());
    m_last->setEnabled(m_current < moveCount());
    m_takeOver->setEnabled(m_timeline != nullptr);
    m_scrubber->setEnabled(moveCount() > 0);
    m_play->setEnabled(moveCount() > 0);
    m_play->setIcon(icon(m_playing ? "pause" : "play"));
    m_keys->describe(m_play, m_playing ? tr("Pause") : tr("Play the solution"));
}

void PlaybackView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

void PlaybackView::hideEvent(QHideEvent* /*event*/) {
    seek(m_current);
}

} // namespace bw
