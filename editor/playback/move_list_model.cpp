#include "editor/playback/move_list_model.h"

#include "editor/painting/move_caption.h"

#include <QPalette>

namespace bw {

void MoveListModel::setTimeline(std::shared_ptr<const Timeline> timeline) {
    beginResetModel();
    m_timeline = std::move(timeline);
    m_scene = m_timeline ? makeScene(m_timeline->level(), Projection::Plan, {}) : nullptr;
    endResetModel();
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return m_timeline && !parent.isValid() ? m_timeline->length() + 1 : 0;
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const bool isNumber = index.column() == NumberColumn;
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole)
        return {};
    if (index.row() == 0)
        return isNumber ? QString() : tr("Start");
    if (isNumber)
        return QString::number(index.row());
    return moveCaption(*m_scene, m_timeline->moves()[std::size_t(index.row() - 1)]);
}

} // namespace bw
