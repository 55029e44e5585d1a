#pragma once

#include "core/io/pack_file.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;

namespace bw {

class CardList;

/// Shows the plausible readings of a text as pictures to pick from, and takes what the text leaves unsaid.
/// Its controls are named readings, readFormat, readTarget, readEmpty and readGoal.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// The bytes must outlive the dialog.
    ReadingDialog(std::string_view bytes, QWidget* parent);

    /// Empty if the user cancels.
    static std::optional<LoadedPack> ask(std::string_view bytes, QWidget* parent);
    /// Whether there are several readings, or the one has a doubt that the controls could settle.
    static bool isNeededFor(const std::vector<LoadedPack>& readings);

private:
    void readAgain();
    void showChoice();

    std::string_view m_bytes;
    std::vector<LoadedPack> m_readings;
    QLabel* m_question;
    CardList* m_pictures;
    QComboBox* m_format;
    QLineEdit* m_target;
    QLineEdit* m_empty;
    QComboBox* m_goal;
    QLabel* m_notes;
    QDialogButtonBox* m_buttons;
};

} // namespace bw
