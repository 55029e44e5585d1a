#include "editor/panels/pack_model.h"

#include "editor/document/document.h"
#include "editor/jobs/known_verdicts.h"
#include "editor/panels/verdict_words.h"
#include "editor/style/labels.h"

namespace bw {

PackModel::PackModel(Document& document, KnownVerdicts& known, QObject* parent)
    : QAbstractListModel(parent), m_document(document), m_known(known) {
    connect(&document, &Document::aboutToSplice, this, &PackModel::beginSplice);
    connect(&document, &Document::spliced, this, &PackModel::endSplice);
    connect(&document, &Document::aboutToReset, this, &PackModel::beginResetModel);
    connect(&document, &Document::wasReset, this, &PackModel::endResetModel);
}

int PackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_document.levelCount();
}

QVariant PackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    const LevelPtr& level = m_document.levelAt(index.row());
    const QString title = QString::fromStdString(level->annotations.description.title);
    const QString name = title.isEmpty() ? tr("Level %1").arg(index.row() + 1) : title.left(200).simplified();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::AccessibleTextRole:
        return name;
    case Qt::EditRole:
        return title;
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1. %2").arg(QString::number(index.row() + 1), name));
    case lengthRole:
    case Qt::AccessibleDescriptionRole:
        return VerdictWords::brief(*level, m_known.find(level));
    default:
        return {};
    }
}

Qt::ItemFlags PackModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool PackModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || m_changing || !index.isValid() || value == data(index, role))
        return false;
    const std::shared_ptr<Level> renamed = m_document.levelAt(index.row())->clone();
    renamed->annotations.description.title = value.toString().toStdString();
    m_document.splice(index.row(), 1, {renamed}, m_document.currentIndex(), tr("Rename Level"));
    return true;
}

void PackModel::beginSplice(int first, int removed, int inserted) {
    m_changing = true;
    if (inserted > removed)
        beginInsertRows({}, first + removed, first + inserted - 1);
    else if (inserted < removed)
        beginRemoveRows({}, first + inserted, first + removed - 1);
}

void PackModel::endSplice(int first, int removed, int inserted) {
    if (inserted > removed)
        endInsertRows();
    else if (inserted < removed)
        endRemoveRows();
    if (const int replaced = std::min(removed, inserted); replaced > 0)
        Q_EMIT dataChanged(index(first), index(first + replaced - 1));
    m_changing = false;
}

} // namespace bw
