#include "editor/play/replay/move_list_model.h"

#include "editor/base/style/labels.h"
#include "editor/render/move_caption.h"

#include <QGuiApplication>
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
    if (role == Qt::ForegroundRole && isNumber)
        return QGuiApplication::palette().placeholderText();
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (index.row() == 0)
        return isNumber ? QString() : tr("Start");
    if (isNumber)
        return QStringLiteral("%1. ").arg(index.row());
    const Frame frame = m_timeline->frameAt(index.row());
    return role == Qt::ToolTipRole ? plainToolTip(Captions::whole(*m_scene, frame))
                                   : m_scene->moveInWords(*frame.move);
}

} // namespace bw
