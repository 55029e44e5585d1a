#include "tests/studio/boards.h"

#include "core/rolling/level.h"
#include "core/sliding/level.h"
#include "tests/studio/studio.h"

namespace bw::testing {

QString tilesOf(Studio& studio) {
    const auto& level = studio.level<rolling::Level>();
    QStringList rows;
    for (int row = 0; row < level.size().rows; ++row)
        rows.append(QString::fromStdString(level.tiles.rowMarks(row)));
    return rows.join('/');
}

QString piecesOf(Studio& studio) {
    const auto& level = studio.level<sliding::Level>();
    QStringList rows(level.size().rows, QString(level.size().columns, ' '));
    forEachCell(level.size(), [&](Cell cell) { rows[cell.row][cell.column] = char(level.board[cell]); });
    for (const sliding::Piece& piece : level.pieces)
        for (const Cell cell : piece.cellsAt(piece.at))
            if (level.size().contains(cell))
                rows[cell.row][cell.column] = piece.id[0];
    return rows.join('/');
}

} // namespace bw::testing
