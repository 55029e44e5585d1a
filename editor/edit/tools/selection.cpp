#include "editor/edit/tools/selection.h"

#include "editor/document/document.h"
#include "editor/edit/tools/family_editor.h"

namespace bw {

Selection::Selection(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::levelSwitched, this, [this] { set(std::nullopt); });
    connect(&document, &Document::levelChanged, this, [this] { set(m_area, m_others); });
}

std::vector<Cell> Selection::picks() const {
    std::vector<Cell> all = m_others;
    if (const std::optional<Cell> last = cell())
        all.push_back(*last);
    return all;
}

std::optional<Area> Selection::span() const {
    if (m_others.empty())
        return m_area;
    const Level& level = *m_document.level();
    return familyEditorFor(level.kind()).extentOf(level, picks()).clippedTo(level.size());
}

void Selection::set(std::optional<Area> area, std::vector<Cell> others) {
    const Level& level = *m_document.level();
    const auto isNothing = [&](Cell cell) {
        return !level.size().contains(cell) && familyEditorFor(level.kind()).thingAt(level, cell).empty();
    };
    if (area && (!area->isOneCell() || isNothing(area->corner)))
        area = area->clippedTo(level.size());
    std::erase_if(others, [&](Cell cell) { return !loneCellOf(area) || isNothing(cell); });
    if (area == m_area && others == m_others)
        return;
    m_area = area;
    m_others = std::move(others);
    Q_EMIT changed();
}

} // namespace bw
