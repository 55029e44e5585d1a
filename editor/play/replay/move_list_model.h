#pragma once

#include "editor/render/timeline.h"

#include <QAbstractTableModel>

namespace bw {

/// A replay as a table: row 0 is the start, and row n the position after the nth move.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, MoveColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setTimeline(std::shared_ptr<const Timeline> timeline);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Timeline> m_timeline;
    std::unique_ptr<Scene> m_scene;
};

} // namespace bw
