#pragma once

#include "editor/edit/tools/family_editor.h"

#include <QDialog>

class QLabel;
class QSpinBox;

namespace bw {

class CardList;

/// Offers, as pictures, each way to begin: the families' starters, the clipboard and the gallery.
class NewDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewDialog(QWidget* parent = nullptr);

    /// Null if the choice is the clipboard or the gallery.
    const Starter* starter() const;
    /// The starter's level, in the size chosen.
    LevelPtr level() const;
    bool wantsGallery() const;

private:
    void showChoice();

    std::vector<Starter> m_starters;
    CardList* m_cards;
    QLabel* m_hint;
    QWidget* m_sizeFields;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
};

} // namespace bw
