#include "editor/pack/import/reading_dialog.h"

#include "core/io/wording.h"
#include "editor/base/view/card_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace bw {
namespace {

constexpr qsizetype mostNotes = 4;

} // namespace

ReadingDialog::ReadingDialog(std::string_view bytes, QWidget* parent)
    : QDialog(parent),
      m_bytes(bytes),
      m_question(new QLabel),
      m_pictures(new CardList(tr("Readings"))),
      m_format(new QComboBox),
      m_target(new QLineEdit),
      m_empty(new QLineEdit),
      m_goal(new QComboBox),
      m_notes(new QLabel),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Read As"));
    m_pictures->setObjectName(QStringLiteral("readings"));
    m_pictures->setMinimumSize(450, 220);

    m_format->addItem(tr("By its content"));
    for (const FormatInfo& format : knownFormats())
        m_format->addItem(worded(format.name), QString::fromUtf8(format.key));
    m_goal->addItem(tr("As the text implies"));
    const std::array<QString, usualTileGoals.size()> goals{tr("Blank last"), tr("Blank first"), tr("Spiral")};
    for (std::size_t i = 0; i < goals.size(); ++i)
        m_goal->addItem(goals[i], QString::fromUtf8(usualTileGoals[i]));
    auto* form = new QFormLayout;
    const auto addControl = [form](QWidget* control, const char* name, const QString& label) {
        control->setObjectName(QLatin1String(name));
        form->addRow(label, control);
    };
    addControl(m_format, "readFormat", tr("&Format"));
    addControl(m_target, "readTarget", tr("&Target's mark"));
    addControl(m_empty, "readEmpty", tr("&Empty mark"));
    addControl(m_goal, "readGoal", tr("&Goal of tiles"));

    m_notes->setTextFormat(Qt::PlainText);
    m_notes->setWordWrap(true);
    m_notes->setAlignment(Qt::AlignTop);
    m_notes->setMinimumHeight(int(mostNotes) * fontMetrics().lineSpacing());
    auto* middle = new QHBoxLayout;
    middle->setSpacing(16);
    middle->addWidget(m_pictures, 1);
    middle->addLayout(form);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_question);
    column->addLayout(middle, 1);
    column->addWidget(m_notes);
    column->addWidget(m_buttons);

    for (const QComboBox* choice : {m_format, m_goal})
        connect(choice, &QComboBox::currentIndexChanged, this, &ReadingDialog::readAgain);
    for (const QLineEdit* mark : {m_target, m_empty})
        connect(mark, &QLineEdit::textChanged, this, &ReadingDialog::readAgain);
    connect(m_pictures, &QListWidget::currentRowChanged, this, &ReadingDialog::showChoice);
    connect(m_pictures, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    readAgain();
}

std::optional<LoadedPack> ReadingDialog::ask(std::string_view bytes, QWidget* parent) {
    ReadingDialog dialog(bytes, parent);
    if (dialog.exec() != QDialog::Accepted || dialog.m_pictures->currentRow() < 0)
        return std::nullopt;
    return std::move(dialog.m_readings[std::size_t(dialog.m_pictures->currentRow())]);
}

bool ReadingDialog::isNeededFor(const std::vector<LoadedPack>& readings) {
    const LoadedPack& first = readings.front();
    // A remark on tiles says that the goal assumed cannot be reached.
    const bool missesGoal = !first.settled.goal.empty() && !first.diagnostics.empty();
    const bool lacksGoalOrGap = std::ranges::any_of(first.diagnostics, [](const Diagnostic& remark) {
        const std::string_view code = remark.message.code;
        return code == "no-goal-grid" || code == "no-empty-cell";
    });
    return readings.size() > 1 || missesGoal || lacksGoalOrGap;
}

void ReadingDialog::readAgain() {
    const ReadOptions options{
        m_format->currentData().toString().toStdString(), m_goal->currentData().toString().toStdString(),
        m_target->text().trimmed().toStdString(), m_empty->text().trimmed().toStdString()};
    Result<std::vector<LoadedPack>> readings = readEveryWay(m_bytes, options);
    m_pictures->clear();
    m_readings = readings ? std::move(*readings) : std::vector<LoadedPack>();
    const std::vector<FormatInfo> formats = knownFormats();
    for (const LoadedPack& reading : m_readings) {
        QStringList details;
        if (!reading.settled.target.empty())
            details << tr("Target %1").arg(QString::fromStdString(reading.settled.target));
        if (const int goal = m_goal->findData(QString::fromStdString(reading.settled.goal)); goal > 0)
            details << m_goal->itemText(goal);
        if (reading.pack.levels.size() > 1)
            details << tr("Levels: %1").arg(reading.pack.levels.size());
        m_pictures->addCard(worded(std::ranges::find(formats, reading.format, &FormatInfo::key)->name),
                            details.join(QStringLiteral(" · ")), reading.pack.levels.front());
    }
    m_question->setText(m_readings.size() > 1
                            ? tr("The text can be read in more than one way. Which is meant?")
                        : readings ? tr("Is this what the text means?")
                                   : tr("The text makes no level this way."));
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(bool(readings));
    m_pictures->setCurrentRow(0);
    if (!readings)
        m_notes->setText(worded(readings.failure()));
}

void ReadingDialog::showChoice() {
    if (m_pictures->currentRow() < 0)
        return;
    const LoadedPack& reading = m_readings[std::size_t(m_pictures->currentRow())];
    m_target->setPlaceholderText(QString::fromStdString(reading.settled.target));
    m_empty->setPlaceholderText(QString::fromStdString(reading.settled.empty));
    QStringList notes;
    for (const Diagnostic& diagnostic : reading.diagnostics)
        notes << worded(diagnostic);
    for (const Message& assumption : reading.assumptions)
        notes << worded(assumption);
    m_notes->setText(notes.mid(0, mostNotes).join(u'\n'));
}

} // namespace bw
