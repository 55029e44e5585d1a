#pragma once

#include <QTreeView>

class QSortFilterProxyModel;

namespace bw {

struct PackDesk;

/// A line of facts for each level, which sorts by any column and leaves the pack's own order alone.
class FactsTable : public QTreeView {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Number,
        Title,
        Chapter,
        Shortest,
        Routes,
        Dead,
        Intents,
        Mechanics,
        Introduces
    };

    explicit FactsTable(PackDesk& desk, QWidget* parent = nullptr);

private:
    class Model;

    void followSelection();
    void leadSelection();

    PackDesk& m_desk;
    QSortFilterProxyModel* m_sorted;
    bool m_isSelecting = false;
};

} // namespace bw
