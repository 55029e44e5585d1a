#pragma once

#include "core/analysis/generator.h"

#include <QDialog>

class QListWidget;

namespace bw {

class OrderForm;
class StudyBar;

/// Invents levels, and shows each in a gallery as soon as it is found.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    /// Begins with a recipe for the family `kind`.
    GeneratorDialog(std::string_view kind, SearchOptions options, QWidget* parent = nullptr);

Q_SIGNALS:
    void levelsChosen(const std::vector<bw::LevelPtr>& levels);

private:
    void run();
    void showLevels(const std::vector<GeneratedLevel>& levels);
    void showOutcome(const Harvest& harvest);
    void refreshAddButton();
    void addChosen();

    SearchOptions m_options;
    Order m_order;
    std::vector<LevelPtr> m_levels; ///< In step with the gallery.

    OrderForm* m_form;
    QListWidget* m_gallery;
    QPushButton* m_add = nullptr;
    StudyBar* m_study;
};

} // namespace bw
