#pragma once

#include <QDialog>

class QMenu;
class QTabWidget;

namespace bw {

class PackList;
struct PackDesk;

/// A window on the whole pack: as large pictures, or as facts above the curve of its lengths.
class PackOverview : public QDialog {
    Q_OBJECT

public:
    /// The commands of `menu` work here too, and `buttons` are those that get one.
    PackOverview(PackDesk& desk, QMenu& menu, const QList<QAction*>& buttons, QWidget* parent);

    void rename();

private:
    QTabWidget* m_tabs;
    PackList* m_pictures;
};

} // namespace bw
