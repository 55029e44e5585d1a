#pragma once

#include "core/search/verdict.h"
#include "editor/render/move_caption.h"
#include "editor/render/timeline.h"

#include <QAbstractTableModel>

namespace bw {

/// A replay as a table: a row for each push, under the heading of its stage, and one for the end.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, MoveColumn, PoseColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setTimeline(std::shared_ptr<const Timeline> timeline, std::span<const Stage> stages = {});
    /// The row of what is under way, or next, after so many moves.
    int rowAfter(int moves) const;
    /// A heading, and the end, hold no moves.
    Push pushAt(int row) const { return m_rows[std::size_t(row)].push; }
    bool isHeading(int row) const { return !m_rows[std::size_t(row)].heading.isEmpty(); }
    QString wordsAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Row {
        Push push;
        QString heading;
    };

    std::shared_ptr<const Timeline> m_timeline;
    std::unique_ptr<Scene> m_scene;
    std::vector<Row> m_rows;
};

} // namespace bw
