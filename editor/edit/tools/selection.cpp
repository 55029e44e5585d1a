#include "editor/edit/tools/selection.h"

#include "editor/document/document.h"

namespace bw {

Selection::Selection(Document& document, QObject* parent) : QObject(parent), m_document(document) {
    connect(&document, &Document::levelSwitched, this, [this] { set(std::nullopt); });
    connect(&document, &Document::levelChanged, this, [this] { set(m_area); });
}

void Selection::set(std::optional<Area> area) {
    if (area)
        area = area->clippedTo(m_document.level()->size());
    if (std::exchange(m_area, area) != area)
        Q_EMIT changed();
}

} // namespace bw
