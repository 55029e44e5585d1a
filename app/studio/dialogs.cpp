#include "app/studio/dialogs.h"

#include "app/studio/mode_stack.h"
#include "editor/base/style/icons.h"
#include "editor/base/style/labels.h"
#include "editor/render/scene.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace bw {
namespace {

QDialogButtonBox* closingButtons(QDialog& dialog, QDialogButtonBox::StandardButtons standard) {
    auto* buttons = new QDialogButtonBox(standard);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QLabel* paragraph(const QString& text) {
    QLabel* label = makePlainLabel(text);
    label->setWordWrap(true);
    return label;
}

QString captionOf(const Recovery::Orphan& orphan) {
    QString name = QFileInfo(orphan.origin.path).fileName();
    if (name.isEmpty())
        name = QString::fromStdString(orphan.pack.description.title).simplified();
    return Dialogs::tr("%1\nLevels: %2 · %3")
        .arg(name.isEmpty() ? Dialogs::tr("Untitled") : name, QString::number(orphan.pack.levels.size()),
             QLocale().toString(orphan.written, QLocale::ShortFormat));
}

} // namespace

PlainMessage::PlainMessage(QWidget* parent, Icon icon, const QString& headline, const QString& explanation,
                           StandardButtons buttons)
    : QMessageBox(icon, QStringLiteral("Blockwright"), {}, buttons, parent) {
    // Before Qt 6.5 the informative text ignores the format, so both go in the main text.
    setTextFormat(Qt::PlainText);
    setText(headline + "\n\n" + explanation);
}

std::optional<SolverLimits> Dialogs::askForLimits(QWidget* parent, const SolverLimits& limits) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Solver Settings"));
    auto* form = new QFormLayout(&dialog);
    const auto addField = [&](const QString& name, int value, int least, int most, const QString& unit) {
        auto* field = new QSpinBox;
        field->setRange(least, std::max(most, value));
        field->setValue(value);
        field->setSuffix(unit);
        form->addRow(name, field);
        return field;
    };
    const QSpinBox* threads = addField(tr("&Threads"), limits.threads, 1, availableCores(), {});
    const QSpinBox* memory = addField(tr("&Memory"), limits.mebibytes, SolverLimits::leastMebibytes,
                                      2 * SolverLimits().mebibytes, tr(" MiB"));
    QSpinBox* timeout = addField(tr("Time for each &level"), limits.timeoutSeconds, 0, 999'999, tr(" s"));
    timeout->setSpecialValueText(tr("No limit"));
    form->addRow(paragraph(
        tr("All searches share this memory. The search after each edit also stops at 2 s or 256 MiB.")));
    form->addRow(closingButtons(dialog, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return SolverLimits{threads->value(), memory->value(), timeout->value()};
}

std::optional<Recovery::Orphan> Dialogs::offerOrphans(QWidget* parent,
                                                      std::vector<Recovery::Orphan> orphans) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Recover Unsaved Work"));
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Unsaved work"));
    list->setIconSize({64, 52});
    for (const Recovery::Orphan& orphan : orphans) {
        const QImage picture = thumbnail(orphan.pack.levels.front(), list->iconSize() * 2, dialog.palette());
        list->addItem(new QListWidgetItem(QPixmap::fromImage(picture), captionOf(orphan)));
    }
    list->setCurrentRow(0);

    QDialogButtonBox* buttons = closingButtons(dialog, {});
    buttons->addButton(tr("&Recover"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(tr("&Later"), QDialogButtonBox::RejectRole);
    QObject::connect(buttons->addButton(tr("&Discard"), QDialogButtonBox::DestructiveRole),
                     &QPushButton::clicked, list, [&] {
                         const auto chosen = orphans.begin() + list->currentRow();
                         QFile::remove(chosen->path);
                         orphans.erase(chosen);
                         delete list->currentItem();
                         if (orphans.empty())
                             dialog.reject();
                     });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);

    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(paragraph(tr("Blockwright ended before this work was saved. Whatever you leave here "
                                   "stays in the File menu, under Recover Unsaved Work.")));
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(460, 300);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return std::move(orphans[std::size_t(list->currentRow())]);
}

void Dialogs::showKeys(QWidget* parent, Mode mode) {
    std::vector<std::pair<QString, QString>> keys{
        {tr("Arrow keys"), tr("Move the cursor; with Ctrl, by ten cells")},
        {tr("Enter or Space"), tr("Use the tool, like a click")},
        {tr("Shift + arrow keys"), tr("Drag, until Shift is let go")},
        {tr("Ctrl + Shift + arrow keys"), tr("Drag as the mouse does with Shift")},
        {tr("Backspace"), tr("Delete the selection, or else erase like the right button")},
        {tr("Esc"), tr("Cancel the drag, or drop the selection")},
        {tr("1 to 9"), tr("Choose among the tool's options")},
        {tr("Wheel, middle button"), tr("Zoom and pan")},
        {tr("Drag the board's edge"), tr("Resize the board")}};
    if (mode == Mode::Play)
        keys = {{tr("Arrow keys"), tr("Roll the block, or move the chosen piece")},
                {tr("Space, Shift + Space"), tr("Choose the next or the previous piece or cube")},
                {tr("Backspace"), tr("Undo the move")},
                {QStringLiteral("R"), tr("Restart")},
                {QStringLiteral("H"), tr("Get a hint; again to play it")},
                {tr("Enter"), tr("After a win, the next level")}};
    else if (mode == Mode::Solution)
        keys = {{tr("Arrow keys"), tr("Step back or forward")},
                {tr("Space"), tr("Run or pause")},
                {tr("Home, End"), tr("First or last position")},
                {QStringLiteral("[  ]"), tr("Slower or faster")},
                {tr("Enter"), tr("Play from here")}};
    if (mode != Mode::Edit)
        keys.emplace_back(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText),
                          tr("Replay the moves on the clipboard"));
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Keys"));
    auto* form = new QFormLayout(&dialog);
    form->setHorizontalSpacing(24);
    for (const auto& [key, meaning] : keys) {
        QLabel* name = makePlainLabel(key);
        embolden(*name);
        form->addRow(name, makePlainLabel(meaning));
    }
    form->addRow(paragraph(tr("Every other key is shown in the menus and the tooltips.")));
    form->addRow(closingButtons(dialog, QDialogButtonBox::Close));
    dialog.exec();
}

void Dialogs::showAbout(QWidget* parent) {
    PlainMessage about(parent, QMessageBox::NoIcon,
                       tr("Blockwright %1").arg(QCoreApplication::applicationVersion()),
                       tr("A studio for rolling-block and sliding-block puzzles.\nFree software under the "
                          "MIT licence, built with Qt %1.")
                           .arg(qVersion()));
    about.setIconPixmap(icon("blockwright").pixmap(64));
    about.exec();
}

} // namespace bw
