#include "editor/base/view/card_list.h"

#include "editor/render/drawing.h"
#include "editor/render/scene.h"
#include "editor/render/theme.h"

#include <QStyledItemDelegate>

namespace bw {
namespace {

constexpr QSize cardPicture(176, 128);
constexpr int cardPadding = 12;

/// Draws a picture over a title and a line of detail.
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
                          index.data(Qt::AccessibleDescriptionRole).toString());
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

CardList::CardList(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setItemDelegate(new CardDelegate(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setSpacing(6);
    viewport()->setAttribute(Qt::WA_Hover);
}

void CardList::addCard(const QString& title, const QString& detail, const LevelPtr& level) {
    addCard(title, detail, thumbnail(level, cardPicture * devicePixelRatioF(), palette()));
}

void CardList::addCard(const QString& title, const QString& detail, const QIcon& icon) {
    QImage picture(cardPicture * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setOpacity(0.6);
    icon.paint(&painter, grown(picture.rect(), -picture.height() / 5.0).toRect());
    painter.end();
    addCard(title, detail, picture);
}

void CardList::addCard(const QString& title, const QString& detail, const QImage& picture) {
    auto* card = new QListWidgetItem(title, this);
    card->setData(Qt::AccessibleDescriptionRole, detail);
    card->setData(Qt::DecorationRole, picture);
}

} // namespace bw
