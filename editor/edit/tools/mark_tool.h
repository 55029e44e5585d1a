#pragma once

#include "editor/edit/tools/tool.h"

#include <QCoreApplication>

namespace bw {

/// Where marks share a cell, the one on top.
std::optional<std::size_t> markAt(const Level& level, Cell cell);

/// Places, moves and removes the user's own marks.
class MarkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::MarkTool)

public:
    MarkTool();

    Draft use(const Gesture& gesture) const override;
    bool takesRightButton() const override { return true; }
};

} // namespace bw
