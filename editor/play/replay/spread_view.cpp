#include "editor/play/replay/spread_view.h"

#include "core/io/wording.h"
#include "core/search/solver.h"
#include "editor/base/view/key_commands.h"
#include "editor/play/replay/step_caption.h"
#include "editor/play/replay/transport.h"

#include <numeric>

namespace bw {

SpreadView::SpreadView(QWidget* parent)
    : QWidget(parent),
      m_keys(new KeyCommands(this)),
      m_board(new SpreadBoard),
      m_caption(new StepCaption),
      m_transport(new Transport(*m_keys, [](double) { return 0.6; })) {
    setObjectName(QStringLiteral("spreadView"));
    m_board->setAccessibleName(tr("The search on the board"));
    m_keys->watch(m_board);
    setFocusProxy(m_board);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_board, 1);
    column->addWidget(m_caption);
    column->addWidget(m_transport);

    connect(m_transport, &Transport::changed, this, &SpreadView::showLayer);
    m_job.onFinished = [this](Result<SearchSpread> spread) {
        if (!spread)
            return m_caption->say({}, worded(spread.failure().message));
        m_spread = std::make_shared<const SearchSpread>(std::move(*spread));
        m_transport->setLength(int(m_spread->layerSizes.size()) - 1);
        m_transport->play();
    };
    m_job.onOutOfMemory = [this] { m_caption->say({}, tr("There is not enough memory.")); };
}

void SpreadView::watch(const LevelPtr& level, SearchOptions options) {
    m_spread.reset();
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
    if (!m_spread)
        return;
    const std::vector<std::size_t>& sizes = m_spread->layerSizes;
    const auto number = [this](std::size_t count) { return locale().toString(qulonglong(count)); };
    const QString length = lengthText(layer, m_board->shownLevel()->countingMetric());
    QStringList facts{tr("New positions: %1. In all: %2.")
                          .arg(number(sizes[std::size_t(layer)]),
                               number(std::reduce(sizes.begin(), sizes.begin() + layer + 1)))};
    if (m_spread->goalLayer && layer >= *m_spread->goalLayer)
        facts << tr("The goal is first reached in layer %1.").arg(*m_spread->goalLayer);
    if (layer == m_transport->length() && !m_spread->isWhole)
        facts << tr("The rest is too large.");
    else if (layer == m_transport->length())
        facts << (m_spread->goalLayer ? tr("Nothing new is left.")
                                      : tr("Nothing new is left, so there is no solution."));
    m_caption->say(tr("Layer %1: %2 from the start").arg(layer).arg(length), facts.join(u' '));
}

} // namespace bw
