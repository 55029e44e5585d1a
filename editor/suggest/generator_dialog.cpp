#include "editor/suggest/generator_dialog.h"

#include "core/io/wording.h"
#include "editor/insight/study_bar.h"
#include "editor/painting/scene.h"
#include "editor/suggest/order_form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

namespace bw {
namespace {

constexpr QSize generatedThumbnailSize(150, 124);

} // namespace

GeneratorDialog::GeneratorDialog(std::string_view kind, SearchOptions options, QWidget* parent)
    : QDialog(parent),
      m_options(std::move(options)),
      m_form(new OrderForm(kind, this)),
      m_gallery(new QListWidget(this)),
      m_study(new StudyBar(this)) {
    setWindowTitle(tr("Generate Levels"));
    resize(1030, 600);
    m_form->setFixedWidth(290);
    m_gallery->setObjectName("generatedGallery");
    m_gallery->setAccessibleName(tr("Generated levels"));
    m_gallery->setViewMode(QListView::IconMode);
    m_gallery->setMovement(QListView::Static);
    m_gallery->setResizeMode(QListView::Adjust);
    m_gallery->setSelectionMode(QAbstractItemView::MultiSelection);
    m_gallery->setIconSize(generatedThumbnailSize);
    m_gallery->setSpacing(8);
    auto* start = new QPushButton(tr("&Generate"), this);
    start->setObjectName("generateButton");
    auto* buttons = new QDialogButtonBox(this);
    m_add = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("addGeneratedButton");
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    start->setDefault(true);

    auto* side = new QVBoxLayout;
    side->addWidget(m_form);
    side->addSpacing(8);
    side->addWidget(start);
    side->addStretch();
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_study, 1);
    foot->addSpacing(24);
    foot->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addLayout(side, 0, 0);
    grid->addWidget(m_gallery, 0, 1);
    grid->addLayout(foot, 1, 0, 1, 2);
    grid->setRowStretch(0, 1);

    connect(start, &QPushButton::clicked, this, &GeneratorDialog::run);
    connect(m_gallery, &QListWidget::itemSelectionChanged, this, &GeneratorDialog::refreshAddButton);
    connect(buttons, &QDialogButtonBox::accepted, this, &GeneratorDialog::addChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_study->setStatus(tr("Levels appear as they are found, each with its length proven."));
    refreshAddButton();
}

void GeneratorDialog::run() {
    const Order order = m_form->order();
    if (const std::optional<Diagnostic> fault = faultInOrder(order)) {
        m_study->setStatus(worded(fault->message));
        return;
    }
    m_order = order;
    showLevels({});
    SearchOptions options = m_options;
    options.timeout = m_form->timeLimit();
    m_study->start(options, tr("Searching…"), [this, order](const Study& study, const auto& post) {
        const auto onHarvest = [&](const std::vector<GeneratedLevel>& levels) {
            post([this, levels] { showLevels(levels); });
        };
        post([this, harvest = generate(order, study, onHarvest)] { showOutcome(harvest); });
    });
}

void GeneratorDialog::showLevels(const std::vector<GeneratedLevel>& levels) {
    // Levels only ever push in among the others, which keep their pictures and their selection.
    for (std::size_t row = 0; row < levels.size(); ++row) {
        const auto& [level, length] = levels[row];
        if (row < m_levels.size() && m_levels[row] == level)
            continue;
        QImage picture = thumbnail(level, generatedThumbnailSize * devicePixelRatioF(), palette());
        picture.setDevicePixelRatio(devicePixelRatioF());
        const QString caption = lengthText(length, level->countingMetric());
        m_levels.insert(m_levels.begin() + std::ptrdiff_t(row), level);
        m_gallery->insertItem(
            int(row),
            new QListWidgetItem(QPixmap::fromImage(picture),
                                length < m_order.leastLength ? tr("%1 (too short)").arg(caption) : caption));
    }
    for (; m_levels.size() > levels.size(); m_levels.pop_back())
        delete m_gallery->takeItem(m_gallery->count() - 1);
    refreshAddButton();
}

void GeneratorDialog::showOutcome(const Harvest& harvest) {
    showLevels(harvest.levels);
    const QString result = harvest.levels.empty() ? tr("No such level was found.")
                                                  : tr("Click the levels that you want to keep.");
    m_study->setStatus((StudyBar::stopText(harvest.stoppedBy) + u' ' + result).trimmed());
}

void GeneratorDialog::refreshAddButton() {
    m_add->setEnabled(m_gallery->count() > 0);
    m_add->setText(m_gallery->selectedItems().isEmpty() ? tr("&Add All to the Pack")
                                                        : tr("&Add Selected to the Pack"));
}

void GeneratorDialog::addChosen() {
    const bool all = m_gallery->selectedItems().isEmpty();
    std::vector<LevelPtr> chosen;
    for (int row = 0; row < m_gallery->count(); ++row)
        if (all || m_gallery->item(row)->isSelected())
            chosen.push_back(m_levels[std::size_t(row)]);
    accept();
    Q_EMIT levelsChosen(chosen);
}

} // namespace bw
