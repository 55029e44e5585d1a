#pragma once

#include "editor/pack/level_card.h"
#include "editor/pack/pack_desk.h"
#include "editor/pack/pack_layout.h"
#include "editor/pack/pack_previews.h"

#include <QAbstractItemView>

namespace bw {

/// The pack as cards under the headings of its chapters. Dragging moves the chosen ones.
class PackList : public QAbstractItemView {
    Q_OBJECT

public:
    PackList(PackDesk& desk, LevelCard::Look look, QWidget* parent = nullptr);

    const PackPreviews& previews() const { return m_previews; }

    QRect visualRect(const QModelIndex& index) const override;
    QModelIndex indexAt(const QPoint& point) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

Q_SIGNALS:
    /// Return was pressed, or a card double-clicked that is not renamed by it.
    void opened();

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex& /*index*/) const override { return false; }
    void setSelection(const QRect& rect, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return rect(); }
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Where dragged levels would land: beside a card, and in its chapter.
    struct Drop {
        int row = 0;
        bool isAfter = false;
    };

    QPoint scrolled() const { return {0, verticalOffset()}; }
    bool isOneColumn() const { return m_card->look() == LevelCard::Look::Small; }
    void paintHeading(QPainter& painter, const PackLayout::Heading& heading) const;

    PackDesk& m_desk;
    PackPreviews m_previews;
    LevelCard* m_card;
    PackLayout m_layout;
    std::optional<QPoint> m_pressed;
    std::optional<Drop> m_drop;
};

} // namespace bw
