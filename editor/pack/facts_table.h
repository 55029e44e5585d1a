#pragma once

#include <QTreeView>

class QSortFilterProxyModel;

namespace bw {

struct PackDesk;

/// A line of facts for each level, which sorts by any column.
class FactsTable : public QTreeView {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        Number,
        Title,
        Chapter,
        Shortest,
        Detours,
        Free,
        Fill,
        Blockings,
        Routes,
        Dead,
        Intents,
        Mechanics,
        Introduces
    };

    explicit FactsTable(PackDesk& desk, QWidget* parent = nullptr);

    /// The pack's rows as the table shows them.
    std::vector<int> sortedRows() const;

private:
    class Model;

    void followSelection();
    void leadSelection();
    void fitColumns();

    PackDesk& m_desk;
    QSortFilterProxyModel* m_sorted;
    bool m_isSelecting = false;
};

} // namespace bw
