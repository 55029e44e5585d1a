#include "editor/edit/inspector/verdict_bar.h"

#include "core/io/wording.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/base/style/verdict_words.h"
#include "editor/document/live_verdict.h"

#include <QAction>
#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace bw {
namespace {

constexpr int verdictIconSide = 22;

} // namespace

VerdictBar::VerdictBar(const LiveVerdict& inHand, const LiveVerdict& ofDraft, QWidget* parent)
    : QWidget(parent),
      m_inHand(inHand),
      m_ofDraft(ofDraft),
      m_icon(new QLabel),
      m_headline(makePlainLabel()),
      m_detail(new ElidedLabel),
      m_busy(new QProgressBar) {
    setAccessibleName(tr("Verdict"));
    setFixedHeight(std::max(44, fontMetrics().height() * 2 + 8));
    m_headline->setObjectName("verdict-headline");
    m_detail->setObjectName("verdict-detail");
    m_icon->setFixedWidth(verdictIconSide);
    embolden(*m_headline);
    m_busy->setRange(0, 0);
    m_busy->setFixedSize(90, 8);
    m_busy->setAccessibleName(tr("Searching…"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 0, 10, 0);
    row->setSpacing(10);
    row->addWidget(m_icon);
    row->addWidget(m_headline);
    row->addWidget(m_detail, 1);
    row->addWidget(m_busy);

    m_patience.setSingleShot(true);
    m_patience.setInterval(120);
    connect(&m_patience, &QTimer::timeout, this, &VerdictBar::showSearch);
    for (const LiveVerdict* live : {&inHand, &ofDraft}) {
        connect(live, &LiveVerdict::changed, this, &VerdictBar::refresh);
        connect(live, &LiveVerdict::progressed, this, [this, live] {
            if (live == &shown())
                showSearch();
        });
    }
    refresh();
}

const LiveVerdict& VerdictBar::shown() const {
    return m_ofDraft.level() ? m_ofDraft : m_inHand;
}

void VerdictBar::addCommand(QAction* action) {
    auto* button = new QPushButton(action->icon(), action->iconText());
    button->setToolTip(action->toolTip());
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    m_commands.emplace_back(action, button);
    connect(action, &QAction::enabledChanged, this, &VerdictBar::showCommands);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    button->setVisible(action->isEnabled());
}

void VerdictBar::showCommands() {
    if (m_patience.isActive())
        return;
    for (const auto& [action, button] : m_commands) {
        button->setVisible(action->isEnabled());
        button->setEnabled(&shown() == &m_inHand);
    }
}

void VerdictBar::mousePressEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Cell> cell = reasonCell())
        Q_EMIT problemChosen(*cell);
}

const Diagnostic* VerdictBar::reason() const {
    const std::optional<Verdict>& verdict = shown().verdict();
    if (verdict && verdict->reason)
        return &*verdict->reason;
    return verdict && verdict->status == Status::Solved && !shown().problems().empty()
               ? shown().problems().data()
               : nullptr;
}

std::optional<Cell> VerdictBar::reasonCell() const {
    return reason() ? reason()->place.cell : std::nullopt;
}

void VerdictBar::refresh() {
    const std::optional<Verdict>& verdict = shown().verdict();
    m_detail->setForegroundRole(reasonCell() ? QPalette::Link : QPalette::PlaceholderText);
    m_detail->setCursor(reasonCell() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    m_busy->hide();
    // Until then the last verdict stays, greyed: it is no longer this level's.
    m_headline->setEnabled(verdict.has_value());
    if (!verdict) {
        if (!m_patience.isActive())
            m_patience.start();
        return;
    }
    if (shown().isSearching())
        return showSearch();
    m_patience.stop();
    showCommands();
    const Diagnostic* doubt = verdict->status == Status::Solved ? reason() : nullptr;
    m_icon->setPixmap((doubt ? VerdictWords::iconOf(doubt->severity) : VerdictWords::iconOf(*verdict))
                          .pixmap(verdictIconSide));
    m_headline->setText(VerdictWords::headline(*verdict));
    m_detail->setText(doubt ? worded(doubt->message) : VerdictWords::detail(*verdict));
}

void VerdictBar::showSearch() {
    m_patience.stop();
    showCommands();
    m_icon->setPixmap(icon("verdict-searching").pixmap(verdictIconSide));
    m_headline->setEnabled(true);
    m_headline->setText(shown().verdict() ? VerdictWords::headline(*shown().verdict()) : tr("Searching…"));
    m_detail->setText(VerdictWords::detail(shown().progress(), shown().level()->countingMetric()));
    m_busy->show();
}

} // namespace bw
