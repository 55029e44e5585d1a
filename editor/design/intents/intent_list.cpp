#include "editor/design/intents/intent_list.h"

#include "core/design/family_design.h"
#include "core/io/wording.h"
#include "editor/base/style/actions.h"
#include "editor/base/style/icons.h"
#include "editor/design/intents/intent_row.h"
#include "editor/document/document.h"
#include "editor/document/live_verdict.h"
#include "editor/edit/tools/selection.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace bw {

IntentList::IntentList(const DesignDesk& desk, Selection& selection, QWidget* parent)
    : QWidget(parent),
      m_desk(desk),
      m_selection(selection),
      m_addMenu(new QMenu(tr("Add &Intent"), this)),
      m_rowLayout(new QVBoxLayout),
      m_emptyNote(makeParagraph()),
      m_study(new LiveStudy(desk, tr("Checking the intents…"), std::bind_front(&IntentList::plan, this))) {
    m_emptyNote->setText(tr("State what must be true of this level. It is checked after every edit."));
    m_emptyNote->setForegroundRole(QPalette::PlaceholderText);
    auto* addButton = new QPushButton(icon("add"), tr("Add Intent"));
    addButton->setMenu(m_addMenu);
    m_rowLayout->setSpacing(10);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_emptyNote);
    column->addLayout(m_rowLayout);
    column->addWidget(m_study);
    column->addWidget(addButton);
    buildAddMenu();

    connect(&desk.document, &Document::levelChanged, this, &IntentList::followLevel);
    connect(&desk.verdict, &LiveVerdict::changed, this, &IntentList::refreshAddMenu);
    connect(&selection, &Selection::changed, this, &IntentList::refreshAddMenu);
    connect(m_study, &LiveStudy::outdated, this, [this] {
        m_claims.clear();
        showRows();
    });
    m_study->setWanted(true);
    followLevel();
    refreshAddMenu();
}

int IntentList::failureCount() const {
    return int(std::ranges::count(m_claims, std::optional(false), &Claim::holds));
}

void IntentList::buildAddMenu() {
    m_needsCell = makeAction(this, {"intend-cell", tr("Every Solution Uses the Selected &Cell")},
                             [this] { add(Intent::Needs{*m_selection.cell()}); });
    m_needsPiece = makeAction(this, {"intend-piece", tr("Every Solution Moves the Selected &Piece")},
                              [this] { add(Intent::Needs{*pieceAt(*m_selection.cell())}); });
    m_order = makeAction(this, {"intend-order", tr("The First of Two Selected Is Used &First")}, [this] {
        add(Intent::Order{subjectAt(m_selection.others().front()), subjectAt(*m_selection.cell())});
    });
    m_order->setToolTip(tr("Select a cell or a piece, and Shift-click the one that must come later."));
    m_addMenu->setToolTipsVisible(true);
    m_addMenu->addActions(
        {m_needsCell, m_needsPiece, m_order,
         makeAction(this, {"intend-unique", tr("The Shortest Solution Is &Unique")},
                    [this] { add(Intent::Unique()); }),
         makeAction(this, {"intend-length", tr("The &Length Lies in a Range")}, [this] { addLengthRange(); }),
         makeAction(this, {"intend-routes", tr("There Are Few &Routes")},
                    [this] { add(Intent::RoutesAtMost()); }),
         makeAction(this, {"intend-no-dead-ends", tr("There Are No &Dead Ends")},
                    [this] { add(Intent::NoDeadEnds()); })});
}

std::optional<std::string> IntentList::pieceAt(Cell cell) const {
    const Level& level = *m_desk.document.level();
    return designOf(level).pieceAt(level, cell);
}

Intent::Subject IntentList::subjectAt(Cell cell) const {
    const std::optional<std::string> piece = pieceAt(cell);
    return piece ? Intent::Subject(*piece) : cell;
}

void IntentList::refreshAddMenu() {
    const std::vector<Cell> picks = m_selection.picks();
    const bool areOnBoard = !picks.empty() && std::ranges::all_of(picks, [this](Cell cell) {
        return m_desk.document.level()->size().contains(cell);
    });
    m_needsCell->setEnabled(areOnBoard);
    m_needsPiece->setEnabled(areOnBoard && pieceAt(picks.back()));
    m_order->setEnabled(areOnBoard && picks.size() == 2);
}

void IntentList::add(decltype(Intent::claim) claim) {
    if (std::ranges::count(m_intents, claim, &Intent::claim) == 0)
        m_desk.document.annotate(
            [&](Annotations& annotations) { annotations.intents.push_back({std::move(claim)}); },
            tr("Add Intent"));
    Q_EMIT intentAdded();
}

void IntentList::addLengthRange() {
    const std::optional<Verdict>& verdict = m_desk.verdict.verdict();
    const Length length = verdict && verdict->length ? *verdict->length : 20;
    add(Intent::LengthWithin{length - length / 5, length + length / 5});
}

void IntentList::followLevel() {
    const std::vector<Intent>& intents = m_desk.document.level()->annotations.intents;
    if (intents == m_intents)
        return;
    m_intents = intents;
    m_study->restart();
}

StudyBar::Work IntentList::plan(const LevelPtr& level, const Verdict& verdict) {
    if (m_intents.empty() || verdict.status == Status::Invalid)
        return {};
    return [this, level](const Study& study, const StudyBar::Post& post) {
        ClaimChecker checker(*level, study);
        StopCause cause = StopCause::None;
        for (const Intent& intent : level->annotations.intents) {
            const Claim claim = checker.check(intent);
            if (!claim.holds)
                cause = checker.stopCause();
            post([this, claim] {
                m_claims.push_back(claim);
                showRows();
            });
        }
        post([this, cause] { m_study->conclude(cause); });
    };
}

void IntentList::showRows() {
    // Rows are kept where they can be, so that a field keeps the focus while it is edited.
    for (; m_rows.size() > m_intents.size(); m_rows.pop_back()) {
        m_rows.back()->hide();
        m_rows.back()->deleteLater();
    }
    for (std::size_t index = m_rows.size(); index < m_intents.size(); ++index) {
        IntentRow* row = m_rows.emplace_back(new IntentRow);
        m_rowLayout->addWidget(row);
        connect(row, &IntentRow::claimEdited, this, [this, index](const IntentClaim& claim) {
            m_desk.document.annotate(
                [&](Annotations& annotations) { annotations.intents[index].claim = claim; },
                tr("Change Intent"));
        });
        connect(row, &IntentRow::removalRequested, this, [this, index] {
            m_desk.document.annotate(
                [&](Annotations& annotations) {
                    annotations.intents.erase(annotations.intents.begin() + std::ptrdiff_t(index));
                },
                tr("Remove Intent"));
        });
        connect(row, &IntentRow::replayRequested, this, [this, index] {
            const Claim& claim = m_claims[index];
            Q_EMIT replayRequested(*claim.counterExample,
                                   tr("Against the intent: %1").arg(worded(claim.statement)));
        });
    }
    for (std::size_t index = 0; index < m_rows.size(); ++index)
        m_rows[index]->showIntent(m_intents[index], index < m_claims.size() ? &m_claims[index] : nullptr);
    m_emptyNote->setVisible(m_intents.empty());
    Q_EMIT checked();
}

} // namespace bw
