#include "editor/pack/level_card.h"

#include "editor/base/style/icons.h"
#include "editor/document/document.h"
#include "editor/pack/pack_desk.h"
#include "editor/pack/pack_previews.h"
#include "editor/render/drawing.h"
#include "editor/render/theme.h"

namespace bw {

LevelCard::LevelCard(PackDesk& desk, const PackPreviews& previews, Look look, QObject* parent)
    : QStyledItemDelegate(parent), m_desk(desk), m_previews(previews), m_look(look) {}

QSize LevelCard::cardSize(const QFontMetrics& font) const {
    const int words = 2 * font.height();
    if (m_look == Look::Small)
        return {QWIDGETSIZE_MAX, std::max(pictureSize().height(), words) + 14};
    return pictureSize() + QSize(32, words + 38);
}

QRect LevelCard::pictureRect(const QRect& card) const {
    const QSize size = pictureSize();
    if (m_look == Look::Small)
        return {{card.left() + 10, card.center().y() + 1 - size.height() / 2}, size};
    return {{card.center().x() + 1 - size.width() / 2, card.top() + 14}, size};
}

QRect LevelCard::titleRect(const QStyleOptionViewItem& option) const {
    const QRect picture = pictureRect(option.rect);
    const int line = option.fontMetrics.height() + 2;
    if (m_look == Look::Large)
        return {option.rect.left() + 16, picture.bottom() + 8, option.rect.width() - 32, line};
    return {picture.right() + 9, option.rect.center().y() + 1 - line,
            option.rect.right() - picture.right() - 17, line};
}

void LevelCard::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const PainterScope scope(*painter);
    const LevelPtr& level = m_desk.document.levelAt(index.row());
    const bool isDraft = level->annotations.isDraft;
    const QColor accent = option.palette.color(QPalette::Active, QPalette::Highlight);
    const QColor quiet = option.palette.color(QPalette::PlaceholderText);
    const double inset = m_look == Look::Small ? 2.5 : 5.5;

    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->setPen(accent);
    else
        painter->setPen(isDraft ? QPen(faded(quiet, 0.7), 1, Qt::DashLine) : QPen(Qt::NoPen));
    if (option.state.testFlag(QStyle::State_Selected))
        painter->setBrush(faded(accent, 0.2));
    else
        painter->setBrush(m_look == Look::Large && !isDraft ? option.palette.alternateBase() : QBrush());
    painter->drawRoundedRect(QRectF(option.rect).adjusted(4.5, inset, -4.5, -inset), 6, 6);

    painter->setOpacity(isDraft ? 0.55 : 1);
    painter->drawImage(pictureRect(option.rect), m_previews.thumbnailAt(index.row()));
    painter->setOpacity(1);

    const auto drawLine = [&](const QRect& line, const QString& text, const QColor& ink) {
        painter->setPen(ink);
        painter->drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, line.width()));
    };
    const QRect title = titleRect(option);
    drawLine(title, index.data().toString(), isDraft ? quiet : option.palette.color(QPalette::Text));
    QRect detail = title.translated(0, title.height());
    QString words = index.data(PackModel::lengthRole).toString();
    if (!m_desk.facts.brokenIntents(level).isEmpty()) {
        icon("verdict-warning")
            .paint(painter, detail.left(), detail.top() + 1, detail.height() - 2, detail.height() - 2);
        detail.setLeft(detail.left() + detail.height() + 2);
        if (m_look == Look::Large)
            words = tr("%1 · an intent fails").arg(words);
    }
    drawLine(detail, words, quiet);
}

void LevelCard::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                     const QModelIndex& /*index*/) const {
    editor->setGeometry(titleRect(option).adjusted(-3, -3, 2, 2));
}

} // namespace bw
