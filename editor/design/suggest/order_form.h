#pragma once

#include "core/design/recipe.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QGroupBox;
class QLabel;
class QSpinBox;

namespace bw {

/// What to generate.
class OrderForm : public QWidget {
    Q_OBJECT

public:
    /// Begins with the kind and size of the model.
    explicit OrderForm(LevelPtr model, QWidget* parent = nullptr);

    /// The level that "Like the open level" means.
    void setModel(LevelPtr model);
    Order order() const;
    Seconds timeLimit() const;

private:
    bool followsModel() const;
    const Recipe& recipe() const;
    QSpinBox* makeBox(const char* name, const QString& accessibleName, int least, int most, int value);
    void resembleModel();
    void adoptRecipe();
    void listIngredients(const Order& usual);

    LevelPtr m_model;
    QFormLayout* m_form;
    QComboBox* m_recipe;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QCheckBox* m_grows;
    QSpinBox* m_lastRows;
    QSpinBox* m_lastColumns;
    QLabel* m_measure;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QSpinBox* m_teams;
    QSpinBox* m_fill;
    QSpinBox* m_count;
    QSpinBox* m_seconds;
    QSpinBox* m_seed;
    QCheckBox* m_tidy;
    QCheckBox* m_symmetric;
    QCheckBox* m_gradual;
    QGroupBox* m_shapes;
    QGroupBox* m_mechanics;
    std::vector<QCheckBox*> m_ingredients; ///< In the recipe's order.
};

} // namespace bw
