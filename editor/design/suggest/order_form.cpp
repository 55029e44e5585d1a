#include "editor/design/suggest/order_form.h"

#include "core/design/family_design.h"
#include "core/io/wording.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QRandomGenerator>
#include <QSpinBox>

namespace bw {
namespace {

QLayout* pairOf(QWidget* first, const QString& between, QWidget* second) {
    auto* row = new QHBoxLayout;
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    return row;
}

} // namespace

OrderForm::OrderForm(LevelPtr model, QWidget* parent)
    : QWidget(parent),
      m_model(std::move(model)),
      m_recipe(new QComboBox(this)),
      m_rows(makeBox("rowsBox", tr("Rows"), 1, 1, 1)),
      m_columns(makeBox("columnsBox", tr("Columns"), 1, 1, 1)),
      m_least(makeBox("leastLengthBox", tr("Least length"), 1, 99'999, 1)),
      m_most(makeBox("mostLengthBox", tr("Greatest length"), 0, 99'999, 0)),
      m_count(makeBox("countBox", tr("Levels"), 1, 100, 12)),
      m_seconds(makeBox("secondsBox", tr("Time limit"), 1, 86'400, 60)),
      m_seed(makeBox("seedBox", tr("Seed"), 0, 999'999'999, 0)),
      m_tidy(new QCheckBox(tr("Tid&y"), this)),
      m_symmetric(new QCheckBox(tr("Sy&mmetric"), this)),
      m_shapes(new QGroupBox(tr("May use"), this)),
      m_mechanics(new QGroupBox(tr("Must need"), this)) {
    m_recipe->setObjectName("recipeBox");
    for (const Recipe* each : allRecipes()) {
        m_recipe->addItem(worded(each->name));
        if (each == designOf(*m_model).recipes().data())
            m_recipe->setCurrentIndex(m_recipe->count() - 1);
    }
    m_recipe->addItem(tr("Like the open level"));
    m_recipe->setItemData(m_recipe->count() - 1,
                          tr("Keeps its tray, pieces and goals, or its outline and locked cells."),
                          Qt::ToolTipRole);
    m_rows->setSuffix(tr(" rows"));
    m_columns->setSuffix(tr(" columns"));
    m_tidy->setObjectName("tidyBox");
    m_tidy->setChecked(true);
    m_tidy->setToolTip(tr("Islands and causeways, little idle floor, and no solution without each switch."));
    m_most->setToolTip(tr("The levels are spread over the range, easiest first."));
    m_most->setSpecialValueText(tr("any"));
    m_seconds->setSuffix(tr(" s"));
    m_seed->setSpecialValueText(tr("random"));
    m_seed->setToolTip(tr("The same seed gives the same levels, on one thread."));
    m_mechanics->setToolTip(tr("As plain floor, each of these would change the length or the solvability."));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Kind:"), m_recipe);
    form->addRow(tr("Size:"), pairOf(m_rows, QStringLiteral("×"), m_columns));
    form->addRow(tr("Length:"), pairOf(m_least, QStringLiteral("–"), m_most));
    for (QGroupBox* group : {m_shapes, m_mechanics}) {
        group->setLayout(new QGridLayout);
        form->addRow(group);
    }
    auto* looks = new QHBoxLayout;
    looks->addWidget(m_tidy);
    looks->addWidget(m_symmetric);
    form->addRow(looks);
    form->addRow(tr("&Levels:"), m_count);
    form->addRow(tr("&Time limit:"), m_seconds);
    form->addRow(tr("&Seed:"), m_seed);
    connect(m_recipe, &QComboBox::currentIndexChanged, this, &OrderForm::adoptRecipe);
    connect(m_least, &QSpinBox::valueChanged, this, [this](int least) {
        if (least > m_most->value())
            m_most->setValue(0);
    });
    adoptRecipe();
}

void OrderForm::setModel(LevelPtr model) {
    const LevelPtr before = std::exchange(m_model, std::move(model));
    if (followsModel() && (before->kind() != m_model->kind() || before->size() != m_model->size()))
        adoptRecipe();
}

bool OrderForm::followsModel() const {
    return m_recipe->currentIndex() == m_recipe->count() - 1;
}

QSpinBox* OrderForm::makeBox(const char* name, const QString& accessibleName, int least, int most,
                             int value) {
    auto* box = new QSpinBox(this);
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

const Recipe& OrderForm::recipe() const {
    return followsModel() ? designOf(*m_model).modelRecipe()
                          : *allRecipes()[std::size_t(m_recipe->currentIndex())];
}

void OrderForm::adoptRecipe() {
    const Recipe& chosen = recipe();
    const Order usual = chosen.usualOrder(followsModel() ? m_model->size() : chosen.usualSize);
    m_rows->setRange(chosen.smallest.rows, chosen.largest.rows);
    m_columns->setRange(chosen.smallest.columns, chosen.largest.columns);
    m_rows->setValue(usual.size.rows);
    m_columns->setValue(usual.size.columns);
    m_rows->setDisabled(followsModel());
    m_columns->setDisabled(followsModel());
    // Tidy levels are for a pack, which wants a range of them.
    m_least->setValue(int(chosen.canBeTidy ? chosen.usualLength / 2 : chosen.usualLength));
    m_most->setValue(chosen.canBeTidy && !followsModel() ? int(chosen.usualLength * 7 / 4) : 0);
    m_tidy->setVisible(chosen.canBeTidy);
    m_symmetric->setVisible(chosen.canBeTidy && !followsModel());

    qDeleteAll(std::exchange(m_ingredients, {}));
    QWidget* previous = m_most;
    for (const Ingredient& ingredient : chosen.ingredients) {
        auto* box = new QCheckBox(worded(ingredient.name));
        box->setObjectName(QString::fromStdString(std::string(ingredient.key)));
        box->setChecked(usual.asksFor(ingredient.key));
        auto* grid = static_cast<QGridLayout*>((ingredient.isShape ? m_shapes : m_mechanics)->layout());
        const int across = ingredient.isShape ? 3 : 2;
        grid->addWidget(box, grid->count() / across, grid->count() % across);
        setTabOrder(std::exchange(previous, box), box);
        m_ingredients.push_back(box);
    }
    setTabOrder(previous, m_tidy);
    setTabOrder(m_tidy, m_symmetric);
    for (QGroupBox* group : {m_shapes, m_mechanics})
        group->setHidden(group->layout()->count() == 0);
}

Order OrderForm::order() const {
    Order order{&recipe(), {m_rows->value(), m_columns->value()}};
    for (std::size_t i = 0; i < m_ingredients.size(); ++i)
        if (m_ingredients[i]->isChecked())
            order.ingredients.emplace(order.recipe->ingredients[i].key);
    if (followsModel()) {
        order.model = m_model;
        order.size = m_model->size();
    }
    order.isTidy = m_tidy->isChecked() && !m_tidy->isHidden();
    order.isSymmetric = m_symmetric->isChecked() && !m_symmetric->isHidden();
    order.leastLength = m_least->value();
    if (m_most->value() != 0)
        order.mostLength = m_most->value();
    order.count = std::size_t(m_count->value());
    order.seed =
        m_seed->value() != 0 ? std::uint64_t(m_seed->value()) : QRandomGenerator::global()->generate64();
    return order;
}

Seconds OrderForm::timeLimit() const {
    return Seconds(m_seconds->value());
}

} // namespace bw
