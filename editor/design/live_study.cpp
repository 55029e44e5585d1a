#include "editor/design/live_study.h"

#include "core/io/wording.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"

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
    m_goOn->setToolTip(tr("Go on, with all the time and memory that the solver's settings allow."));
    m_goOn->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_bar);
    column->addWidget(m_goOn);

    m_pause.setSingleShot(true);
    m_pause.setInterval(30);
    connect(&m_pause, &QTimer::timeout, this, &LiveStudy::begin);
    m_limitWatch.setInterval(20);
    connect(&m_limitWatch, &QTimer::timeout, this, [this] {
        if (!m_bar->isRunning())
            m_limitWatch.stop();
        else if (m_deadline.hasExpired() || m_memory->peak() > m_allowedBytes)
            hold(m_deadline.hasExpired() ? StopCause::Time : StopCause::Memory);
    });
    m_bar->onCancel = [this] { hold(StopCause::Cancelled); };
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        m_goOn->hide();
        m_bar->setHeld(false, m_runningText);
        allow(m_desk.settings.options().timeout, m_memory->limit());
        Q_EMIT heldChanged();
    });
    connect(&desk.document, &Document::levelChanged, this, &LiveStudy::followLevel);
    connect(&desk.verdict, &LiveVerdict::changed, &m_pause, qOverload<>(&QTimer::start));
}

void LiveStudy::setWanted(bool wanted) {
    if (std::exchange(m_wanted, wanted) != wanted && !m_isDone)
        restart();
}

void LiveStudy::restart() {
    m_bar->abandon();
    m_goOn->hide();
    m_begun = m_isDone = false;
    m_pause.start();
    Q_EMIT outdated();
}

void LiveStudy::followLevel() {
    const LevelPtr before = std::exchange(m_level, m_desk.document.level());
    if (!m_level->playsLike(*before) || m_level->countingMetric() != before->countingMetric())
        restart();
}

void LiveStudy::begin() {
    const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
    if (!m_wanted || m_begun || !verdict || m_desk.verdict.isSearching())
        return;
    StudyBar::Work work = m_plan(m_level, *verdict);
    if (!work)
        return;
    m_begun = true;
    SearchOptions options = m_desk.settings.options();
    m_memory = options.memory = std::make_shared<MemoryBudget>(options.memory->limit(), options.memory);
    allow(std::min(std::exchange(options.timeout, {}).value_or(unaskedTime), unaskedTime), unaskedBytes);
    m_bar->start(std::move(options), m_runningText, std::move(work));
}

void LiveStudy::allow(std::optional<Seconds> time, std::size_t bytes) {
    m_deadline = time ? QDeadlineTimer(std::chrono::ceil<std::chrono::milliseconds>(*time))
                      : QDeadlineTimer(QDeadlineTimer::Forever);
    m_allowedBytes = bytes;
    m_limitWatch.start();
}

void LiveStudy::hold(StopCause cause) {
    m_limitWatch.stop();
    m_bar->setHeld(true, StudyBar::stopText(cause));
    m_goOn->show();
    Q_EMIT heldChanged();
}

void LiveStudy::conclude(StopCause cause, const QString& remark) {
    m_isDone = m_begun;
    m_limitWatch.stop();
    m_bar->setHeld(false, sentences({StudyBar::stopText(cause), remark}));
    m_goOn->hide();
}

} // namespace bw
