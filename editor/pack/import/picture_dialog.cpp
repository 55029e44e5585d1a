#include "editor/pack/import/picture_dialog.h"

#include "core/io/wording.h"
#include "editor/base/style/labels.h"
#include "editor/design/study_bar.h"
#include "editor/pack/import/corner_view.h"
#include "editor/pack/import/layout_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QEventLoop>
#include <QGridLayout>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>

namespace bw::picture {

std::optional<PictureChoice> PictureDialog::ask(const std::function<Result<Picture>()>& load,
                                                QWidget* parent) {
    Result<Picture> picture = error(phrase("read-out-of-memory", "There is not enough memory to read this."));
    {
        QEventLoop waiting;
        LatestJob<Result<Picture>> job;
        job.onFinished = [&](Result<Picture> loaded) {
            picture = std::move(loaded);
            waiting.quit();
        };
        job.onOutOfMemory = [&] { waiting.quit(); };
        job.start([load](const auto& /*context*/) { return load(); });
        waiting.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (!picture) {
        QMessageBox::warning(parent, tr("Read a Picture"), worded(picture.failure().message));
        return std::nullopt;
    }
    PictureDialog dialog(picture->image, parent);
    if (dialog.exec() != Accepted)
        return std::nullopt;
    return PictureChoice{dialog.m_tracesOnly ? nullptr : dialog.m_layout->guess()->layout.level(),
                         dialog.m_tracesOnly || dialog.m_keepsPicture->isChecked() ? dialog.straight()
                                                                                   : QImage()};
}

PictureDialog::PictureDialog(QImage image, QWidget* parent)
    : QDialog(parent),
      m_image(std::move(image)),
      m_corners(new CornerView(m_image)),
      m_layout(new LayoutView),
      m_kind(new QComboBox),
      m_rows(new QSpinBox),
      m_columns(new QSpinBox),
      m_keepsPicture(new QCheckBox(tr("&Keep the picture as a backdrop"))),
      m_status(makeParagraph("pictureStatus")),
      m_advice(makeParagraph()) {
    setWindowTitle(tr("Read a Picture"));
    resize(QSize(1060, 700).boundedTo(screen()->availableSize() * 0.92));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_use = buttons->addButton(tr("&Solve This"), QDialogButtonBox::AcceptRole);
    m_use->setObjectName("usePictureButton");
    m_use->setDefault(true);
    QPushButton* trace = buttons->addButton(tr("&Trace on the Open Level"), QDialogButtonBox::ActionRole);
    trace->setObjectName("tracePictureButton");
    trace->setToolTip(tr("Lays what is within the corners over the open level's board, to draw by."));
    QLabel* cornerAdvice = makeParagraph();
    cornerAdvice->setText(tr("Drag the four corners to those of the playing area, inside its frame. The "
                             "large one is its top left."));
    for (QLabel* advice : {cornerAdvice, m_advice}) {
        advice->setForegroundRole(QPalette::PlaceholderText);
        advice->setAlignment(Qt::AlignTop);
        advice->setFixedHeight(3 * fontMetrics().lineSpacing());
    }
    embolden(*m_status);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(12);
    grid->addWidget(m_status, 0, 0, 1, 2);
    grid->addWidget(m_corners, 1, 0);
    grid->addWidget(m_layout, 1, 1);
    grid->addWidget(cornerAdvice, 2, 0);
    grid->addWidget(m_advice, 2, 1);
    QLayout* foot = makeFields();
    foot->addWidget(buttons);
    grid->addLayout(foot, 3, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(trace, &QPushButton::clicked, this, [this] {
        m_tracesOnly = true;
        accept();
    });
    connect(m_corners, &CornerView::cornerMoved, this, &PictureDialog::readAsPlaced);
    connect(m_layout, &LayoutView::corrected, this, &PictureDialog::showAdvice);
    m_job.onFinished = std::bind_front(&PictureDialog::showReading, this);

    const QRectF middle(QPointF(m_image.width(), m_image.height()) * 0.15, QSizeF(m_image.size()) * 0.7);
    m_corners->setPlace({QPolygonF(middle).first(4), {m_rows->value(), m_columns->value()}});
    m_status->setText(tr("Looking for the board…"));
    m_layout->setFocus();
    read({});
}

QLayout* PictureDialog::makeFields() {
    auto* row = new QHBoxLayout;
    m_kind->setObjectName("pictureKind");
    m_kind->setAccessibleName(tr("Kind of puzzle"));
    m_kind->addItems({tr("Cars, as in Rush Hour"), tr("Blocks, as in Huarong Dao"), tr("Number tiles")});
    connect(m_kind, &QComboBox::activated, this, [this] {
        m_isKindChosen = true;
        readAsPlaced();
    });
    row->addWidget(m_kind);
    for (const auto& [box, name] : {std::pair(m_rows, tr("Rows")), std::pair(m_columns, tr("Columns"))}) {
        box->setAccessibleName(name);
        box->setRange(2, longestSideRead);
        box->setValue(6);
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::readAsPlaced);
        row->addSpacing(8);
        row->addWidget(makePlainLabel(name));
        row->addSpacing(4);
        row->addWidget(box);
    }
    m_keepsPicture->setObjectName("keepPictureBox");
    row->addSpacing(8);
    row->addWidget(m_keepsPicture);
    row->addStretch();
    return row;
}

QImage PictureDialog::straight() const {
    const BoardPlace& place = m_corners->place();
    return straightened(m_image, place, 720 / std::max(place.size.rows, place.size.columns));
}

void PictureDialog::read(const Hints& hints) {
    m_use->setEnabled(false);
    m_job.start([image = m_image, hints](const auto& /*context*/) { return readPicture(image, hints); });
}

void PictureDialog::readAsPlaced() {
    m_corners->setPlace({m_corners->place().corners, {m_rows->value(), m_columns->value()}});
    read({m_corners->place().corners, m_corners->place().size,
          m_isKindChosen ? std::optional(Layout::Kind(m_kind->currentIndex())) : std::nullopt});
}

void PictureDialog::showReading(std::optional<PictureReading> reading) {
    if (!reading) {
        m_status->setText(
            tr("No puzzle was found in the picture. If there is one, drag the corners on to it."));
        return;
    }
    m_corners->setPlace(reading->place);
    for (const auto& [box, value] :
         {std::pair(m_rows, reading->place.size.rows), std::pair(m_columns, reading->place.size.columns)}) {
        const QSignalBlocker quiet(box);
        box->setValue(value);
    }
    m_kind->setCurrentIndex(int(reading->layout.kind));
    m_isPlaceDoubtful = reading->isPlaceDoubtful;
    m_layout->showGuess(straight(), std::move(reading));
    showAdvice();
}

void PictureDialog::showAdvice() {
    const Guess& guess = *m_layout->guess();
    m_use->setEnabled(!m_job.isRunning());
    m_use->setDefault(true);
    m_status->setText(!guess.doubts.empty() ? tr("Check the places that are marked with ?, and the corners.")
                      : m_isPlaceDoubtful   ? tr("Check the corners and the size.")
                                            : tr("Is this your puzzle?"));
    m_advice->setText(guess.layout.kind == Layout::Kind::Tiles
                          ? tr("Click a tile and type its number. A right click makes it the gap.")
                          : tr("Click between two cells to join or part them. Click a piece to make it the "
                               "target, and again "
                               "for another exit. A right click empties a cell."));
}

} // namespace bw::picture
