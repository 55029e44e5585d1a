#include "editor/pack/import/reading_form.h"

#include "core/file/text.h"
#include "core/io/format.h"
#include "core/io/reading.h"
#include "core/io/wording.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>

namespace bw {
namespace {

using Subject = ReadOption::Subject;

const ReadOption* optionOf(const std::vector<ReadOption>& options, Subject subject) {
    const auto found = std::ranges::find(options, subject, &ReadOption::subject);
    return found == options.end() ? nullptr : &*found;
}

std::string valueIn(const QComboBox& box) {
    const int row = box.findText(box.currentText());
    return (row < 0 ? box.currentText().trimmed() : box.itemData(row).toString()).toStdString();
}

/// The first item leaves it to the reader, and names what that came to.
void fillChoices(QComboBox& box, const ReadOption& option, std::string_view told, std::string_view settled) {
    if (box.isEditable() && box.hasFocus() && valueIn(box) == told)
        return; // The user is typing.
    const QSignalBlocker quiet(box);
    const QString automatic = settled.empty()
                                  ? ReadingForm::tr("Automatic")
                                  : ReadingForm::tr("Automatic: %1").arg(nameOfChoice(option, settled));
    box.clear();
    box.addItem(box.isEditable() ? QString() : automatic);
    if (box.isEditable())
        box.lineEdit()->setPlaceholderText(automatic);
    for (const ReadOption::Choice& choice : option.choices)
        box.addItem(worded(choice.name), QString::fromStdString(choice.value));
    const QString value = QString::fromUtf8(told);
    if (!told.empty() && box.findData(value) < 0)
        box.addItem(value, value);
    box.setCurrentIndex(std::max(box.findData(value), 0));
}

} // namespace

QString nameOfChoice(const ReadOption& option, std::string_view value) {
    const auto choice = std::ranges::find(option.choices, value, &ReadOption::Choice::value);
    return choice == option.choices.end() ? QString::fromUtf8(value) : worded(choice->name);
}

ReadingForm::ReadingForm() : m_form(new QFormLayout), m_format(new QComboBox) {
    m_format->setObjectName(QStringLiteral("read-format"));
    m_format->addItem(tr("By its content"));
    for (const FormatInfo& format : knownFormats())
        m_format->addItem(worded(format.name), QString::fromUtf8(format.key));
    connect(m_format, &QComboBox::currentIndexChanged, this, &ReadingForm::setFormat);
    m_form->addRow(tr("&Format"), m_format);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->addLayout(m_form);
    for (const ReadOption& option : readOptionsOf()) {
        if (option.subject != Subject::Text) {
            QGroupBox*& box = (option.subject == Subject::Mark ? m_marks : m_columns).box;
            box = new QGroupBox(worded(option.label));
            box->setLayout(new QFormLayout);
            column->addWidget(box);
            continue;
        }
        auto* control = m_controls[option.name] = new QComboBox;
        control->setObjectName("read-" + QString::fromUtf8(option.name));
        control->setEditable(true);
        control->setInsertPolicy(QComboBox::NoInsert);
        control->setCompleter(nullptr);
        control->setToolTip(worded(option.help));
        connect(control, &QComboBox::currentTextChanged, this, [this, control, name = option.name] {
            m_options.set(name, valueIn(*control));
            Q_EMIT edited(m_options);
        });
        m_form->addRow(worded(option.label), control);
    }
    column->addStretch();
}

void ReadingForm::present(const Reading& reading, const Advice& survey) {
    m_options = reading.options;
    const ReadOptions settled = reading.loaded ? reading.loaded->settled : ReadOptions();
    if (reading.loaded || m_options.has("format"))
        m_lastFormat = reading.loaded ? reading.loaded->format : m_options["format"];
    const QSignalBlocker quiet(m_format);
    m_format->setCurrentIndex(std::max(m_format->findData(QString::fromUtf8(m_options["format"])), 0));

    const std::vector<ReadOption> options = readOptionsOf(m_lastFormat);
    for (const auto& [name, control] : m_controls) {
        const auto option = std::ranges::find(options, name, &ReadOption::name);
        m_form->setRowVisible(control, option != options.end());
        if (option != options.end())
            fillChoices(*control, *option, m_options[name], settled[name]);
    }
    // A mark's role may be what tells the family.
    const std::vector<ReadOption> anyRoles = readOptionsOf(m_options["format"]);
    const ReadOption* roles = optionOf(options, Subject::Mark) ? optionOf(anyRoles, Subject::Mark) : nullptr;
    fillGroup(m_marks, roles ? survey.marks : std::vector<std::string>(), Subject::Mark);
    Legend told = legendOf(m_options["legend"]);
    Legend found = legendOf(settled["legend"]);
    for (std::size_t i = 0; roles && i < survey.marks.size(); ++i)
        fillChoices(*m_marks.choices[i], *roles, told[survey.marks[i]], found[survey.marks[i]]);

    const ReadOption* fields = optionOf(options, Subject::Column);
    fillGroup(m_columns, fields ? survey.columns : std::vector<std::string>(), Subject::Column);
    const ReadOptions all = settled.with(m_options);
    std::vector<std::string_view> names = wordsOf(all["columns"], ",");
    names.resize(survey.columns.size());
    for (std::size_t i = 0; fields && i < names.size(); ++i)
        fillChoices(*m_columns.choices[i], *fields, names[i], {});
}

void ReadingForm::fillGroup(Group& group, const std::vector<std::string>& subjects, Subject subject) {
    group.box->setVisible(!subjects.empty());
    if (subjects.empty() || group.subjects == subjects)
        return;
    group.subjects = subjects;
    group.choices.clear();
    auto* rows = static_cast<QFormLayout*>(group.box->layout());
    while (rows->rowCount() > 0)
        rows->removeRow(0);
    for (const std::string& each : subjects) {
        const QString text = each.empty() ? tr("space") : QString::fromStdString(each);
        const QString number = QString::number(group.choices.size() + 1);
        auto* choice = group.choices.emplace_back(new QComboBox);
        auto* label = new QLabel(subject == Subject::Mark ? text : tr("%1, such as %2").arg(number, text));
        label->setTextFormat(Qt::PlainText);
        choice->setObjectName(subject == Subject::Mark ? "mark-" + text : "column-" + number);
        choice->setAccessibleName(label->text());
        connect(choice, &QComboBox::currentIndexChanged, this, [this, choice, each, subject] {
            if (subject == Subject::Mark)
                setRole(each, valueIn(*choice));
            else
                setColumns();
        });
        rows->addRow(label, choice);
    }
}

void ReadingForm::setFormat() {
    m_lastFormat = valueIn(*m_format);
    ReadOptions kept{{"format", m_lastFormat}};
    for (const ReadOption& option : readOptionsOf(m_lastFormat))
        kept.set(option.name, m_options[option.name]);
    m_options = kept;
    Q_EMIT edited(m_options);
}

void ReadingForm::setRole(const std::string& mark, const std::string& role) {
    Legend legend = legendOf(m_options["legend"]);
    legend[mark] = role;
    std::erase_if(legend, [](const auto& each) { return each.second.empty(); });
    m_options.set("legend", legendText(legend));
    m_options.set("columns", {});
    Q_EMIT edited(m_options);
}

void ReadingForm::setColumns() {
    std::vector<std::string> names;
    names.reserve(m_columns.choices.size());
    for (const QComboBox* choice : m_columns.choices)
        names.push_back(choice->currentIndex() > 0 ? valueIn(*choice) : "skip");
    m_options.set("columns", joined(names, ","));
    m_options.set("legend", {});
    Q_EMIT edited(m_options);
}

} // namespace bw
