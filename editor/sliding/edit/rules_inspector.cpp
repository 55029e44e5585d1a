#include "editor/sliding/edit/rules_inspector.h"

#include "core/sliding/design/changes.h"
#include "core/sliding/design/number_tiles.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace bw::sliding {

RulesInspector::RulesInspector(Document& document, Selection& selection)
    : FamilyInspector(document, selection) {
    buildSidesSection();
    buildRulesSection();
    follow();
}

void RulesInspector::buildSidesSection() {
    m_sidesForm = addSection(*this, tr("Edges of the Cell"));
    const std::array fences{tr("Fence above"), tr("Fence below"), tr("Left fence"), tr("Right fence")};
    auto* boxes = new QGridLayout;
    for (std::size_t i = 0; i < allDirections.size(); ++i) {
        const Direction way = allDirections[i];
        m_fences[i] = new QCheckBox(fences[i]);
        connect(m_fences[i], &QCheckBox::clicked, this, [this, way](bool isFenced) {
            edit(tr("Change Fence"), [&](Level& level) {
                setFence(level, {selectedCell(), way}, isFenced);
                return true;
            });
        });
        boxes->addWidget(m_fences[i], int(i % 2), int(i / 2));
    }
    m_sidesForm->addRow(boxes);
}

void RulesInspector::buildRulesSection() {
    m_rulesForm = addSection(*this, tr("Rules"));
    m_metric = makeChoiceField({tr("Moves: any route"), tr("Slides: a straight line"), tr("Steps: one cell")},
                               [this](int choice) {
                                   edit(tr("Change Metric"), [&](Level& level) {
                                       const Metric before = level.countingMetric();
                                       level.metric = Metric(choice);
                                       return level.metric != before;
                                   });
                               });
    m_rulesForm->addRow(tr("Count"), m_metric);

    m_shuffle = new QPushButton(tr("Shuffle"));
    m_shuffle->setToolTip(tr("Deals the tiles out in an order that can be solved."));
    connect(m_shuffle, &QPushButton::clicked, this, [this] {
        edit(tr("Shuffle"), [](Level& level) {
            Random random(QRandomGenerator::global()->generate64());
            shuffleTiles(level, random);
            return true;
        });
    });
    m_rulesForm->addRow(m_shuffle);

    auto* keep = new QPushButton(tr("Make This Layout the Goal"));
    keep->setToolTip(tr("Gives every piece a goal where it lies now. Then scramble them."));
    connect(keep, &QPushButton::clicked, this, [this] {
        edit(tr("Set Every Goal"), [this](Level& level) {
            level.goals.clear();
            for (const Piece& piece : level.pieces)
                level.goals.push_back({piece.id, piece.at});
            return !level.playsLike(*document().level());
        });
    });
    m_rulesForm->addRow(keep);
}

void RulesInspector::refresh(const Level& level) {
    m_metric->setCurrentIndex(int(level.countingMetric()));
    m_rulesForm->setRowVisible(m_shuffle, areShuffleableTiles(level));

    for (std::size_t i = 0; i < allDirections.size(); ++i) {
        const Side side{selectedCell(), allDirections[i]};
        m_fences[i]->setChecked(hasFence(level, side));
        m_fences[i]->setEnabled(hasFence(level, side) || mayHaveFence(level, side));
    }
    m_sidesForm->parentWidget()->setVisible(!level.fences.empty() && level.size().contains(selectedCell()));
}

} // namespace bw::sliding
