#pragma once

#include "editor/render/drawing.h"
#include "editor/render/theme.h"

#include <QStyledItemDelegate>

namespace bw {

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

} // namespace bw
