#include "editor/suggest/suggestion_dialog.h"

#include "core/io/wording.h"
#include "editor/insight/study_bar.h"
#include "editor/painting/drawing.h"
#include "editor/painting/theme.h"
#include "editor/suggest/change_preview.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QStyledItemDelegate>

namespace bw {
namespace {

/// Shows an entry's first line as its heading.
class HeadedEntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto lines = int(index.data().toString().count(u'\n')) + 1;
        return {1, lines * option.fontMetrics.lineSpacing() + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(faded(option.palette.color(QPalette::Highlight), 0.25));
            painter->drawRoundedRect(option.rect.adjusted(2, 2, -2, -2), 5, 5);
        }
        QRect line = option.rect.adjusted(margin, margin, -margin, 0);
        QFont font = option.font;
        font.setBold(true);
        painter->setPen(option.palette.color(QPalette::Text));
        for (const QString& text : index.data().toString().split(u'\n')) {
            painter->setFont(std::exchange(font, option.font));
            painter->drawText(line, Qt::AlignTop,
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
            line.translate(0, option.fontMetrics.lineSpacing());
        }
    }

private:
    static constexpr int margin = 8;
};

Suggestions suggestionsOf(SuggestionKind kind, const Level& level, int edits, const Study& study,
                          const OnSuggestions& onSuggestions) {
    switch (kind) {
    case SuggestionKind::Harden:
        return harden(level, {edits}, study, onSuggestions);
    case SuggestionKind::Repair:
        return repair(level, {edits}, study, onSuggestions);
    case SuggestionKind::HardestStart:
        return hardestStart(level, 0, study);
    case SuggestionKind::Simplify:
        break;
    }
    return simplify(level, study);
}

} // namespace

SuggestionDialog::SuggestionDialog(SuggestionKind kind, LevelPtr level, SearchOptions options,
                                   QWidget* parent)
    : QDialog(parent),
      m_kind(kind),
      m_level(std::move(level)),
      m_options(std::move(options)),
      m_edits(new QSpinBox(this)),
      m_list(new QListWidget(this)),
      m_preview(new ChangePreview(this)),
      m_study(new StudyBar(this)) {
    setWindowTitle(titleOf(kind));
    resize(900, 560);
    QLabel* intro = makeParagraph();
    intro->setText(introduction());
    m_edits->setObjectName("editsBox");
    m_edits->setRange(1, 9);
    m_edits->setValue(EditAllowance().edits);
    m_list->setObjectName("suggestionList");
    m_list->setAccessibleName(tr("Suggestions"));
    m_list->setFixedWidth(310);
    m_list->setItemDelegate(new HeadedEntryDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_preview->setAccessibleName(tr("Preview"));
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
    grid->addWidget(m_preview, 1, 1);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_study, 1);
    foot->addSpacing(24);
    foot->addWidget(buttons);
    grid->addLayout(foot, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);

    connect(m_edits, &QSpinBox::valueChanged, this, &SuggestionDialog::search);
    connect(m_list, &QListWidget::currentRowChanged, this, &SuggestionDialog::previewChoice);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &SuggestionDialog::apply);
    connect(buttons, &QDialogButtonBox::accepted, this, &SuggestionDialog::apply);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_list->setFocus();
    search();
}

QString SuggestionDialog::titleOf(SuggestionKind kind) {
    const std::array titles{tr("Harden"), tr("Hardest Start"), tr("Repair"), tr("Simplify")};
    return titles[std::size_t(kind)];
}

QString SuggestionDialog::introduction() const {
    const std::array texts{
        tr("Edits that lengthen the solution. Locked cells are left alone."),
        tr("The positions of this level that lie farthest from its goal. Locked cells are left alone."),
        tr("The fewest edits found that make the level solvable. Locked cells are left alone."),
        tr("The level without what it does not need, at the same length. Locked cells are left alone.")};
    return texts[std::size_t(m_kind)];
}

QString SuggestionDialog::nothingFoundText(const Verdict& before) const {
    if (m_kind == SuggestionKind::Repair)
        return before.length ? tr("The level can be solved as it is.")
                             : tr("No repair was found. Allow more edits.");
    if (!before.length)
        return tr("The level has no solution. Try Repair.");
    if (m_kind == SuggestionKind::Simplify)
        return tr("Nothing can be taken away.");
    return tr("Nothing was found that makes the solution longer.");
}

QString SuggestionDialog::entryText(const Suggestion& suggestion) const {
    constexpr std::size_t mostLines = 18;
    const QString length = lengthText(suggestion.length, m_level->countingMetric());
    const Length gain = suggestion.length - m_lengthBefore.value_or(suggestion.length);
    QStringList lines{gain > 0 ? tr("%1 (+%2)").arg(length).arg(gain) : length};
    for (std::size_t i = 0; i < std::min(suggestion.edits.size(), mostLines); ++i)
        lines << worded(suggestion.edits[i].description);
    if (suggestion.edits.size() > mostLines)
        lines << tr("Further edits: %1").arg(suggestion.edits.size() - mostLines);
    return lines.join(u'\n');
}

void SuggestionDialog::search() {
    showSuggestions({});
    m_study->start(m_options, tr("Searching…"),
                   [this, kind = m_kind, level = m_level, edits = m_edits->value()](const Study& study,
                                                                                    const auto& post) {
                       const auto onSuggestions = [&](const std::vector<Suggestion>& best) {
                           post([this, best] { showSuggestions(best); });
                       };
                       post([this, found = suggestionsOf(kind, *level, edits, study, onSuggestions)] {
                           showOutcome(found);
                       });
                   });
}

void SuggestionDialog::showSuggestions(std::vector<Suggestion> suggestions) {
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
    if (found.stoppedBy != StopCause::None)
        m_study->setStatus(StudyBar::stopText(found.stoppedBy) + u' ' + tr("There may be more to find."));
    else
        m_study->setStatus(found.best.empty() ? nothingFoundText(found.before)
                                              : tr("Each length is proven shortest."));
}

void SuggestionDialog::previewChoice() {
    const int row = m_list->currentRow();
    m_apply->setEnabled(row >= 0);
    if (row < 0) {
        m_preview->showChange(m_level, {});
        return;
    }
    std::set<Cell> changed;
    for (const Edit& edit : m_suggestions[std::size_t(row)].edits)
        changed.insert(edit.touched.begin(), edit.touched.end());
    m_preview->showChange(m_suggestions[std::size_t(row)].level, std::move(changed));
}

void SuggestionDialog::apply() {
    accept();
    Q_EMIT applied(m_preview->shownLevel());
}

} // namespace bw
