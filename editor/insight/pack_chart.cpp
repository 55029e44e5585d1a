#include "editor/insight/pack_chart.h"

#include "core/analysis/what_if.h"
#include "editor/document/document.h"
#include "editor/insight/bar_chart.h"
#include "editor/jobs/known_verdicts.h"
#include "editor/panels/form_fields.h"
#include "editor/panels/verdict_words.h"

#include <QFormLayout>

namespace bw {

PackChart::PackChart(const DesignDesk& desk, KnownVerdicts& known, QWidget* parent)
    : QWidget(parent),
      m_document(desk.document),
      m_known(known),
      m_chart(new BarChart),
      m_study(new LiveStudy(desk, tr("Solving the pack…"), [this](const auto&...) { return plan(); })) {
    (new QVBoxLayout(this))->setContentsMargins({});
    m_chart->setObjectName("packChart");
    m_chart->setAccessibleName(tr("Length by level"));
    addSection(*this, tr("Length by level"))->addRow(m_chart);
    layout()->addWidget(m_study);

    m_stale.setSingleShot(true);
    m_stale.setInterval(100);
    const auto refreshSoon = [this] {
        if (isVisible() && !m_stale.isActive())
            m_stale.start();
    };
    connect(&m_stale, &QTimer::timeout, this, &PackChart::refresh);
    connect(&known, &KnownVerdicts::changed, this, refreshSoon);
    connect(&m_document, &Document::levelChanged, this, refreshSoon);
    connect(&m_document, &Document::changed, this, refreshSoon);
    connect(&m_document, &Document::changed, m_study, &LiveStudy::restart);
    connect(m_chart, &BarChart::barClicked, this, [this](int index) {
        if (index < m_document.levelCount())
            m_document.setCurrentIndex(index);
    });
}

void PackChart::showEvent(QShowEvent* /*event*/) {
    m_study->setWanted(true);
    refresh();
}

void PackChart::hideEvent(QHideEvent* /*event*/) {
    m_study->setWanted(false);
}

StudyBar::Work PackChart::plan() {
    std::vector<LevelPtr> untried = m_document.pack().levels;
    std::erase_if(untried, [this](const LevelPtr& level) { return m_known.find(level); });
    if (untried.empty())
        return {};
    return [this, untried](const Study& study, const StudyBar::Post& post) {
        const StopCause cause = solveVariants(
            untried.size(), [&](std::size_t index) { return untried[index]; }, study,
            [&](std::size_t index, const Verdict& verdict) {
                post([this, level = untried[index], verdict] { m_known.remember(level, verdict); });
            });
        post([this, cause] { m_study->conclude(cause); });
    };
}

void PackChart::refresh() {
    BarChart::Series series{{}, 1, m_document.currentIndex(), std::bind_front(&PackChart::describe, this)};
    for (const LevelPtr& level : m_document.pack().levels) {
        const Verdict* verdict = m_known.find(level);
        series.values.emplace_back(verdict && verdict->optimal ? verdict->length : std::nullopt);
    }
    m_chart->setSeries(std::move(series));
}

QString PackChart::describe(int index) const {
    if (index >= m_document.levelCount())
        return {};
    const LevelPtr& level = m_document.levelAt(index);
    const Verdict* verdict = m_known.find(level);
    return QStringLiteral("%1. %2\n%3")
        .arg(QString::number(index + 1), QString::fromStdString(level->annotations.description.title),
             verdict ? VerdictWords::headline(*verdict) : tr("Not solved yet"));
}

} // namespace bw
