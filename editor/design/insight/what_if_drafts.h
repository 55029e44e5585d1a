#pragma once

#include "editor/edit/tools/tool_box.h"

#include <QTimer>

#include <map>

namespace bw {

/// What the current tool would do on each cell of an area. Tools belong to the UI thread, so they are asked
/// there, a few milliseconds at a time.
class WhatIfDrafts {
public:
    std::function<void()> onReady;

    WhatIfDrafts();

    /// The tool must stay as it is until `onReady` or `clear`.
    void collect(const ToolBox& tools, Gesture press, Area area);
    void clear();

    bool isReady() const { return m_tools && !m_timer.isActive(); }
    /// Whether it gave up on some cells, as the tool takes too long on this board.
    bool isIncomplete() const { return m_next < m_area.size.area(); }
    /// A tool that a click does not use is dragged instead, from the selected cell.
    bool areDrags() const { return m_drags; }

    /// Each changes play. Neighbouring cells with the same effect share one.
    const std::vector<Draft>& all() const { return m_drafts; }
    const std::map<Cell, std::size_t>& indexByCell() const { return m_indexByCell; }

private:
    void work();
    void tryCell(Cell cell);

    const ToolBox* m_tools = nullptr;
    Gesture m_press;
    Area m_area;
    bool m_drags = false;
    std::size_t m_next = 0;
    std::vector<Draft> m_drafts;
    std::map<Cell, std::size_t> m_indexByCell;
    QTimer m_timer;
};

} // namespace bw
