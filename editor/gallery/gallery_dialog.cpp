#include "editor/gallery/gallery_dialog.h"

#include "core/io/wording.h"
#include "editor/gallery/library.h"
#include "editor/painting/drawing.h"
#include "editor/painting/scene.h"
#include "editor/painting/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QVBoxLayout>

namespace bw {
namespace {

constexpr QSize cardPicture(176, 128);
constexpr int cardPadding = 12;
constexpr int lengthRole = Qt::UserRole;

/// Draws a level as a card: its picture, its title and its length.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return cardPicture + QSize(2 * cardPadding, 2 * cardPadding + 2 * option.fontMetrics.height() + 6);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const PainterScope scope(*painter);
        const Theme theme(option.palette);
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setPen(selected ? QPen(theme.accent, 2.5) : QPen(faded(theme.ink, hovered ? 0.4 : 0.1), 1));
        painter->setBrush(mixed(theme.backdrop, theme.accent, selected ? 0.1 : 0));
        painter->drawRoundedRect(grown(option.rect, -1.5), 10, 10);

        const QRect picture(option.rect.topLeft() + QPoint(cardPadding, cardPadding), cardPicture);
        painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());
        const QRect line(picture.left(), picture.bottom() + 8, picture.width(), option.fontMetrics.height());
        painter->setPen(faded(theme.ink, 0.7));
        painter->drawText(line.translated(0, line.height()), Qt::AlignCenter,
                          index.data(lengthRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->setPen(theme.ink);
        painter->drawText(
            line, Qt::AlignCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, line.width()));
    }
};

} // namespace

GalleryDialog::GalleryDialog(QWidget* parent)
    : QDialog(parent),
      m_packs(builtInPacks()),
      m_tabs(new QTabBar),
      m_packNotes(new QLabel),
      m_levels(new QListWidget),
      m_levelNotes(new QLabel) {
    setObjectName(QStringLiteral("galleryDialog"));
    setWindowTitle(tr("Gallery"));
    m_tabs->setObjectName(QStringLiteral("galleryPacks"));
    m_tabs->setAccessibleName(tr("Packs"));
    m_tabs->setExpanding(false);
    for (const Pack& pack : m_packs)
        m_tabs->addTab(plainLine(pack.description.title));

    m_levels->setObjectName(QStringLiteral("galleryLevels"));
    m_levels->setAccessibleName(tr("Levels"));
    m_levels->setItemDelegate(new CardDelegate(m_levels));
    m_levels->setViewMode(QListView::IconMode);
    m_levels->setMovement(QListView::Static);
    m_levels->setResizeMode(QListView::Adjust);
    m_levels->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_levels->setSpacing(6);
    m_levels->viewport()->setAttribute(Qt::WA_Hover);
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
        const QString length = lengthText(*level->annotations.par.lengths.at(metric), metric);
        auto* card = new QListWidgetItem(plainLine(level->annotations.description.title), m_levels);
        card->setData(lengthRole, length);
        card->setData(Qt::AccessibleDescriptionRole, length);
        card->setData(Qt::DecorationRole, thumbnail(level, cardPicture * devicePixelRatioF(), palette()));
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
