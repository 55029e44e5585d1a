#pragma once

#include <QStyledItemDelegate>

namespace bw {

class PackPreviews;
struct PackDesk;

/// Paints a level's picture, title and length, and flags a broken intent.
class LevelCard : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum class Look : std::uint8_t {
        Small, ///< The words beside the picture.
        Large  ///< The words beneath it.
    };

    LevelCard(PackDesk& desk, const PackPreviews& previews, Look look, QObject* parent);

    Look look() const { return m_look; }
    QSize pictureSize() const { return m_look == Look::Small ? QSize(64, 52) : QSize(212, 156); }
    QSize cardSize(const QFontMetrics& font) const;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    QRect pictureRect(const QRect& card) const;
    QRect titleRect(const QStyleOptionViewItem& option) const;

    PackDesk& m_desk;
    const PackPreviews& m_previews;
    Look m_look;
};

} // namespace bw
