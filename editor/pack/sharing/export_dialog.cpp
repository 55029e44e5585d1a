#include "editor/pack/sharing/export_dialog.h"

#include "core/file/text.h"
#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/pack/sharing/export_form.h"
#include "editor/render/drawing.h"
#include "editor/render/export/solvability.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace bw {
namespace {

struct FormatWords {
    QString name;
    QString about;
};

/// In the order of ExportFormat.
std::vector<FormatWords> formatWords() {
    return {
        {ExportDialog::tr("Playable page (HTML)"),
         ExportDialog::tr("One file that plays the pack in any browser, offline. Send it in a message, or "
                          "upload it to itch.io as it is.")},
        {ExportDialog::tr("Booklet (PDF)"),
         ExportDialog::tr("The puzzles on paper, with a legend, and the solutions at the back.")},
        {ExportDialog::tr("Picture (PNG)"), ExportDialog::tr("The start of this level.")},
        {ExportDialog::tr("Drawing (SVG)"), ExportDialog::tr("The start of this level, sharp at any size.")},
        {ExportDialog::tr("Animated solution (GIF)"),
         ExportDialog::tr("This level, played from start to goal.")},
        {ExportDialog::tr("Steps of the solution (PNG)"),
         ExportDialog::tr("One long picture with a diagram for each step, to send in a chat.")},
        {ExportDialog::tr("3D print (STL)"),
         ExportDialog::tr("This level's tray and pieces, laid out for a printer's bed.")},
        {ExportDialog::tr("Cut outlines (SVG)"),
         ExportDialog::tr("This level's base, frame and pieces at their true size. Cut the red lines, and "
                          "engrave what is black.")},
        {ExportDialog::tr("Tiled maps"),
         ExportDialog::tr("A map for each level, for a game engine. Maps that are in the folder are updated, "
                          "and keep your own layers.")},
        {ExportDialog::tr("POJ cases with answers"),
         ExportDialog::tr(
             "A folder with cases.in, in the form of POJ 3322, and the proven answers in cases.out.")},
    };
}

QString warningFor(ExportFormat format, const ExportRequest& request) {
    std::vector<ExportedLevel> levels = chosenLevels(format, request);
    std::erase_if(levels,
                  [&](const ExportedLevel& chosen) { return !isKnownUnsolvable(chosen.level, request); });
    // A judge's cases are meant to have some that are impossible.
    return levels.empty() || format == ExportFormat::JudgeCases
               ? QString()
               : ExportDialog::tr("Without a solution: %1").arg(ExportDialog::namesOf(levels));
}

} // namespace

ExportDialog::ExportDialog(Purpose purpose, ExportRequest request, QWidget* parent,
                           const std::map<ExportFormat, QString>& folders)
    : QDialog(parent),
      m_request(std::move(request)),
      m_formats(new QListWidget(this)),
      m_about(makePlainLabel()),
      m_form(new ExportForm(purpose == Purpose::Print)),
      m_objection(makePlainLabel()),
      m_preview(new QLabel) {
    const bool prints = purpose == Purpose::Print;
    const int line = fontMetrics().height();
    setWindowTitle(prints ? tr("Print") : tr("Export"));
    m_formats->setAccessibleName(tr("Format"));
    for (const FormatWords& words : formatWords())
        (new QListWidgetItem(words.name, m_formats))->setSizeHint({0, 2 * line});
    m_formats->setCurrentRow(int(prints ? ExportFormat::Pdf : ExportFormat::Html));
    m_formats->setFixedWidth(13 * line);
    m_formats->setMinimumHeight((2 * m_formats->count() + 4) * line);
    m_formats->setHidden(prints);
    m_about->setWordWrap(true);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMinimumSize(22 * line, 3 * line);
    m_objection->setObjectName(QStringLiteral("objection"));
    m_objection->setWordWrap(true);
    embolden(*m_objection);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_proceed = buttons->addButton(prints ? tr("Print…") : tr("Export…"), QDialogButtonBox::AcceptRole);
    m_proceed->setObjectName(QStringLiteral("proceed"));
    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(prints ? 0 : line);
    grid->addWidget(m_formats, 0, 0, 4, 1);
    grid->addWidget(m_about, 0, 1);
    grid->addWidget(m_form, 1, 1);
    grid->setRowStretch(2, 1);
    grid->addWidget(m_objection, 3, 1);
    // A preview that comes and goes must not move the buttons.
    grid->addWidget(m_preview, 0, 2, 5, 1, Qt::AlignTop);
    grid->addWidget(buttons, 4, 0, 1, 2);
    m_preview->setObjectName(QStringLiteral("preview"));
    m_preview->setAccessibleName(tr("The first page"));
    m_preview->setFixedSize(20 * line, 25 * line);
    m_preview->setAlignment(Qt::AlignTop | Qt::AlignRight);
    m_previewing.onFinished = [this](QImage page) {
        QPainter(&page).drawRect(page.rect().adjusted(0, 0, -1, -1));
        page.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(QPixmap::fromImage(page));
    };

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        Q_EMIT chosen(format(), *m_form->applied(m_request), m_form->folder());
    });
    const auto showFormat = [this, folders] {
        m_form->setFormat(format(), folders.contains(format()) ? folders.at(format()) : QString());
    };
    connect(m_formats, &QListWidget::currentRowChanged, this, showFormat);
    connect(m_form, &ExportForm::changed, this, &ExportDialog::review);
    showFormat();
}

QString ExportDialog::nameOf(ExportFormat format) {
    return formatWords()[std::size_t(format)].name;
}

QString ExportDialog::namesOf(const std::vector<ExportedLevel>& levels) {
    constexpr std::size_t mostNames = 12;
    QStringList names;
    for (const ExportedLevel& exported : std::span(levels).first(std::min(levels.size(), mostNames))) {
        const QString number = tr("Level %1").arg(exported.number);
        const QString title = plainLine(excerpt(exported.level->annotations.description.title));
        names << (title.isEmpty() ? number : QStringLiteral("%1 (%2)").arg(number, title));
    }
    if (levels.size() > mostNames)
        names << tr("%1 more").arg(levels.size() - mostNames);
    return QLocale().createSeparatedList(names);
}

ExportFormat ExportDialog::format() const {
    return ExportFormat(std::max(m_formats->currentRow(), 0));
}

void ExportDialog::review() {
    const Result<ExportRequest> request = m_form->applied(m_request);
    m_about->setText(formatWords()[std::size_t(format())].about);
    m_objection->setText(request ? warningFor(format(), *request) : worded(request.failure()));
    m_proceed->setEnabled(bool(request));
    m_preview->setVisible(format() == ExportFormat::Pdf);
    m_preview->setEnabled(bool(request));
    if (!request || format() != ExportFormat::Pdf)
        return m_previewing.cancel();
    m_previewing.start([shown = *request,
                        height = int(m_preview->height() * devicePixelRatio())](const auto& context) mutable {
        shown.search.cancel = context.cancel;
        // Painted large, since small print is drawn badly.
        return previewBooklet(std::move(shown), 3 * height).scaledToHeight(height, Qt::SmoothTransformation);
    });
}

} // namespace bw
