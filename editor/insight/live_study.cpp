#include "editor/insight/live_study.h"

#include "editor/document/document.h"
#include "editor/jobs/live_verdict.h"
#include "editor/jobs/solver_settings.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bw {
namespace {

constexpr Seconds unaskedTime(5);
constexpr std::size_t unaskedBytes = 256 * mebibyte;

} // namespace

LiveStudy::LiveStudy(const DesignDesk& desk, QString runningText, Plan plan, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_runningText(std::move(runningText)),
      m_plan(std::move(plan)),
      m_level(desk.document.level()),
      m_bar(new StudyBar(this)),
      m_goOn(new QPushButton(tr("Search Further"), this)) {
    m_goOn->setObjectName("searchFurtherButton");
    m_goOn->setToolTip(tr("Try again with all the time and memory that the solver's settings allow."));
    m_goOn->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_bar);
    column->addWidget(m_goOn);

    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, [this] { begin(false); });
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        restart();
        begin(true);
    });
    connect(&desk.document, &Document::levelChanged, this, &LiveStudy::followLevel);
    connect(&desk.verdict, &LiveVerdict::changed, &m_pause, qOverload<>(&QTimer::start));
}

void LiveStudy::setWanted(bool wanted) {
    if (std::exchange(m_wanted, wanted) != wanted && (!m_begun || m_bar->isRunning()))
        restart();
}

void LiveStudy::restart() {
    m_bar->abandon();
    m_goOn->hide();
    m_begun = false;
    m_pause.start();
    Q_EMIT outdated();
}

void LiveStudy::followLevel() {
    const LevelPtr before = std::exchange(m_level, m_desk.document.level());
    if (!m_level->playsLike(*before) || m_level->countingMetric() != before->countingMetric())
        restart();
}

void LiveStudy::begin(bool fully) {
    const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
    if (!m_wanted || m_begun || !verdict)
        return;
    StudyBar::Work work = m_plan(m_level, *verdict);
    if (!work)
        return;
    m_begun = true;
    m_full = fully;
    SearchOptions options = m_desk.settings.options();
    if (!fully) {
        options.timeout = std::min(options.timeout.value_or(unaskedTime), unaskedTime);
        options.memory =
            std::make_shared<MemoryBudget>(std::min(unaskedBytes, options.memory->limit()), options.memory);
    }
    m_bar->start(std::move(options), m_runningText, std::move(work));
}

void LiveStudy::conclude(StopCause cause, const QString& remark) {
    m_bar->setStatus((StudyBar::stopText(cause) + u' ' + remark).trimmed());
    m_goOn->setVisible(cause == StopCause::Cancelled || (cause != StopCause::None && !m_full));
}

} // namespace bw
