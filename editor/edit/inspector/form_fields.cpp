#include "editor/edit/inspector/form_fields.h"

#include "editor/base/style/labels.h"
#include "editor/document/document.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QWheelEvent>

namespace bw {
namespace {

/// Takes one field's text to the document. A run of typing ends when the field loses the focus, or when
/// anything else changes the document.
class Typist : public QObject {
public:
    Typist(QWidget* field, Document& document, TextEdit apply)
        : QObject(field), m_document(document), m_apply(std::move(apply)) {
        field->installEventFilter(this);
        connect(&document, &Document::levelSwitched, this, [this] { m_revision.reset(); });
    }

    void type(const QString& text) {
        const std::uint64_t before = m_document.revision();
        const auto change = [&] { m_apply(text.toStdString()); };
        if (m_revision == before)
            m_document.amend(change);
        else
            change();
        if (m_document.revision() != before)
            m_revision = m_document.revision();
    }

private:
    bool eventFilter(QObject* /*field*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut)
            m_revision.reset();
        return false;
    }

    Document& m_document;
    TextEdit m_apply;
    std::optional<std::uint64_t> m_revision;
};

/// Scrolling a panel must not edit whatever passes under the pointer.
template <class Field>
class InspectorField : public Field {
public:
    InspectorField() { this->setFocusPolicy(Qt::StrongFocus); }

private:
    /// Its changes are steps of the document, so that is what must be undone.
    bool event(QEvent* event) override {
        const auto* press =
            event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (press && (press->matches(QKeySequence::Undo) || press->matches(QKeySequence::Redo)))
            return false;
        return Field::event(event);
    }

    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

QLineEdit* makeLineField(Document& document, TextEdit apply) {
    auto* field = new QLineEdit;
    field->setMaxLength(std::numeric_limits<int>::max());
    QObject::connect(field, &QLineEdit::textEdited, new Typist(field, document, std::move(apply)),
                     &Typist::type);
    return field;
}

QPlainTextEdit* makeNotesField(Document& document, TextEdit apply) {
    auto* field = new QPlainTextEdit;
    field->setTabChangesFocus(true);
    field->setFixedHeight(field->fontMetrics().lineSpacing() * 4);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* typist = new Typist(field, document, std::move(apply));
    QObject::connect(field, &QPlainTextEdit::textChanged, typist,
                     [=] { typist->type(field->toPlainText()); });
    return field;
}

void showText(QLineEdit& field, const std::string& text) {
    if (field.text().toStdString() == text)
        return;
    field.setText(QString::fromStdString(text));
    field.setCursorPosition(0);
}

void showText(QPlainTextEdit& field, const std::string& text) {
    const QSignalBlocker quiet(field);
    if (field.toPlainText().toStdString() != text)
        field.setPlainText(QString::fromStdString(text));
}

QComboBox* makeChoiceField(const QStringList& names, std::function<void(int)> apply) {
    auto* field = new InspectorField<QComboBox>;
    field->addItems(names);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QObject::connect(field, &QComboBox::activated, field, std::move(apply));
    return field;
}

QSpinBox* makeNumberField(const QString& accessibleName, std::function<void()> apply) {
    auto* field = new InspectorField<QSpinBox>;
    field->setAccessibleName(accessibleName);
    field->setToolTip(accessibleName);
    // Typing "12" must not first make it 1.
    field->setKeyboardTracking(false);
    QObject::connect(field, &QSpinBox::valueChanged, field, std::move(apply));
    return field;
}

void showNumber(QSpinBox& field, int value, int least, int most) {
    const QSignalBlocker quiet(field);
    field.setRange(std::min(least, value), std::max(most, value));
    field.setValue(value);
}

QFormLayout* addSection(QWidget& panel, const QString& heading) {
    auto* section = new QWidget;
    auto* form = new QFormLayout(section);
    form->setContentsMargins(0, 0, 0, 8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (!heading.isEmpty()) {
        QLabel* title = makePlainLabel(heading);
        embolden(*title);
        form->addRow(title);
    }
    panel.layout()->addWidget(section);
    return form;
}

void alignLabels(QWidget& panel) {
    QWidgetList labels;
    int widest = 0;
    for (const QFormLayout* form : panel.findChildren<QFormLayout*>())
        for (int row = 0; row < form->rowCount(); ++row)
            if (QLayoutItem* label = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.append(label->widget());
                widest = std::max(widest, label->widget()->sizeHint().width());
            }
    for (QWidget* label : std::as_const(labels))
        label->setMinimumWidth(widest);
}

} // namespace bw
