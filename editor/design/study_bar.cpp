#include "editor/design/study_bar.h"

#include "editor/base/style/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace bw {

StudyBar::StudyBar(QWidget* parent)
    : QWidget(parent),
      m_status(makeParagraph("studyStatus")),
      m_progress(new QProgressBar(this)),
      m_cancel(new QToolButton(this)) {
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(5);
    m_cancel->setObjectName("cancelStudyButton");
    m_cancel->setText(tr("Cancel"));
    m_patience.setSingleShot(true);
    m_patience.setInterval(250);
    connect(&m_patience, &QTimer::timeout, this, &StudyBar::refresh);
    auto* lines = new QVBoxLayout;
    lines->setSpacing(3);
    lines->addWidget(m_status);
    lines->addWidget(m_progress);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(lines, 1);
    row->addWidget(m_cancel);

    connect(m_cancel, &QToolButton::clicked, this, [this] { onCancel(); });
    m_job.onPartial = [](const std::function<void()>& call) { call(); };
    m_job.onFinished = [this](bool /*done*/) { refresh(); };
    m_job.onOutOfMemory = [this] { setStatus(stopText(StopCause::Memory)); };
    refresh();
}

void StudyBar::start(SearchOptions options, const QString& status, Work work) {
    m_job.start([this, options = std::move(options), work = std::move(work)](const auto& context) mutable {
        options.cancel = context.cancel;
        const auto onStep = [&, shown = -1](std::size_t done, std::size_t total) mutable {
            const auto percent = int(done * 100 / total);
            if (percent > 0 && std::exchange(shown, percent) != percent)
                context.report([this, percent] {
                    m_progress->setMaximum(100);
                    m_progress->setValue(percent);
                });
        };
        work(Study(options, onStep), context.report);
        return true;
    });
    m_progress->setRange(0, 0);
    m_progress->setAccessibleName(status);
    m_patience.start();
    setHeld(false, status);
}

void StudyBar::setHeld(bool isHeld, const QString& status) {
    m_job.setHeld(m_isHeld = isHeld);
    setStatus(status);
}

void StudyBar::abandon() {
    m_job.cancel();
    setStatus({});
}

void StudyBar::setStatus(const QString& status) {
    m_status->setText(status);
    refresh();
}

void StudyBar::refresh() {
    m_progress->setVisible(isRunning());
    m_cancel->setVisible(isRunning());
    setVisible(isRunning() ? !m_patience.isActive() : !m_status->text().isEmpty());
}

QString StudyBar::stopText(StopCause cause) {
    switch (cause) {
    case StopCause::Time:
        return tr("Stopped at the time limit.");
    case StopCause::Memory:
        return tr("Stopped at the memory limit.");
    case StopCause::Cancelled:
        return tr("Cancelled.");
    case StopCause::None:
        break;
    }
    return {};
}

QLabel* makeParagraph(const char* name) {
    QLabel* label = makePlainLabel();
    label->setObjectName(name);
    label->setWordWrap(true);
    return label;
}

} // namespace bw
