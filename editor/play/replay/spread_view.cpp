#include "editor/play/replay/spread_view.h"

#include "core/io/wording.h"
#include "core/search/solver.h"
#include "editor/base/view/key_commands.h"
#include "editor/play/controls.h"
#include "editor/play/replay/layer_boards.h"
#include "editor/play/replay/step_caption.h"
#include "editor/play/replay/transport.h"

#include <QAction>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QScreen>
#include <QTimer>

namespace bw {

SpreadView::SpreadView(QWidget* parent)
    : QWidget(parent),
      m_content(new QWidget(this)),
      m_keys(new KeyCommands(m_content)),
      m_board(new SpreadBoard),
      m_boards(new LayerBoards),
      m_queue(new QListWidget),
      m_caption(new StepCaption),
      m_transport(new Transport(*m_keys, [](double) { return 0.6; })) {
    setObjectName(QStringLiteral("spreadView"));
    m_board->setAccessibleName(tr("The search on the board"));
    m_boards->setAccessibleName(tr("The positions of the layer"));
    m_keys->watch(m_board);
    m_keys->watch(m_boards);
    setFocusProxy(m_board);
    m_queue->setObjectName(QStringLiteral("searchQueue"));
    m_queue->setAccessibleName(tr("Queue"));
    m_queue->setFrameShape(QFrame::NoFrame);
    m_queue->setSpacing(3);
    m_queue->setFocusPolicy(Qt::NoFocus);
    m_queue->setSelectionMode(QAbstractItemView::NoSelection);
    m_queue->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addButtons();

    auto* grid = new QGridLayout(m_content);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(m_board, 0, 0);
    grid->addWidget(m_boards, 0, 0);
    grid->addWidget(m_caption, 1, 0);
    grid->addWidget(m_queue, 0, 1, 2, 1);
    grid->addWidget(m_transport, 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    (new QVBoxLayout(this))->setContentsMargins({});
    m_content->installEventFilter(this);
    setFullScreen(false);

    connect(m_transport, &Transport::changed, this, &SpreadView::showLayer);
    m_job.onFinished = [this](Result<SearchSpread> spread) {
        if (!spread)
            return m_caption->say({}, worded(spread.failure().message));
        m_spread = std::make_shared<const SearchSpread>(std::move(*spread));
        m_transport->setLength(int(m_spread->layers.size()) - 1);
        m_copy->setEnabled(!m_spread->ways.empty());
        m_transport->play();
    };
    m_job.onOutOfMemory = [this] { m_caption->say({}, tr("There is not enough memory.")); };
}

void SpreadView::addButtons() {
    m_transport->bar()->addSpacing(6);
    m_copy = m_keys->addButton(
        m_transport->bar(), "copyDistancesButton", "duplicate", {},
        [this] { QGuiApplication::clipboard()->setText(m_spread->distanceTables(*m_board->shownLevel())); },
        Qt::ToolButtonTextBesideIcon);
    m_keys->describe(m_copy, tr("Copy Distances"));
    m_keys->describe(m_keys->addButton(
                         m_transport->bar(), "fullScreenButton", "fit", {Qt::Key_F11},
                         [this] { setFullScreen(!m_content->isWindow()); }, Qt::ToolButtonTextBesideIcon),
                     tr("Full Screen"));
    m_keys->add({Qt::Key_Escape}, [this] { setFullScreen(false); });
}

void SpreadView::setFullScreen(bool isFull) {
    QFont queueFont = font();
    queueFont.setPixelSize(QFontInfo(queueFont).pixelSize() * (isFull ? 3 : 2) / 2);
    m_queue->setFont(queueFont);
    m_queue->setFixedWidth(m_queue->fontMetrics().height() * 19);
    layout()->removeWidget(m_content);
    m_content->setWindowState({});
    m_content->setWindowFlag(Qt::Window, isFull);
    if (isFull) {
        m_content->setWindowTitle(tr("Watch the Search"));
        m_content->setGeometry(screen()->geometry());
        m_content->showFullScreen();
        m_content->activateWindow();
    } else {
        layout()->addWidget(m_content);
        m_content->show();
    }
    if (isVisible())
        focusProxy()->setFocus();
}

bool SpreadView::eventFilter(QObject* /*content*/, QEvent* event) {
    if (event->type() != QEvent::Close)
        return false;
    event->ignore();
    QTimer::singleShot(0, this, [this] { setFullScreen(false); });
    return true;
}

void SpreadView::cancel() {
    m_job.cancel();
    if (m_content->isWindow())
        setFullScreen(false);
}

void SpreadView::watch(const LevelPtr& level, SearchOptions options) {
    m_spread.reset();
    m_shownLayer.reset();
    m_copy->setEnabled(false);
    const bool hasPoses = firstBlocker(level->validate()) ||
                          !controlsFor(level->kind()).poseInWords(*level, level->startPosition()).isEmpty();
    m_board->setVisible(hasPoses);
    m_queue->setVisible(hasPoses);
    m_queue->clear();
    m_boards->setHidden(hasPoses);
    m_boards->showLevel(level);
    setFocusProxy(hasPoses ? static_cast<QWidget*>(m_board) : m_boards);
    m_transport->setLength(0);
    m_board->showLevel(level);
    m_board->fit();
    m_caption->say(tr("Searching…"));
    m_job.start([level, options = std::move(options)](const auto& context) mutable -> Result<SearchSpread> {
        options.cancel = context.cancel;
        const auto graph = explore(*level, options);
        if (!graph)
            return graph.failure();
        return SearchSpread(*level, **graph);
    });
}

void SpreadView::hideEvent(QHideEvent* /*event*/) {
    m_transport->halt();
}

void SpreadView::showLayer() {
    const int layer = m_transport->current();
    m_board->showSpread(m_spread, layer);
    if (!m_spread || std::exchange(m_shownLayer, layer) == layer)
        return;
    const SearchSpread::Layer& newest = m_spread->layers[std::size_t(layer)];
    std::size_t all = 0;
    for (const SearchSpread::Layer& each : std::span(m_spread->layers).first(std::size_t(layer) + 1))
        all += each.size;
    const auto number = [this](std::size_t count) { return locale().toString(qulonglong(count)); };
    const QString length = lengthText(layer, m_board->shownLevel()->countingMetric());
    QStringList facts{tr("New positions: %1. In all: %2.").arg(number(newest.size), number(all))};
    if (m_spread->ways.empty())
        m_boards->showPositions(newest.first);
    else
        showQueue(newest);
    if (m_spread->ways.empty() && newest.first.size() < newest.size)
        facts << tr("The first %1 are shown.").arg(newest.first.size());
    if (m_spread->goalLayer && layer >= *m_spread->goalLayer)
        facts << tr("The goal is first reached in layer %1.").arg(*m_spread->goalLayer);
    if (layer == m_transport->length() && !m_spread->isWhole)
        facts << tr("The rest is too large.");
    else if (layer == m_transport->length())
        facts << (m_spread->goalLayer ? tr("Nothing new is left.")
                                      : tr("Nothing new is left, so there is no solution."));
    m_caption->say(tr("Layer %1: %2 from the start").arg(layer).arg(length), sentences(facts));
}

void SpreadView::showQueue(const SearchSpread::Layer& layer) {
    const Level& level = *m_board->shownLevel();
    m_queue->clear();
    QFont bold;
    bold.setBold(true);
    (new QListWidgetItem(tr("Queue, front first"), m_queue))->setFont(bold);
    const Controls& controls = controlsFor(level.kind());
    for (const Position& position : layer.first)
        m_queue->addItem(
            (QStringList{controls.poseInWords(level, position)} + controls.restInWords(level, position))
                .join(QStringLiteral("\n    ")));
    if (layer.first.size() < layer.size)
        m_queue->addItem(tr("%1 more").arg(layer.size - layer.first.size()));
}

} // namespace bw
