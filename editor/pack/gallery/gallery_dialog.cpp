#include "editor/pack/gallery/gallery_dialog.h"

#include "core/io/wording.h"
#include "editor/base/view/card_list.h"
#include "editor/pack/gallery/library.h"
#include "editor/render/drawing.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QTabBar>
#include <QVBoxLayout>

namespace bw {

GalleryDialog::GalleryDialog(QWidget* parent)
    : QDialog(parent),
      m_packs(builtInPacks()),
      m_tabs(new QTabBar),
      m_packNotes(new QLabel),
      m_levels(new CardList(tr("Levels"))),
      m_levelNotes(new QLabel) {
    setObjectName(QStringLiteral("galleryDialog"));
    setWindowTitle(tr("Gallery"));
    m_tabs->setObjectName(QStringLiteral("galleryPacks"));
    m_tabs->setAccessibleName(tr("Packs"));
    m_tabs->setExpanding(false);
    for (const Pack& pack : m_packs)
        m_tabs->addTab(plainLine(pack.description.title));

    m_levels->setObjectName(QStringLiteral("galleryLevels"));

    for (QLabel* notes : {m_packNotes, m_levelNotes}) {
        notes->setTextFormat(Qt::PlainText);
        notes->setWordWrap(true);
    }
    m_levelNotes->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);

    auto* footer = new QHBoxLayout;
    footer->addWidget(m_levelNotes, 1);
    footer->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(m_packNotes);
    layout->addWidget(m_levels, 1);
    layout->addLayout(footer);
    resize(900, 640);

    connect(m_tabs, &QTabBar::currentChanged, this, &GalleryDialog::showPack);
    connect(m_levels, &QListWidget::currentRowChanged, this, &GalleryDialog::showNotes);
    connect(m_levels, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this,
            [this] { Q_EMIT chosen(currentPack(), std::max(m_levels->currentRow(), 0)); });
    showPack();
    m_levels->setFocus();
}

const Pack& GalleryDialog::currentPack() const {
    return m_packs[std::size_t(m_tabs->currentIndex())];
}

void GalleryDialog::showPack() {
    m_packNotes->setText(plainLine(currentPack().description.notes));
    m_levels->clear();
    for (const LevelPtr& level : currentPack().levels) {
        const Metric metric = level->countingMetric();
        m_levels->addCard(plainLine(level->annotations.description.title),
                          lengthText(*level->annotations.par.lengths.at(metric), metric), level);
    }
    m_levels->setCurrentRow(0);
}

void GalleryDialog::showNotes() {
    const int row = m_levels->currentRow();
    if (row >= 0 && std::size_t(row) < currentPack().levels.size())
        m_levelNotes->setText(
            plainLine(currentPack().levels[std::size_t(row)]->annotations.description.notes));
}

} // namespace bw
