#include "editor/pack/sharing/export_form.h"

#include "editor/render/export/page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPageRanges>
#include <QPushButton>
#include <QRegularExpression>

namespace bw {
namespace {

enum LevelChoice : std::uint8_t { AllLevels, LevelInHand, NumberedLevels };

QComboBox* makeExportChoice(const char* name, const QStringList& choices) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(choices);
    return box;
}

QDoubleSpinBox* makeExportNumber(const char* name, const QString& unit, double least, double most,
                                 double step, double value) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setSuffix(unit);
    box->setRange(least, most);
    box->setSingleStep(step);
    box->setValue(value);
    return box;
}

} // namespace

ExportForm::ExportForm(bool forPrinter, QWidget* parent)
    : QWidget(parent),
      m_forPrinter(forPrinter),
      m_rows(new QFormLayout(this)),
      m_levels(makeExportChoice("levels", {tr("All but drafts"), tr("This level"), tr("By number")})),
      m_numbers(new QLineEdit),
      m_pageSolutions(new QCheckBox(tr("Let players watch the solutions"))),
      m_hints(new QCheckBox(tr("Give players a Hint button"))),
      m_solutions(makeExportChoice("solutions",
                                   {tr("None"), tr("As a list of moves"), tr("A diagram for each step")})),
      m_paper(makeExportChoice("paper", {QStringLiteral("A4"), QStringLiteral("Letter")})),
      m_cards(new QCheckBox(tr("Challenge cards, with start and goal"))),
      m_lengths(new QCheckBox(tr("Show the shortest length beside each puzzle"))),
      m_worksheet(new QCheckBox(tr("Worksheet, with a name line and room for answers"))),
      m_side(makeExportChoice("side", {tr("Automatic")})),
      m_speed(makeExportNumber("speed", QStringLiteral(" ×"), 0.25, 4, 0.25, 1)),
      m_cell(makeExportNumber("cell", tr(" mm"), ToySize::leastCell, ToySize::mostCell, 1, ToySize().cell)),
      m_clearance(
          makeExportNumber("clearance", tr(" mm"), ToySize::leastClearance, 5, 0.05, ToySize().clearance)),
      m_mapForm(makeExportChoice("mapForm",
                                 {tr("As in the folder, or JSON"), tr("JSON (.tmj), for Godot or Phaser"),
                                  tr("XML (.tmx), for Godot or Unity")})),
      m_folder(new QLineEdit) {
    m_hints->setObjectName("hints");
    m_hints->setChecked(canGiveHints());
    m_hints->setEnabled(canGiveHints());
    m_hints->setToolTip(canGiveHints() ? QString() : tr("This build has no engine for the page."));
    m_lengths->setObjectName("lengths");
    m_lengths->setChecked(true);
    m_worksheet->setObjectName("worksheet");
    m_numbers->setObjectName("numbers");
    m_numbers->setPlaceholderText(QStringLiteral("1-5, 8"));
    for (const int pixels : {400, 600, 800, 1200, 2400})
        m_side->addItem(tr("%1 pixels").arg(pixels), pixels);
    m_levels->setCurrentIndex(forPrinter ? LevelInHand : AllLevels);
    m_solutions->setCurrentIndex(int(forPrinter ? Solutions::Diagrams : Solutions::Moves));
    m_paper->setCurrentIndex(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);

    m_rows->setContentsMargins({});
    m_rows->addRow(tr("&Levels:"), m_levels);
    m_rows->addRow(tr("&Numbers:"), m_numbers);
    m_rows->addRow(QString(), m_pageSolutions);
    m_rows->addRow(QString(), m_hints);
    m_rows->addRow(tr("&Solutions:"), m_solutions);
    m_rows->addRow(tr("P&aper:"), m_paper);
    for (QCheckBox* box : {m_lengths, m_worksheet, m_cards}) {
        m_rows->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportForm::changed);
    }
    connect(m_cards, &QCheckBox::toggled, m_worksheet, &QWidget::setDisabled);
    connect(m_paper, &QComboBox::currentIndexChanged, this, &ExportForm::changed);
    m_rows->addRow(tr("L&ongest side:"), m_side);
    m_rows->addRow(tr("&Speed:"), m_speed);
    m_rows->addRow(tr("C&ell:"), m_cell);
    m_rows->addRow(tr("&Gap between parts:"), m_clearance);
    m_rows->addRow(tr("F&orm:"), m_mapForm);
    auto* folderLabel = new QLabel(tr("&Folder:"));
    m_rows->addRow(folderLabel, makeFolderRow());
    folderLabel->setBuddy(m_folder);
    connect(m_levels, &QComboBox::currentIndexChanged, this, &ExportForm::showRows);
    connect(m_numbers, &QLineEdit::textChanged, this, &ExportForm::changed);
    connect(m_cell, &QDoubleSpinBox::valueChanged, this, &ExportForm::changed);
    connect(m_clearance, &QDoubleSpinBox::valueChanged, this, &ExportForm::changed);
}

QWidget* ExportForm::makeFolderRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    auto* choose = new QPushButton(tr("Choose…"));
    choose->setAutoDefault(false);
    m_folder->setObjectName("folder");
    layout->setContentsMargins({});
    layout->addWidget(m_folder);
    layout->addWidget(choose);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportForm::changed);
    connect(choose, &QPushButton::clicked, this, [this] {
        const QFileInfo now(folder());
        const QString chosen =
            QFileDialog::getExistingDirectory(this, {}, now.isDir() ? now.filePath() : now.path());
        if (!chosen.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(chosen));
    });
    return row;
}

void ExportForm::setFormat(ExportFormat format, const QString& folder) {
    m_format = format;
    m_folder->setText(QDir::toNativeSeparators(folder));
    showRows();
}

QString ExportForm::folder() const {
    return QDir::fromNativeSeparators(m_folder->text().trimmed());
}

void ExportForm::showRows() {
    using enum ExportFormat;
    m_rows->setRowVisible(m_levels, holdsPack(m_format));
    m_rows->setRowVisible(m_numbers, holdsPack(m_format) && m_levels->currentIndex() == NumberedLevels);
    m_rows->setRowVisible(m_pageSolutions, m_format == Html);
    m_rows->setRowVisible(m_solutions, m_format == Pdf);
    m_rows->setRowVisible(m_paper, m_format == Pdf && !m_forPrinter);
    m_rows->setRowVisible(m_hints, m_format == Html);
    for (QCheckBox* box : {m_lengths, m_worksheet, m_cards})
        m_rows->setRowVisible(box, m_format == Pdf);
    m_rows->setRowVisible(m_side, m_format == Png || m_format == Svg || m_format == Gif);
    m_rows->setRowVisible(m_speed, m_format == Gif);
    m_rows->setRowVisible(m_cell, m_format == Stl || m_format == Outlines);
    m_rows->setRowVisible(m_clearance, m_format == Stl || m_format == Outlines);
    m_rows->setRowVisible(m_mapForm, m_format == TiledMaps);
    m_rows->setRowVisible(m_folder->parentWidget(), suffixOf(m_format).isEmpty());
    Q_EMIT changed();
}

Result<ExportRequest> ExportForm::applied(ExportRequest request) const {
    const Solutions onPage = m_pageSolutions->isChecked() ? Solutions::Moves : Solutions::None;
    request.options = {m_format == ExportFormat::Html ? onPage : Solutions(m_solutions->currentIndex()),
                       m_paper->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter,
                       m_cards->isChecked(),
                       !m_lengths->isChecked(),
                       m_worksheet->isChecked() && m_worksheet->isEnabled(),
                       m_hints->isChecked(),
                       m_side->currentData().toInt(),
                       m_speed->value(),
                       {m_cell->value(), m_clearance->value()}};
    if (m_mapForm->currentIndex() > 0)
        request.options.mapForm = tiled::Form(m_mapForm->currentIndex() - 1);
    if (suffixOf(m_format).isEmpty() && (!QDir::isAbsolutePath(folder()) || QFileInfo(folder()).isFile()))
        return error(phrase("folder-needed", "Give the whole path of a folder. It is made if need be."));

    const std::vector<LevelPtr>& levels = request.pack.levels;
    const auto isNumbered = [](const LevelPtr& level) { return !level->annotations.isDraft; };
    if (!holdsPack(m_format) || m_levels->currentIndex() == LevelInHand) {
        const std::span upToIt = std::span(levels).first(request.level + 1);
        request.numbers = {isNumbered(upToIt.back()) ? int(std::ranges::count_if(upToIt, isNumbered)) : 0};
    } else if (m_levels->currentIndex() == NumberedLevels) {
        static const QRegularExpression comma(QStringLiteral("[，、]"));
        static const QRegularExpression dash(QStringLiteral("[–—~～]"));
        const auto count = int(std::ranges::count_if(levels, isNumbered));
        const QPageRanges ranges = QPageRanges::fromString(m_numbers->text()
                                                               .replace(comma, ",")
                                                               .replace(dash, "-")
                                                               .normalized(QString::NormalizationForm_KC));
        if (ranges.isEmpty() || ranges.lastPage() > count)
            return error(phrase("level-numbers", "Give numbers from 1 to %1, such as 1-5, 8.").with(count));
        for (int number = 1; number <= count; ++number)
            if (ranges.contains(number))
                request.numbers.insert(number);
    }
    if (std::optional<Diagnostic> obstacle = obstacleToExport(m_format, request))
        return std::move(*obstacle);
    return request;
}

} // namespace bw
