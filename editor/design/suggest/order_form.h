#pragma once

#include "core/design/recipe.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGroupBox;
class QSpinBox;

namespace bw {

/// What to generate.
class OrderForm : public QWidget {
    Q_OBJECT

public:
    /// Begins with the first recipe of the model's family.
    explicit OrderForm(LevelPtr model, QWidget* parent = nullptr);

    /// The level that "Like the open level" means.
    void setModel(LevelPtr model);
    Order order() const;
    Seconds timeLimit() const;

private:
    bool followsModel() const;
    const Recipe& recipe() const;
    QSpinBox* makeBox(const char* name, const QString& accessibleName, int least, int most, int value);
    void adoptRecipe();

    LevelPtr m_model;
    QComboBox* m_recipe;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QSpinBox* m_count;
    QSpinBox* m_seconds;
    QSpinBox* m_seed;
    QCheckBox* m_tidy;
    QCheckBox* m_symmetric;
    QGroupBox* m_shapes;
    QGroupBox* m_mechanics;
    std::vector<QCheckBox*> m_ingredients; ///< In the recipe's order.
};

} // namespace bw
