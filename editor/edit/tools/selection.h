#pragma once

#include "core/design/area.h"
#include "core/model/level.h"

#include <QObject>

namespace bw {

class Document;

/// The selected cells of the level in hand, always on its board. One cell stands for the thing on it.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document, QObject* parent = nullptr);

    const std::optional<Area>& area() const { return m_area; }
    std::optional<Cell> cell() const { return loneCellOf(m_area); }
    void set(std::optional<Area> area);

Q_SIGNALS:
    void changed();

private:
    Document& m_document;
    std::optional<Area> m_area;
};

} // namespace bw
