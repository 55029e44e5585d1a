#include "editor/play/replay/playback_view.h"

#include "core/io/wording.h"
#include "editor/base/view/key_commands.h"
#include "editor/base/view/stage_view.h"
#include "editor/play/controls.h"
#include "editor/play/replay/move_list_model.h"
#include "editor/play/replay/step_caption.h"
#include "editor/render/move_caption.h"
#include "editor/render/route.h"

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
    m_showsRoute = m_keys->addButton(m_transport->bar(), "routeButton", "route", {}, [] {});
    connect(m_showsRoute, &QAction::toggled, this, &PlaybackView::restage);
    m_showsPoses = m_keys->addButton(m_transport->bar(), "posesButton", "numbers", {}, [this] {
        layOutList();
        restage();
    });
    for (QAction* toggle : {m_showsRoute, m_showsPoses})
        toggle->setCheckable(true);
    m_transport->stopAfter = [this](int from, int way) {
        const Push push = m_moves->pushAt(m_moves->rowAfter(way > 0 ? from : std::max(from - 1, 0)));
        return way > 0 ? push.end() : push.first;
    };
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
                    m_transport->seek(m_moves->pushAt(index.row()).first);
            });
}

void PlaybackView::retranslate() {
    m_keys->describe(m_takeOver, tr("Play from here"));
    m_keys->describe(m_showsRoute, tr("Show the route ahead"));
    m_keys->describe(m_showsPoses, tr("Show row, column and pose"));
    m_stage->setAccessibleName(tr("Replay"));
    m_moveList->setAccessibleName(tr("Moves"));
    showMoment();
}

void PlaybackView::setSolution(LevelPtr level, Moves moves, std::vector<Stage> stages) {
    if (!level || firstBlocker(level->validate()))
        return clear(std::move(level));
    const bool samePlay = m_timeline && !m_timeline->refusedMove() && m_timeline->moves() == moves &&
                          m_timeline->level()->playsLike(*level) && stages.size() == m_stages.size();
    if (samePlay && m_timeline->level() == level)
        return;
    m_stages = std::move(stages);
    setTimeline(std::make_shared<const Timeline>(level, std::move(moves)));
    if (samePlay) {
        m_stage->showLevel(std::move(level));
        showMoment();
        return;
    }
    m_stage->stage(std::move(level), m_timeline->frameAt(0));
    m_transport->setLength(m_timeline->length());
    restage();
}

void PlaybackView::restage() {
    if (!m_timeline)
        return;
    m_route = m_showsRoute->isChecked()
                  ? std::make_shared<const Route>(m_timeline->level(), m_timeline->moves())
                  : nullptr;
    // A refusal or a pose names a cell, which takes rulers to find.
    const bool needsPlan =
        m_timeline->refusedMove() || m_route || !m_moveList->isColumnHidden(MoveListModel::PoseColumn);
    m_stage->stage(m_timeline->level(), m_timeline->frameAt(m_transport->time()),
                   needsPlan ? Projection::Plan : Projection::Play);
    showMoment();
}

void PlaybackView::clear(LevelPtr level) {
    m_stages.clear();
    m_stage->showRoute(m_route = nullptr, 0);
    setTimeline(nullptr);
    m_stage->stage(std::move(level), std::nullopt);
    m_caption->say({});
    m_transport->setLength(0);
}

void PlaybackView::setTimeline(std::shared_ptr<const Timeline> timeline) {
    m_timeline = std::move(timeline);
    m_moves->setTimeline(m_timeline, m_stages);
    m_takeOver->setEnabled(m_timeline != nullptr);
    m_showsRoute->setEnabled(m_timeline != nullptr);
    layOutList();
}

void PlaybackView::layOutList() {
    const Level* level = m_timeline ? m_timeline->level().get() : nullptr;
    const bool hasPoses =
        level && !controlsFor(level->kind()).poseInWords(*level, level->startPosition()).isEmpty();
    m_showsPoses->setEnabled(hasPoses);
    const bool showsPoses = hasPoses && m_showsPoses->isChecked();
    m_moveList->setColumnHidden(MoveListModel::PoseColumn, !showsPoses);
    Push widest{m_timeline ? m_timeline->length() : 0};
    m_moveList->clearSpans();
    constexpr int mostMeasured = 300;
    int words = 0;
    for (int row = 0; row < m_moves->rowCount(); ++row) {
        if (row < mostMeasured)
            words = std::max(words, fontMetrics().horizontalAdvance(m_moves->wordsAt(row)));
        widest.count = std::max(widest.count, m_moves->pushAt(row).count);
        if (m_moves->isHeading(row))
            m_moveList->setSpan(row, 0, 1, MoveListModel::ColumnCount);
    }
    const int line = fontMetrics().height();
    const int numbers = fontMetrics().horizontalAdvance(Captions::number(widest)) + line;
    m_moveList->setColumnWidth(MoveListModel::NumberColumn, numbers);
    m_moveList->setColumnWidth(MoveListModel::MoveColumn, line * 7);
    m_moveList->setFixedWidth(numbers +
                              (showsPoses ? line * 25 : std::clamp(words + 2 * line, line * 12, line * 22)));
}

void PlaybackView::showMoment() {
    if (!m_timeline)
        return;
    const double time = m_transport->time();
    const int done = int(time);
    m_listedRow = m_moves->rowAfter(done);
    const Push push = m_moves->pushAt(m_listedRow);
    Frame frame = m_timeline->frameAt(time);
    if (time == done)
        frame.hint = push.count > 0 ? m_timeline->moves()[std::size_t(done)] : m_timeline->refusedMove();
    for (int next = done + 1; time == done && next < push.end(); ++next)
        frame.pushed.push_back(m_timeline->moves()[std::size_t(next)].piece);
    for (int end = 0; const Stage& stage : m_stages) {
        end += int(stage.moves);
        if (end <= done)
            frame.placed.insert(stage.placed.begin(), stage.placed.end());
    }
    m_stage->showFrame(std::move(frame));
    // The next move has its own arrow.
    m_stage->showRoute(m_route, done + 1);
    m_moveList->setCurrentIndex(m_moves->index(m_listedRow, MoveListModel::MoveColumn));
    m_caption->say(m_moves->wordsAt(m_listedRow), detailAfter(done));
}

/// Of the move that is under way, or else the next.
QString PlaybackView::detailAfter(int done) const {
    for (int end = 0; const Stage& stage : m_stages) {
        end += int(stage.moves);
        if (done < end)
            return tr("%1: %2").arg(worded(stage.name), worded(stage.advice));
    }
    const std::optional<Move> next =
        done < m_timeline->length() ? m_timeline->moves()[std::size_t(done)] : m_timeline->refusedMove();
    if (!next)
        return {};
    const Transition move = m_timeline->level()->play(m_timeline->positionAfter(done), *next);
    return move.refusal ? tr("Move %1 is not legal. %2").arg(done + 1).arg(worded(move.refusal->message))
                        : Captions::events(move);
}

void PlaybackView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace bw
