#include "editor/document/clipboard.h"

#include "core/io/pack_file.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace bw {
namespace {

constexpr QLatin1StringView cellsType("application/x-blockwright-cells");

QByteArray levelFileOf(const LevelPtr& level) {
    return QByteArray::fromStdString(writePack({{}, {level}, {}}));
}

} // namespace

void copyLevel(const LevelPtr& level) {
    QGuiApplication::clipboard()->setText(QString::fromUtf8(levelFileOf(level)));
}

void copyCells(const LevelPtr& cells) {
    const std::shared_ptr<Level> bare = cells->clone();
    bare->annotations = {};
    const QByteArray bytes = levelFileOf(bare);
    auto* content = new QMimeData;
    content->setData(cellsType, bytes);
    content->setText(QString::fromUtf8(bytes));
    QGuiApplication::clipboard()->setMimeData(content);
}

LevelPtr cellsOnClipboard() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (!content || !content->hasFormat(cellsType))
        return nullptr;
    const Result<LoadedPack> read = readPack(content->data(cellsType).toStdString(), levelFileFormat);
    return read ? read->pack.levels.front() : nullptr;
}

} // namespace bw
