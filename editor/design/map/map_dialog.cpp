#include "editor/design/map/map_dialog.h"

#include "core/io/wording.h"
#include "editor/base/view/scene_view.h"
#include "editor/design/map/map_view.h"
#include "editor/design/study_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>
#include <QPushButton>

namespace bw {

MapDialog::MapDialog(LevelPtr level, const SearchOptions& options, QWidget* parent)
    : QDialog(parent),
      m_level(std::move(level)),
      m_view(new MapView(this)),
      m_preview(new SceneView(Projection::Plan, this)),
      m_facts(makeParagraph("positionFacts")),
      m_play(new QPushButton(tr("&Play from Here"), this)),
      m_makeStart(new QPushButton(tr("Make It the &Start"), this)),
      m_study(new StudyBar(this)) {
    setWindowTitle(tr("Map of Positions"));
    resize(1060, 620);
    auto* left = new QVBoxLayout;
    left->addWidget(m_view, 1);
    left->addWidget(m_study);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addLayout(left, 1);
    row->addLayout(makeSide());
    connect(m_view, &MapView::picked, this, &MapDialog::showDot);
    m_view->setFocus();

    m_study->start(options, tr("Laying out the positions…"),
                   [this, level = m_level](const Study& study, const auto& post) {
                       Result<PositionMap> map = mapPositions(*level, study);
                       if (map)
                           post([this, shared = std::make_shared<const PositionMap>(std::move(*map))] {
                               showMap(shared);
                           });
                       else
                           post([this, why = map.failure().message] { m_study->setStatus(worded(why)); });
                   });
}

QLayout* MapDialog::makeSide() {
    m_preview->setFixedSize(280, 300);
    m_preview->setAccessibleName(tr("The picked position"));
    m_preview->showLevel(m_level);
    QLabel* help = makeParagraph();
    help->setText(tr("Click a dot to see its position. Drag to pan and scroll to zoom. "
                     "The left and right arrow keys follow the shortest solution."));
    help->setForegroundRole(QPalette::PlaceholderText);
    help->setFixedWidth(280);
    m_facts->setFixedWidth(280);
    auto* whole = new QPushButton(tr("Show the &Whole Map"), this);
    auto* close = new QPushButton(tr("Close"), this);
    m_play->setObjectName("playPositionButton");
    m_makeStart->setObjectName("makeStartButton");
    m_play->setEnabled(false);
    m_makeStart->setEnabled(false);

    connect(whole, &QPushButton::clicked, m_view, &MapView::fit);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_play, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT playRequested(m_position);
    });
    connect(m_makeStart, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT startChosen(m_preview->shownLevel());
    });

    auto* side = new QVBoxLayout;
    side->setSpacing(6);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_preview, m_facts, m_play, m_makeStart})
        side->addWidget(widget);
    side->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{help, whole, close})
        side->addWidget(widget);
    m_play->setDefault(true);
    return side;
}

void MapDialog::showMap(const std::shared_ptr<const PositionMap>& map) {
    const QString positions = locale().toString(qulonglong(map->graph->size()));
    QStringList status{map->isWhole()
                           ? tr("Positions: %1.").arg(positions)
                           : tr("Only the %1 positions nearest to the start are shown.").arg(positions)};
    if (!map->isWhole())
        status << StudyBar::stopText(map->graph->stoppedBy());
    if (map->isSummary())
        status << tr("Each dot stands for a group of neighbouring positions.");
    m_study->setStatus(sentences(status));
    m_view->setMap(map);
}

void MapDialog::showDot(PositionMap::Index index) {
    const PositionMap& map = *m_view->map();
    const PositionMap::Dot& dot = map.dots[index];
    // The graph does not tell alike pieces apart, but the way there does.
    m_position = m_level->startPosition();
    for (const Move& move : map.graph->movesAlong(map.graph->pathTo(dot.node)))
        m_position = m_level->play(m_position, move).to;
    m_preview->showLevel(m_level->startingAt(m_position));
    const bool canStart = m_level->canStartAt(m_position);

    const Metric metric = m_level->countingMetric();
    QStringList facts{tr("From the start: %1").arg(lengthText(map.graph->depthOf(dot.node), metric))};
    if (dot.distanceToGoal)
        facts << tr("To the goal: %1").arg(lengthText(*dot.distanceToGoal, metric));
    else
        facts << (map.isWhole() ? tr("The goal cannot be reached from here.") : tr("To the goal: not known"));
    if (map.isSummary())
        facts << tr("Positions in this dot: %1").arg(locale().toString(dot.positions));
    if (!canStart)
        facts << tr("This cannot be the start: a level that began here would have other rules.");
    m_facts->setText(facts.join(u'\n'));
    m_play->setEnabled(true);
    m_makeStart->setEnabled(index != 0 && canStart);
}

} // namespace bw
