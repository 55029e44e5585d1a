#include "editor/pack/gallery/new_dialog.h"

#include "core/families.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/base/view/card_list.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QSpinBox>

namespace bw {

NewDialog::NewDialog(QWidget* parent)
    : QDialog(parent),
      m_cards(new CardList(tr("Ways to begin"))),
      m_hint(makePlainLabel()),
      m_sizeFields(new QWidget),
      m_rows(new QSpinBox),
      m_columns(new QSpinBox) {
    setWindowTitle(tr("New Puzzle"));
    for (const std::string_view kind : familyKinds)
        std::ranges::move(familyEditorFor(kind).starters(), std::back_inserter(m_starters));
    for (const Starter& starter : m_starters)
        m_cards->addCard(starter.name, starter.longestSide == 0 ? QString() : tr("Any size"),
                         starter.make(starter.size));
    m_cards->addCard(tr("Paste"), tr("A screenshot, or text"), icon("paste"));
    m_cards->addCard(tr("Gallery"), tr("Puzzles to play"), icon("gallery"));

    auto* sizes = new QHBoxLayout(m_sizeFields);
    sizes->setContentsMargins({});
    for (const auto& [name, field] : {std::pair(tr("Rows"), m_rows), std::pair(tr("Columns"), m_columns)}) {
        field->setAccessibleName(name);
        sizes->addWidget(makePlainLabel(name));
        sizes->addWidget(field);
    }
    m_hint->setWordWrap(true);
    m_hint->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* begin = buttons->addButton(tr("&Begin"), QDialogButtonBox::AcceptRole);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_hint, 1);
    footer->addWidget(m_sizeFields);
    footer->addSpacing(12);
    footer->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_cards, 1);
    column->addLayout(footer);
    begin->setDefault(true);
    resize(880, 470);

    connect(m_cards, &QListWidget::currentRowChanged, this, &NewDialog::showChoice);
    connect(m_cards, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_cards->setCurrentRow(0);
    m_cards->setFocus();
}

const Starter* NewDialog::starter() const {
    const auto row = std::size_t(m_cards->currentRow());
    return row < m_starters.size() ? &m_starters[row] : nullptr;
}

LevelPtr NewDialog::level() const {
    return starter()->make(starter()->longestSide == 0 ? starter()->size
                                                       : Size{m_rows->value(), m_columns->value()});
}

bool NewDialog::wantsGallery() const {
    return m_cards->currentRow() == m_cards->count() - 1;
}

void NewDialog::showChoice() {
    const Starter* chosen = starter();
    m_sizeFields->setVisible(chosen && chosen->longestSide != 0);
    if (!chosen) {
        m_hint->setText(wantsGallery() ? tr("Choose among the built-in levels.")
                                       : tr("First copy a screenshot or a photo of the puzzle, or its text "
                                            "from a web page, a message or a program."));
        return;
    }
    m_hint->setText(chosen->hint);
    for (QSpinBox* field : {m_rows, m_columns})
        field->setRange(2, chosen->longestSide);
    m_rows->setValue(chosen->size.rows);
    m_columns->setValue(chosen->size.columns);
}

} // namespace bw
