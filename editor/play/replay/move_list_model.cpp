#include "editor/play/replay/move_list_model.h"

#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/play/controls.h"

#include <QGuiApplication>
#include <QPalette>

namespace bw {

void MoveListModel::setTimeline(std::shared_ptr<const Timeline> timeline, std::span<const Stage> stages) {
    beginResetModel();
    m_timeline = std::move(timeline);
    m_scene = m_timeline ? makeScene(m_timeline->level(), Projection::Plan, {}) : nullptr;
    m_rows.clear();
    std::map<int, QString> headings;
    std::set<int> breaks;
    for (int first = 0; const Stage& stage : stages) {
        headings[first] = worded(stage.name);
        breaks.insert(first += int(stage.moves));
    }
    if (m_timeline) {
        for (const Push push : pushesOf(*m_scene, m_timeline->moves(), breaks)) {
            if (headings.contains(push.first))
                m_rows.push_back({{push.first, 0}, headings[push.first]});
            m_rows.push_back({push});
        }
        m_rows.push_back({{m_timeline->length(), 0}});
    }
    endResetModel();
}

int MoveListModel::rowAfter(int moves) const {
    return int(std::ranges::upper_bound(m_rows, moves, {}, [](const Row& row) { return row.push.first; }) -
               m_rows.begin()) -
           1;
}

QString MoveListModel::wordsAt(int row) const {
    const auto& [push, heading] = m_rows[std::size_t(row)];
    if (push.count > 0)
        return m_scene->pushInWords(
            std::span(m_timeline->moves()).subspan(std::size_t(push.first), std::size_t(push.count)));
    if (!heading.isEmpty())
        return heading;
    if (m_timeline->refusedMove())
        return m_scene->moveInWords(*m_timeline->refusedMove());
    return m_timeline->level()->isWon(m_timeline->positionAfter(push.first)) ? tr("Solved")
                                                                             : tr("The moves end here");
}

int MoveListModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : int(m_rows.size());
}

int MoveListModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    const Push push = pushAt(index.row());
    const bool isNumber = index.column() == NumberColumn && !isHeading(index.row());
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::ForegroundRole && (isNumber || index.column() == PoseColumn))
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::FontRole && isHeading(index.row())) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    if (isNumber)
        return push.count == 0 ? QString() : Captions::number(push);
    if (index.column() == PoseColumn) {
        const Level& level = *m_timeline->level();
        return push.count == 0
                   ? QString()
                   : controlsFor(level.kind()).poseInWords(level, m_timeline->positionAfter(push.end()));
    }
    if (role == Qt::DisplayRole)
        return wordsAt(index.row());
    return plainToolTip(push.count == 1 ? Captions::whole(*m_scene, m_timeline->frameAt(push.end()))
                                        : wordsAt(index.row()));
}

} // namespace bw
