#pragma once

#include "core/design/area.h"

#include <QObject>

namespace bw {

class Document;

/// The selected cells of the level in hand. One cell stands for the thing on it, and only such a cell can lie
/// off the board.
class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(Document& document, QObject* parent = nullptr);

    const std::optional<Area>& area() const { return m_area; }
    std::optional<Cell> cell() const { return loneCellOf(m_area); }
    /// The cells that were picked before `cell()`, in that order.
    const std::vector<Cell>& others() const { return m_others; }
    /// Those and `cell()`.
    std::vector<Cell> picks() const;
    /// The area, or the rectangle round several picks.
    std::optional<Area> span() const;
    void set(std::optional<Area> area, std::vector<Cell> others = {});

Q_SIGNALS:
    void changed();

private:
    Document& m_document;
    std::optional<Area> m_area;
    std::vector<Cell> m_others;
};

} // namespace bw
