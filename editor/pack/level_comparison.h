#pragma once

#include "core/model/level.h"

#include <QStringList>

#include <set>

class QWidget;

namespace bw {

/// How two levels of one kind differ, apart from what they say of themselves.
struct LevelDifference {
    LevelDifference(const Level& one, const Level& other);

    std::set<Cell> cells; ///< On either board.
    QStringList keys;     ///< Of the level file.
};

struct ComparedLevel {
    LevelPtr level;
    QString caption; ///< Plain text.
};

/// Opens a window with the two side by side and their differences marked.
void showComparison(const ComparedLevel& one, const ComparedLevel& other, QWidget* parent);

} // namespace bw
