#include "editor/design/suggest/generator_dialog.h"

#include "core/io/wording.h"
#include "editor/base/jobs/solver_settings.h"
#include "editor/base/view/card_list.h"
#include "editor/design/study_bar.h"
#include "editor/design/suggest/order_form.h"
#include "editor/play/play_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace bw {

GeneratorDialog::GeneratorDialog(LevelPtr openLevel, const SolverSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_settings(settings),
      m_form(new OrderForm(std::move(openLevel), this)),
      m_gallery(new CardList(tr("Generated levels"))),
      m_study(new StudyBar(this)) {
    setWindowTitle(tr("Generate Levels"));
    resize(1220, 680);
    auto* scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(fontMetrics().height() * 24);
    m_gallery->setObjectName("generatedGallery");
    m_gallery->setSelectionMode(QAbstractItemView::MultiSelection);
    auto* start = new QPushButton(tr("&Generate"), this);
    start->setObjectName("generateButton");
    auto* buttons = new QDialogButtonBox(this);
    m_play = buttons->addButton(tr("&Play…"), QDialogButtonBox::ActionRole);
    m_play->setObjectName("playGeneratedButton");
    m_add = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_add->setObjectName("addGeneratedButton");
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    start->setDefault(true);

    auto* side = new QVBoxLayout;
    side->addWidget(scroller, 1);
    side->addSpacing(8);
    side->addWidget(start);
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
    connect(m_gallery, &QListWidget::itemSelectionChanged, this, &GeneratorDialog::refreshButtons);
    connect(m_gallery, &QListWidget::currentRowChanged, this, &GeneratorDialog::refreshButtons);
    connect(m_gallery, &QListWidget::itemDoubleClicked, this, [this](QListWidgetItem* card) {
        card->setSelected(!card->isSelected()); // its first click was no choice
        playCurrent();
    });
    connect(m_play, &QPushButton::clicked, this, &GeneratorDialog::playCurrent);
    connect(this, &QDialog::finished, m_study, &StudyBar::abandon);
    connect(buttons, &QDialogButtonBox::accepted, this, &GeneratorDialog::addChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_study->setStatus(tr("Levels appear as they are found, each with its length proven."));
    refreshButtons();
}

void GeneratorDialog::setOpenLevel(LevelPtr level) {
    m_form->setModel(std::move(level));
}

void GeneratorDialog::run() {
    const Order order = m_form->order();
    if (const std::optional<Diagnostic> fault = faultInOrder(order)) {
        m_study->setStatus(worded(fault->message));
        return;
    }
    m_order = order;
    for (int row = m_gallery->count(); row-- > 0;)
        if (!m_gallery->item(row)->isSelected())
            removeRow(row);
    m_keptCount = m_gallery->count();
    refreshButtons();
    SearchOptions options = m_settings.options();
    options.timeout = m_form->timeLimit();
    m_study->start(options, tr("Searching…"), [this, order](const Study& study, const auto& post) {
        const auto onHarvest = [&](const std::vector<GeneratedLevel>& levels) {
            post([this, levels] { showLevels(levels); });
        };
        post([this, harvest = generate(order, study, onHarvest)] { showOutcome(harvest); });
    });
}

void GeneratorDialog::showLevels(const std::vector<GeneratedLevel>& levels) {
    // Those that stay keep their pictures and their selection.
    for (int row = m_gallery->count(); row-- > m_keptCount;)
        if (std::ranges::count(levels, m_levels[std::size_t(row)].level, &GeneratedLevel::level) == 0)
            removeRow(row);
    for (std::size_t i = 0, row = std::size_t(m_keptCount); i < levels.size(); ++i, ++row) {
        const auto& [level, length, measure, stage] = levels[i];
        if (std::ranges::count(m_levels, level, &GeneratedLevel::level) != 0)
            continue;
        m_levels.insert(m_levels.begin() + std::ptrdiff_t(row), levels[i]);
        QString caption = lengthText(length, level->countingMetric());
        if (m_order.countsDetours)
            caption = tr("%1 · detours: %2").arg(caption).arg(measure);
        m_gallery->addCard(measure < m_order.leastLength ? tr("%1 (too short)").arg(caption) : caption, {},
                           level);
        m_gallery->insertItem(int(row), m_gallery->takeItem(m_gallery->count() - 1));
    }
    refreshButtons();
}

void GeneratorDialog::removeRow(int row) {
    m_levels.erase(m_levels.begin() + row);
    delete m_gallery->takeItem(row);
}

void GeneratorDialog::showOutcome(const Harvest& harvest) {
    showLevels(harvest.levels);
    const QString result = harvest.levels.empty()
                               ? tr("No such level was found.")
                               : tr("Click the levels that you want to keep. Double-click one to play it.");
    const QString cause = harvest.gaveUp ? tr("Many more tries brought nothing better.")
                                         : StudyBar::stopText(harvest.stoppedBy);
    m_study->setStatus(sentences({cause, result}));
}

void GeneratorDialog::refreshButtons() {
    m_play->setEnabled(m_gallery->currentRow() >= 0);
    m_add->setEnabled(m_gallery->count() > 0);
    m_add->setText(m_gallery->selectedItems().isEmpty() ? tr("&Add All to the Pack")
                                                        : tr("&Add Selected to the Pack"));
}

void GeneratorDialog::playCurrent() {
    const GeneratedLevel played = m_levels[std::size_t(m_gallery->currentRow())];
    auto* trial = new QDialog(this);
    trial->setAttribute(Qt::WA_DeleteOnClose);
    trial->setWindowTitle(lengthText(played.length, played.level->countingMetric()));
    trial->resize(900, 640);
    auto* view = new PlayView(m_settings, m_cache, trial);
    view->setLevel(played.level);
    view->setShortest(played.length);
    // There is no Solution mode here, and no pack.
    for (const char* name : {"solveFromHereButton", "previousLevelButton", "nextLevelButton"})
        view->findChild<QWidget*>(name)->hide();
    auto* buttons = new QDialogButtonBox(trial);
    buttons->addButton(tr("&Keep"), QDialogButtonBox::AcceptRole)->setObjectName("keepGeneratedButton");
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    auto* column = new QVBoxLayout(trial);
    column->addWidget(view, 1);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, trial, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, trial, &QDialog::reject);
    connect(trial, &QDialog::accepted, this, [this, level = played.level] {
        if (const auto kept = std::ranges::find(m_levels, level, &GeneratedLevel::level);
            kept != m_levels.end())
            m_gallery->item(int(kept - m_levels.begin()))->setSelected(true);
    });
    trial->open();
    view->setFocus();
}

void GeneratorDialog::addChosen() {
    const bool all = m_gallery->selectedItems().isEmpty();
    std::vector<LevelPtr> chosen;
    for (int row = m_gallery->count(); row-- > 0;)
        if (all || m_gallery->item(row)->isSelected()) {
            chosen.insert(chosen.begin(), m_levels[std::size_t(row)].level);
            removeRow(row);
        }
    refreshButtons();
    accept();
    Q_EMIT levelsChosen(chosen);
}

} // namespace bw
