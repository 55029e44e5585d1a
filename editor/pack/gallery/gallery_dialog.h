#pragma once

#include "core/model/pack.h"

#include <QDialog>

class QLabel;

class QTabBar;

namespace bw {

class CardList;

/// Lets the user pick a level of the library. Its controls are named galleryPacks and galleryLevels.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    explicit GalleryDialog(QWidget* parent = nullptr);

Q_SIGNALS:
    /// The whole pack, and the index of the level to show first.
    void chosen(const bw::Pack& pack, int level);

private:
    const Pack& currentPack() const;
    void showPack();
    void showNotes();

    std::vector<Pack> m_packs;
    QTabBar* m_tabs;
    QLabel* m_packNotes;
    CardList* m_levels;
    QLabel* m_levelNotes;
};

} // namespace bw
