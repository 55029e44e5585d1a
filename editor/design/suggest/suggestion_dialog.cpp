#include "editor/design/suggest/suggestion_dialog.h"

#include "core/io/wording.h"
#include "editor/design/study_bar.h"
#include "editor/design/suggest/change_preview.h"
#include "editor/design/suggest/headed_entry_delegate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace bw {
namespace {

Suggestions suggestionsOf(SuggestionKind kind, const Level& level, int edits,
                          const std::optional<std::vector<Edit>>& removals, const Study& study,
                          const OnSuggestions& onSuggestions) {
    switch (kind) {
    case SuggestionKind::Harden:
        return harden(level, {edits}, study, onSuggestions);
    case SuggestionKind::Repair:
        return repair(level, {edits}, study, onSuggestions);
    case SuggestionKind::HardestStart:
        return hardestStart(level, 0, study);
    case SuggestionKind::Arrange:
        return hardestArrangement(level, 0, study, onSuggestions);
    case SuggestionKind::Simplify:
        break;
    }
    return simplify(level, study, removals);
}

} // namespace

SuggestionDialog::SuggestionDialog(SuggestionKind kind, LevelPtr level, std::optional<Length> length,
                                   SearchOptions options, QWidget* parent)
    : QDialog(parent),
      m_kind(kind),
      m_level(std::move(level)),
      m_options(std::move(options)),
      m_lengthBefore(length),
      m_edits(new QSpinBox(this)),
      m_list(new QListWidget(this)),
      m_before(new ChangePreview(this)),
      m_after(new ChangePreview(this)),
      m_study(new StudyBar(this)) {
    setWindowTitle(titleOf(kind));
    resize(QSize(1240, 700).boundedTo(screen()->availableSize() * 0.92));
    QLabel* intro = makeParagraph();
    intro->setText(introduction());
    m_edits->setObjectName("editsBox");
    m_edits->setRange(1, 9);
    m_edits->setValue(EditAllowance().edits);
    m_list->setObjectName("suggestionList");
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setFixedWidth(310);
    if (kind != SuggestionKind::Simplify)
        m_list->setItemDelegate(new HeadedEntryDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QDialogButtonBox(this);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("applySuggestionButton");
    m_apply->setDefault(true);
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);

    auto* choices = new QFormLayout;
    if (kind == SuggestionKind::Harden || kind == SuggestionKind::Repair)
        choices->addRow(tr("Most &edits:"), m_edits);
    else
        m_edits->hide();
    auto* grid = new QGridLayout(this);
    grid->addWidget(intro, 0, 0, 1, 2);
    auto* side = new QVBoxLayout;
    side->addLayout(choices);
    side->addWidget(m_list, 1);
    grid->addLayout(side, 1, 0);
    grid->addLayout(makePreviews(), 1, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_study, 1);
    foot->addSpacing(24);
    foot->addWidget(buttons);
    grid->addLayout(foot, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);

    connect(m_edits, &QSpinBox::valueChanged, this, &SuggestionDialog::search);
    connect(m_list, &QListWidget::currentRowChanged, this, &SuggestionDialog::previewChoice);
    if (kind == SuggestionKind::Simplify)
        connect(m_list, &QListWidget::itemChanged, this, &SuggestionDialog::search);
    else
        connect(m_list, &QListWidget::itemDoubleClicked, this, &SuggestionDialog::apply);
    connect(buttons, &QDialogButtonBox::accepted, this, &SuggestionDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_list->setFocus();
    search();
}

QLayout* SuggestionDialog::makePreviews() {
    // Their room is half as wide again as it is high.
    const bool isWide = 2 * m_level->size().columns > 3 * m_level->size().rows;
    auto* both = new QBoxLayout(isWide ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    for (const auto& [preview, caption] :
         {std::pair(m_before, tr("Before")), std::pair(m_after, tr("After"))}) {
        preview->setAccessibleName(caption);
        auto* column = new QVBoxLayout;
        column->addWidget(new QLabel(caption));
        column->addWidget(preview, 1);
        both->addLayout(column, 1);
    }
    return both;
}

QString SuggestionDialog::titleOf(SuggestionKind kind) {
    const std::array titles{tr("Harden"), tr("Hardest Start"), tr("Rearrange"), tr("Repair"), tr("Simplify")};
    return titles[std::size_t(kind)];
}

QString SuggestionDialog::introduction() const {
    const std::array texts{
        tr("Edits that lengthen the solution."),
        tr("The positions of this level that lie farthest from its goal."),
        tr("The hardest starts among all placements of these pieces, reachable or not."),
        tr("The fewest edits found that make the level solvable, those that keep the start and the goal "
           "first."),
        tr("What the solution does not need, at the same length. Untick whatever should stay.")};
    return sentences(
        {texts[std::size_t(m_kind)], tr("Locked cells are left alone, and intents that hold are kept.")});
}

QString SuggestionDialog::nothingFoundText(const Verdict& before) const {
    if (m_kind == SuggestionKind::Repair)
        return before.length ? tr("The level can be solved as it is.")
                             : tr("No repair was found. Allow more edits.");
    if (m_kind == SuggestionKind::Arrange && !before.length)
        return tr("No placement of these pieces has a solution.");
    if (!before.length)
        return tr("The level has no solution. Try Repair.");
    if (m_kind == SuggestionKind::Simplify)
        return tr("Nothing can be taken away.");
    return tr("Everything was tried, and nothing makes the solution longer.");
}

QString SuggestionDialog::entryText(const Suggestion& suggestion) const {
    const QString length = lengthText(suggestion.length, m_level->countingMetric());
    const Length gain = suggestion.length - m_lengthBefore.value_or(suggestion.length);
    QStringList lines{gain > 0 ? tr("%1 (+%2)").arg(length).arg(gain) : length};
    for (const Edit& edit : suggestion.edits)
        lines << worded(edit.description);
    return lines.join(u'\n');
}

void SuggestionDialog::search() {
    showSuggestions({});
    m_study->start(m_options, tr("Searching…"),
                   [this, kind = m_kind, level = m_level, edits = m_edits->value(),
                    removals = acceptedRemovals()](const Study& study, const auto& post) {
                       const auto onSuggestions = [&](const std::vector<Suggestion>& best) {
                           post([this, best] { showSuggestions(best); });
                       };
                       post([this, found = suggestionsOf(kind, *level, edits, removals, study,
                                                         onSuggestions)] { showOutcome(found); });
                   });
}

void SuggestionDialog::showSuggestions(std::vector<Suggestion> suggestions) {
    if (m_kind == SuggestionKind::Simplify) {
        m_suggestions = std::move(suggestions);
        previewChoice();
        return;
    }
    // The first row follows the best so far; any other choice stays with its level.
    const int row = m_list->currentRow();
    const LevelPtr chosen = row > 0 ? m_suggestions[std::size_t(row)].level : nullptr;
    m_list->clear();
    m_suggestions = std::move(suggestions);
    for (const Suggestion& suggestion : m_suggestions)
        m_list->addItem(entryText(suggestion));
    const auto kept = std::ranges::find(m_suggestions, chosen, &Suggestion::level);
    m_list->setCurrentRow(kept == m_suggestions.end() ? 0 : int(kept - m_suggestions.begin()));
    previewChoice();
}

void SuggestionDialog::showOutcome(const Suggestions& found) {
    m_lengthBefore = found.before.length;
    showSuggestions(found.best);
    if (m_kind == SuggestionKind::Simplify)
        listRemovals();
    if (found.stoppedBy != StopCause::None)
        m_study->setStatus(
            sentences({StudyBar::stopText(found.stoppedBy), tr("There may be more to find.")}));
    else if (found.best.empty())
        m_study->setStatus(m_removals.empty() ? nothingFoundText(found.before) : QString());
    else if (m_kind == SuggestionKind::Arrange)
        m_study->setStatus(tr("Each length is proven shortest, and no placement is harder."));
    else
        m_study->setStatus(tr("Each length is proven shortest."));
}

/// Ticks those that were made: one may have depended on another that is now declined.
void SuggestionDialog::listRemovals() {
    const std::vector<Edit> made = choice() ? choice()->edits : std::vector<Edit>();
    const QSignalBlocker quiet(m_list);
    if (m_removals.empty()) {
        m_removals = made;
        for (const Edit& edit : made)
            m_list->addItem(worded(edit.description));
    }
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setCheckState(isAmong(m_removals[std::size_t(row)], made) ? Qt::Checked
                                                                                     : Qt::Unchecked);
}

std::optional<std::vector<Edit>> SuggestionDialog::acceptedRemovals() const {
    if (m_removals.empty())
        return std::nullopt;
    std::vector<Edit> accepted;
    for (int row = 0; row < m_list->count(); ++row)
        if (m_list->item(row)->checkState() == Qt::Checked)
            accepted.push_back(m_removals[std::size_t(row)]);
    return accepted;
}

const Suggestion* SuggestionDialog::choice() const {
    const int row = m_kind == SuggestionKind::Simplify ? 0 : m_list->currentRow();
    return row >= 0 && row < std::ssize(m_suggestions) ? &m_suggestions[std::size_t(row)] : nullptr;
}

void SuggestionDialog::previewChoice() {
    const Suggestion* chosen = choice();
    m_apply->setEnabled(chosen != nullptr);
    std::span<const Edit> edits = chosen ? chosen->edits : std::span<const Edit>();
    if (!m_removals.empty() && m_list->currentRow() >= 0)
        edits = std::span(m_removals).subspan(std::size_t(m_list->currentRow()), 1);
    std::set<Cell> changed;
    for (const Edit& edit : edits)
        changed.insert(edit.touched.begin(), edit.touched.end());
    m_before->showChange(m_level, changed);
    // An outline round what Simplify took away would only hide the result.
    m_after->showChange(chosen ? chosen->level : m_level,
                        m_kind == SuggestionKind::Simplify ? std::set<Cell>() : changed);
}

void SuggestionDialog::apply() {
    accept();
    Q_EMIT applied(m_after->shownLevel());
}

} // namespace bw
