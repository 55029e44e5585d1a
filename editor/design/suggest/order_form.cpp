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

QWidget* pairOf(QWidget* first, const QString& between, QWidget* second) {
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(first, 1);
    row->addWidget(new QLabel(between));
    row->addWidget(second, 1);
    return row->parentWidget();
}

} // namespace

OrderForm::OrderForm(LevelPtr model, QWidget* parent)
    : QWidget(parent),
      m_model(std::move(model)),
      m_form(new QFormLayout(this)),
      m_recipe(new QComboBox(this)),
      m_rows(makeBox("rowsBox", tr("Rows"), 1, 1, 1)),
      m_columns(makeBox("columnsBox", tr("Columns"), 1, 1, 1)),
      m_grows(new QCheckBox(tr("Grow &to:"), this)),
      m_lastRows(makeBox("lastRowsBox", tr("Rows of the last level"), 1, 1, 1)),
      m_lastColumns(makeBox("lastColumnsBox", tr("Columns of the last level"), 1, 1, 1)),
      m_measure(new QLabel(this)),
      m_least(makeBox("leastLengthBox", tr("Least length"), 0, 99'999, 1)),
      m_most(makeBox("mostLengthBox", tr("Greatest length"), 0, 99'999, 0)),
      m_teams(makeBox("teamsBox", tr("Teams"), 0, mostTeams, 0)),
      m_fill(makeBox("fillBox", tr("Fill"), int(leastFill * 100) - 5, int(mostFill * 100), 0)),
      m_count(makeBox("countBox", tr("Levels"), 1, 100, 12)),
      m_seconds(makeBox("secondsBox", tr("Time limit"), 1, 86'400, 60)),
      m_seed(makeBox("seedBox", tr("Seed"), 0, 999'999'999, 0)),
      m_tidy(new QCheckBox(tr("Tid&y"), this)),
      m_symmetric(new QCheckBox(tr("Sy&mmetric"), this)),
      m_gradual(new QCheckBox(tr("Bring them in &one at a time"), this)),
      m_shapes(new QGroupBox(tr("May use"), this)),
      m_mechanics(new QGroupBox(tr("Must need"), this)) {
    m_recipe->setObjectName("recipeBox");
    for (const Recipe* each : allRecipes())
        m_recipe->addItem(worded(each->name));
    m_recipe->addItem(tr("Like the open level"));
    m_recipe->setItemData(m_recipe->count() - 1,
                          tr("Keeps its tray, pieces and goals, or its outline and locked cells."),
                          Qt::ToolTipRole);
    for (QSpinBox* box : {m_rows, m_lastRows})
        box->setSuffix(tr(" rows"));
    for (QSpinBox* box : {m_columns, m_lastColumns})
        box->setSuffix(tr(" columns"));
    for (QSpinBox* box : {m_lastRows, m_lastColumns}) {
        box->setEnabled(false);
        connect(m_grows, &QCheckBox::toggled, box, &QWidget::setEnabled);
    }
    m_grows->setObjectName("growsBox");
    m_gradual->setObjectName("gradualBox");
    m_teams->setSpecialValueText(tr("any teams"));
    m_teams->setSuffix(tr(" teams"));
    m_fill->setSpecialValueText(tr("any fill"));
    m_fill->setSuffix(tr("% full"));
    m_fill->setSingleStep(5);
    m_tidy->setObjectName("tidyBox");
    m_tidy->setChecked(true);
    m_tidy->setToolTip(tr("Islands and causeways, little idle floor, and no solution without each switch."));
    m_most->setToolTip(tr("The levels are spread over the range, easiest first."));
    m_most->setSpecialValueText(tr("any"));
    m_seconds->setSuffix(tr(" s"));
    m_seed->setSpecialValueText(tr("random"));
    m_seed->setToolTip(tr("The same seed gives the same levels, on one thread."));
    m_mechanics->setToolTip(tr("Without it, each of these would change the length or the solvability."));

    m_form->setContentsMargins({});
    m_form->addRow(tr("&Kind:"), m_recipe);
    m_form->addRow(tr("Size:"), pairOf(m_rows, QStringLiteral("×"), m_columns));
    m_form->addRow(m_grows, pairOf(m_lastRows, QStringLiteral("×"), m_lastColumns));
    m_form->addRow(m_measure, pairOf(m_least, QStringLiteral("–"), m_most));
    m_form->addRow(tr("Pieces:"), pairOf(m_teams, {}, m_fill));
    for (QGroupBox* group : {m_shapes, m_mechanics}) {
        group->setLayout(new QGridLayout);
        group->layout()->setSpacing(2);
        m_form->addRow(group);
    }
    m_form->addRow(m_gradual);
    auto* looks = new QHBoxLayout;
    looks->addWidget(m_tidy);
    looks->addWidget(m_symmetric);
    m_form->addRow(looks);
    m_form->addRow(tr("&Levels:"), m_count);
    m_form->addRow(tr("&Time limit:"), m_seconds);
    m_form->addRow(tr("&Seed:"), m_seed);

    connect(m_recipe, &QComboBox::currentIndexChanged, this, &OrderForm::adoptRecipe);
    connect(m_least, &QSpinBox::valueChanged, this, [this](int least) {
        if (least > m_most->value())
            m_most->setValue(0);
    });
    resembleModel();
}

void OrderForm::resembleModel() {
    const std::vector<const Recipe*> recipes = allRecipes();
    const QSignalBlocker quiet(m_recipe);
    m_recipe->setCurrentIndex(int(std::ranges::find(recipes, &recipeResembling(*m_model)) - recipes.begin()));
    adoptRecipe();
}

void OrderForm::setModel(LevelPtr model) {
    const LevelPtr before = std::exchange(m_model, std::move(model));
    if (followsModel() && (before->kind() != m_model->kind() || before->size() != m_model->size()))
        adoptRecipe();
    else if (!followsModel() && &recipeResembling(*before) != &recipeResembling(*m_model))
        resembleModel();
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
    // A far larger board than the usual one would take too long for a first try.
    const bool suits =
        &chosen == &recipeResembling(*m_model) && m_model->size().area() <= 2 * chosen.usualSize.area();
    const Order usual = chosen.usualOrder(followsModel() || suits ? m_model->size() : chosen.usualSize);
    for (const auto& [rows, columns, more] :
         {std::tuple(m_rows, m_columns, 0), std::tuple(m_lastRows, m_lastColumns, 2)}) {
        rows->setRange(chosen.smallest.rows, chosen.largest.rows);
        columns->setRange(chosen.smallest.columns, chosen.largest.columns);
        rows->setValue(usual.size.rows + more);
        columns->setValue(usual.size.columns + more / 2);
    }
    m_rows->parentWidget()->setDisabled(followsModel());
    m_form->setRowVisible(m_lastRows->parentWidget(), !followsModel());
    m_form->setRowVisible(m_teams->parentWidget(), chosen.hasDoors);
    m_measure->setText(chosen.hasDoors ? tr("Detours:") : tr("Length:"));
    m_measure->setToolTip(chosen.hasDoors
                              ? tr("The moves of a shortest solution that take nothing through a door.")
                              : QString());
    // Tidy levels and door levels are for a pack, which wants a range of them.
    const bool isForPack = chosen.canBeTidy || chosen.hasDoors;
    m_least->setValue(int(isForPack ? chosen.usualLength / 2 : chosen.usualLength));
    m_most->setValue(isForPack && !followsModel() ? int((chosen.usualLength * 7 + 3) / 4) : 0);
    m_tidy->setVisible(chosen.canBeTidy);
    m_symmetric->setVisible(chosen.canBeSymmetric() && !followsModel());
    listIngredients(usual);
}

void OrderForm::listIngredients(const Order& usual) {
    qDeleteAll(std::exchange(m_ingredients, {}));
    QWidget* previous = m_fill;
    for (const Ingredient& ingredient : usual.recipe->ingredients) {
        auto* box = new QCheckBox(worded(ingredient.name));
        box->setObjectName(QString::fromStdString(std::string(ingredient.key)));
        box->setChecked(usual.asksFor(ingredient.key));
        auto* grid = static_cast<QGridLayout*>((ingredient.isShape ? m_shapes : m_mechanics)->layout());
        const int across = ingredient.isShape ? 4 : 2;
        grid->addWidget(box, grid->count() / across, grid->count() % across);
        setTabOrder(std::exchange(previous, box), box);
        m_ingredients.push_back(box);
    }
    m_gradual->setVisible(m_mechanics->layout()->count() > 2);
    setTabOrder(previous, m_gradual);
    setTabOrder(m_gradual, m_tidy);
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
    order.isGradual = m_gradual->isChecked() && !m_gradual->isHidden();
    if (m_grows->isChecked() && !followsModel())
        order.finalSize = {m_lastRows->value(), m_lastColumns->value()};
    order.countsDetours = order.recipe->hasDoors;
    if (order.recipe->hasDoors && m_teams->value() != m_teams->minimum())
        order.teams = m_teams->value();
    if (order.recipe->hasDoors && m_fill->value() != m_fill->minimum())
        order.fill = std::max(m_fill->value() / 100.0, leastFill);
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
