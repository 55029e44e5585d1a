#include "editor/design/intents/intent_row.h"

#include "core/io/wording.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/design/study_bar.h"
#include "editor/edit/inspector/form_fields.h"

#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace bw {
namespace {

constexpr int longestIntendedLength = 9'999'999;

} // namespace

IntentRow::IntentRow(QWidget* parent)
    : QWidget(parent),
      m_state(new QToolButton),
      m_statement(makeParagraph("intentStatement")),
      m_finding(makeParagraph("intentFinding")),
      m_range(new QWidget),
      m_least(makeNumberField(tr("Least length"),
                              [this] {
                                  Q_EMIT claimEdited(Intent::LengthWithin{
                                      m_least->value(), std::max(m_least->value(), m_most->value())});
                              })),
      m_most(makeNumberField(tr("Greatest length"),
                             [this] {
                                 Q_EMIT claimEdited(Intent::LengthWithin{
                                     std::min(m_least->value(), m_most->value()), m_most->value()});
                             })),
      m_routes(makeNumberField(tr("Most routes"),
                               [this] { Q_EMIT claimEdited(Intent::RoutesAtMost{m_routes->value()}); })),
      m_times(makeNumberField(tr("Least times"),
                              [this] { Q_EMIT claimEdited(Intent::Needs{m_subject, m_times->value()}); })),
      m_replay(new QPushButton(icon("play"), QString())) {
    // A button's icon follows the palette, where a label's pixmap would not.
    m_state->setAutoRaise(true);
    m_state->setFocusPolicy(Qt::NoFocus);
    m_state->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_state->setIconSize({18, 18});
    m_finding->setForegroundRole(QPalette::PlaceholderText);
    m_least->setObjectName("intentLeast");
    m_most->setObjectName("intentMost");
    m_routes->setObjectName("intentRoutes");
    m_times->setObjectName("intentTimes");
    m_times->setPrefix(tr("Times, at least: "));
    m_replay->setObjectName("replayShortcutButton");
    auto* remove = new QToolButton;
    remove->setObjectName("removeIntentButton");
    remove->setIcon(icon("delete"));
    remove->setAutoRaise(true);
    remove->setText(tr("Remove Intent"));
    remove->setToolTip(remove->text());

    auto* range = new QHBoxLayout(m_range);
    range->setContentsMargins({});
    range->addWidget(m_least, 1);
    range->addWidget(makePlainLabel(QStringLiteral("–")));
    range->addWidget(m_most, 1);
    for (QSpinBox* box : {m_least, m_most})
        box->setMinimumWidth(60);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(0, 3, 0, 0);
    body->setSpacing(4);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_statement, m_range, m_routes, m_times, m_finding, m_replay})
        body->addWidget(part);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_state, 0, Qt::AlignTop);
    row->addLayout(body, 1);
    row->addWidget(remove, 0, Qt::AlignTop);

    connect(m_replay, &QPushButton::clicked, this, &IntentRow::replayRequested);
    connect(remove, &QToolButton::clicked, this, &IntentRow::removalRequested);
}

void IntentRow::showIntent(const Intent& intent, const Claim* claim) {
    m_statement->setText(worded(statementOf(intent)));
    const auto* range = std::get_if<Intent::LengthWithin>(&intent.claim);
    m_range->setVisible(range != nullptr);
    if (range) {
        showNumber(*m_least, int(std::min<Length>(range->least, longestIntendedLength)), 0,
                   longestIntendedLength);
        showNumber(*m_most, int(std::min<Length>(range->most, longestIntendedLength)), 0,
                   longestIntendedLength);
    }
    const auto* needs = std::get_if<Intent::Needs>(&intent.claim);
    m_times->setVisible(needs != nullptr);
    if (needs) {
        m_subject = needs->subject;
        showNumber(*m_times, int(needs->times), 1, int(Intent::mostTimes));
    }
    const auto* routes = std::get_if<Intent::RoutesAtMost>(&intent.claim);
    m_routes->setVisible(routes != nullptr);
    if (routes)
        showNumber(*m_routes, int(std::min<Length>(routes->most, longestIntendedLength)), 0,
                   longestIntendedLength);

    if (!claim) {
        m_state->setIcon(icon("verdict-searching"));
        m_finding->setText(tr("Not checked yet."));
    } else if (!claim->holds) {
        m_state->setIcon(icon("verdict-limit"));
        m_finding->setText(tr("Not known."));
    } else {
        m_state->setIcon(icon(*claim->holds ? "verdict-solved" : "verdict-unsolvable"));
        m_finding->setText(*claim->holds ? tr("Holds.") : tr("Fails. %1").arg(worded(*claim->finding)));
    }
    if (std::holds_alternative<Intent::NoDeadEnds>(intent.claim))
        m_replay->setText(tr("Replay into a Dead End"));
    else if (routes || std::holds_alternative<Intent::Unique>(intent.claim))
        m_replay->setText(tr("Replay Another"));
    else
        m_replay->setText(tr("Replay the Shortcut"));
    m_replay->setVisible(claim && claim->counterExample);
}

} // namespace bw
