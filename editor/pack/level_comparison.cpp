#include "editor/pack/level_comparison.h"

#include "core/file/level_file.h"
#include "editor/base/style/labels.h"
#include "editor/design/suggest/change_preview.h"
#include "editor/edit/tools/family_editor.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bw {
namespace {

struct ComparisonDialog {
    Q_DECLARE_TR_FUNCTIONS(bw::Comparison)
};

/// Levels are compared as the level file holds them, so that no mechanic can be overlooked.
QJsonObject playOf(const Level& level) {
    const std::shared_ptr<Level> bare = level.clone();
    bare->annotations = {};
    return QJsonDocument::fromJson(QByteArray::fromStdString(levelJson(*bare))).object();
}

bool isCell(const QJsonArray& list) {
    return list.size() == 2 && list[0].isDouble();
}

/// Every cell that a value names, and all that the thing on it covers.
void addCellsIn(const QJsonValue& value, const Level& level, std::set<Cell>& cells) {
    if (const QJsonArray list = value.toArray(); isCell(list)) {
        const Cell cell{list[0].toInt(), list[1].toInt()};
        cells.insert(cell);
        if (level.size().contains(cell))
            std::ranges::copy(familyEditorFor(level.kind()).thingAt(level, cell),
                              std::inserter(cells, cells.end()));
        return;
    }
    for (const QJsonValueConstRef item : value.toArray())
        addCellsIn(item, level, cells);
    for (const QJsonValueConstRef member : value.toObject())
        addCellsIn(member, level, cells);
}

void addCellsOnlyIn(const QJsonValue& own, const QJsonValue& other, const Level& level,
                    std::set<Cell>& cells) {
    if (!own.isArray() || isCell(own.toArray()))
        return addCellsIn(own, level, cells);
    for (const QJsonValueConstRef item : own.toArray())
        if (!other.toArray().contains(item))
            addCellsIn(item, level, cells);
}

void addTilesOnlyIn(const QJsonArray& own, const QJsonArray& other, std::set<Cell>& cells) {
    for (int row = 0; row < own.size(); ++row) {
        const QString tiles = own[row].toString();
        const QString others = other.at(row).toString();
        for (int column = 0; column < tiles.size(); ++column)
            if (column >= others.size() || tiles[column] != others[column])
                cells.insert({row, column});
    }
}

} // namespace

LevelDifference::LevelDifference(const Level& one, const Level& other) {
    const QJsonObject first = playOf(one);
    const QJsonObject second = playOf(other);
    keys = first.keys() + second.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString& key) { return first[key] == second[key]; });
    for (const QString& key : std::as_const(keys)) {
        addCellsOnlyIn(first[key], second[key], one, cells);
        addCellsOnlyIn(second[key], first[key], other, cells);
    }
    addTilesOnlyIn(first["board"].toArray(), second["board"].toArray(), cells);
    addTilesOnlyIn(second["board"].toArray(), first["board"].toArray(), cells);
}

void showComparison(const ComparedLevel& one, const ComparedLevel& other, QWidget* parent) {
    std::set<Cell> cells;
    QString summary = ComparisonDialog::tr("These are different kinds of level.");
    if (one.level->kind() == other.level->kind()) {
        const LevelDifference difference(*one.level, *other.level);
        cells = difference.cells;
        summary = difference.keys.isEmpty()
                      ? ComparisonDialog::tr("The two are the same puzzle.")
                      : ComparisonDialog::tr("Cells that differ: %1. In the level file: %2.")
                            .arg(cells.size())
                            .arg(difference.keys.join(", "));
    }

    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(ComparisonDialog::tr("Compare Levels"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* grid = new QGridLayout(dialog);
    for (const int column : {0, 1}) {
        const ComparedLevel& side = column == 0 ? one : other;
        auto* caption = new ElidedLabel;
        caption->setText(side.caption);
        caption->setForegroundRole(QPalette::WindowText);
        embolden(*caption);
        std::set<Cell> own = cells;
        std::erase_if(own, [&](Cell cell) { return !side.level->size().contains(cell); });
        auto* preview = new ChangePreview;
        preview->showChange(side.level, std::move(own));
        grid->addWidget(caption, 0, column);
        grid->addWidget(preview, 1, column);
        grid->setColumnStretch(column, 1);
    }
    QLabel* words = makePlainLabel(summary);
    words->setObjectName("comparison-summary");
    words->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    grid->addWidget(words, 2, 0);
    grid->addWidget(buttons, 2, 1);
    grid->setRowStretch(1, 1);
    dialog->resize(parent->window()->size() * 0.85);
    dialog->show();
}

} // namespace bw
