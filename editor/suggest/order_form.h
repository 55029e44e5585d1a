#pragma once

#include "core/analysis/recipe.h"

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
    /// Begins with the first recipe of this family.
    explicit OrderForm(std::string_view kind, QWidget* parent = nullptr);

    Order order() const;
    Seconds timeLimit() const;

private:
    const Recipe& recipe() const;
    QSpinBox* makeBox(const char* name, const QString& accessibleName, int least, int most, int value);
    void adoptRecipe();

    QComboBox* m_recipe;
    QSpinBox* m_rows;
    QSpinBox* m_columns;
    QSpinBox* m_least;
    QSpinBox* m_most;
    QSpinBox* m_count;
    QSpinBox* m_seconds;
    QSpinBox* m_seed;
    QGroupBox* m_shapes;
    QGroupBox* m_mechanics;
    std::vector<QCheckBox*> m_ingredients; ///< In the recipe's order.
};

} // namespace bw
