#include "editor/design/insight/what_if_drafts.h"

#include "editor/edit/tools/brush.h"
#include "editor/edit/tools/family_editor.h"

#include <QElapsedTimer>

namespace bw {
namespace {

constexpr qint64 sliceMilliseconds = 5;
/// A slice can only run over by this on a huge board, as with a fill; hundreds of those would be felt.
constexpr qint64 stallMilliseconds = 40;
constexpr std::size_t hugeArea = 100'000;

} // namespace

WhatIfDrafts::WhatIfDrafts() {
    m_timer.callOnTimeout([this] { work(); });
}

void WhatIfDrafts::collect(const ToolBox& tools, Gesture press, Area area) {
    clear();
    m_tools = &tools;
    m_press = std::move(press);
    m_area = area;
    m_timer.start();
}

void WhatIfDrafts::clear() {
    m_timer.stop();
    m_tools = nullptr;
    m_drags = false;
    m_next = 0;
    m_drafts.clear();
    m_indexByCell.clear();
}

void WhatIfDrafts::work() {
    QElapsedTimer clock;
    clock.start();
    while (isIncomplete() && clock.elapsed() < sliceMilliseconds)
        tryCell(m_area.corner + m_area.size.cellAt(m_next++));
    const bool stalls = clock.elapsed() > stallMilliseconds && m_press.level->size().area() > hugeArea;
    if (isIncomplete() && !stalls)
        return;
    if (m_drafts.empty() && !m_drags && m_press.selectedCell()) {
        m_drags = true;
        m_next = 0;
        return;
    }
    m_timer.stop();
    onReady();
}

void WhatIfDrafts::tryCell(Cell cell) {
    const Level& level = *m_press.level;
    Gesture gesture = m_press;
    gesture.path = {m_drags ? *gesture.selectedCell() : cell};
    extendPath(gesture.path, cell);
    if (m_drags && m_tools->current().info().id == u"select") {
        // A click on another thing must still select it.
        const std::vector<Cell> thing = familyEditorFor(level.kind()).thingAt(level, cell);
        if (!thing.empty() && std::ranges::count(thing, gesture.from()) == 0)
            return;
    }
    Draft draft = m_tools->use(m_tools->current(), gesture);
    if (!draft.level || draft.level->playsLike(level))
        return;
    for (const Direction earlier : {Direction::Left, Direction::Up})
        if (const auto twin = m_indexByCell.find(cell + earlier);
            twin != m_indexByCell.end() && m_drafts[twin->second].level->playsLike(*draft.level)) {
            m_indexByCell[cell] = twin->second;
            return;
        }
    m_indexByCell[cell] = m_drafts.size();
    m_drafts.push_back(std::move(draft));
}

} // namespace bw
