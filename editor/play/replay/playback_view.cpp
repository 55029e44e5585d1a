#include "editor/play/replay/playback_view.h"

#include "core/io/wording.h"
#include "editor/base/view/key_commands.h"
#include "editor/base/view/stage_view.h"
#include "editor/play/replay/move_list_model.h"
#include "editor/play/replay/step_caption.h"
#include "editor/render/move_caption.h"

#include <QEvent>
#include <QHeaderView>
#include <QTableView>

#include <cmath>

namespace bw {

PlaybackView::PlaybackView(QWidget* parent)
    : QWidget(parent),
      m_keys(new KeyCommands(this)),
      m_stage(new StageView),
      m_caption(new StepCaption),
      m_moves(new MoveListModel(this)),
      m_moveList(new QTableView),
      m_transport(new Transport(
          *m_keys, [this](double time) { return m_stage->scene()->seconds(m_timeline->frameAt(time)); })) {
    setObjectName(QStringLiteral("playbackView"));
    m_stage->setObjectName(QStringLiteral("playbackStage"));
    m_keys->watch(m_stage);
    setFocusProxy(m_stage);
    setUpMoveList();
    m_transport->bar()->addSpacing(6);
    m_takeOver = m_keys->addButton(
        m_transport->bar(), "playFromHereButton", "mode-play", {Qt::Key_Return, Qt::Key_Enter},
        [this] {
            m_transport->halt();
            Q_EMIT playFromHere(m_timeline->positionAfter(m_transport->current()));
        },
        Qt::ToolButtonTextBesideIcon);
    connect(m_transport, &Transport::changed, this, &PlaybackView::showMoment);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_stage, 0, 0);
    layout->addWidget(m_caption, 1, 0);
    layout->addWidget(m_moveList, 0, 1, 2, 1);
    layout->addWidget(m_transport, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    retranslate();
    clear();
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
    m_moveList->setFixedWidth(fontMetrics().height() * 14);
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
                if (index.isValid() && index.row() != m_listedRow)
                    m_transport->seek(index.row());
            });
}

void PlaybackView::retranslate() {
    m_keys->describe(m_takeOver, tr("Play from here"));
    m_stage->setAccessibleName(tr("Replay"));
    m_moveList->setAccessibleName(tr("Moves"));
    showMoment();
}

void PlaybackView::setSolution(LevelPtr level, Moves moves) {
    if (!level || firstBlocker(level->validate()))
        return clear(std::move(level));
    const bool samePlay = m_timeline && !m_timeline->refusedMove() && m_timeline->moves() == moves &&
                          m_timeline->level()->playsLike(*level);
    if (samePlay && m_timeline->level() == level)
        return;
    setTimeline(std::make_shared<const Timeline>(level, std::move(moves)));
    if (samePlay) {
        m_stage->showLevel(std::move(level));
        showMoment();
        return;
    }
    // A refusal names a cell, which takes rulers to find.
    m_stage->stage(std::move(level), m_timeline->frameAt(0),
                   m_timeline->refusedMove() ? Projection::Plan : Projection::Play);
    m_transport->setLength(m_timeline->length());
}

void PlaybackView::clear(LevelPtr level) {
    setTimeline(nullptr);
    m_stage->stage(std::move(level), std::nullopt);
    m_caption->say({});
    m_transport->setLength(0);
}

void PlaybackView::setTimeline(std::shared_ptr<const Timeline> timeline) {
    m_timeline = std::move(timeline);
    m_moves->setTimeline(m_timeline);
    m_takeOver->setEnabled(m_timeline != nullptr);
    m_moveList->setColumnWidth(MoveListModel::NumberColumn,
                               fontMetrics().horizontalAdvance(QString::number(m_moves->rowCount())) + 24);
}

void PlaybackView::showMoment() {
    if (!m_timeline)
        return;
    const double time = m_transport->time();
    // The move that is under way, or else the next.
    const int done = int(time);
    const std::optional<Move> next =
        done < m_timeline->length() ? m_timeline->moves()[std::size_t(done)] : m_timeline->refusedMove();
    const Level& level = *m_timeline->level();
    const Position position = m_timeline->positionAfter(done);
    Frame frame = m_timeline->frameAt(time);
    if (time == done)
        frame.hint = next;
    m_stage->showFrame(std::move(frame));
    m_listedRow = done;
    m_moveList->setCurrentIndex(m_moves->index(done, MoveListModel::MoveColumn));
    if (next)
        describe(Frame::of(level, position, *next), done + 1);
    else
        m_caption->say(level.isWon(position) ? tr("Solved") : tr("The moves end here"));
}

void PlaybackView::describe(const Frame& move, int number) {
    const QString words = m_stage->scene()->moveInWords(*move.move);
    m_caption->say(words, move.refusal
                              ? tr("Move %1 is not legal. %2").arg(number).arg(worded(move.refusal->message))
                              : Captions::events(move));
}

void PlaybackView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace bw
