#include "editor/edit/inspector/setting_fields.h"

#include "core/design/family_design.h"
#include "core/file/text.h"
#include "core/io/wording.h"
#include "editor/document/document.h"
#include "editor/edit/inspector/form_fields.h"
#include "editor/edit/tools/selection.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace bw {
namespace {

struct SettingField {
    QWidget* widget;
    std::function<void(const Setting::Value&)> show;
};

using Names = std::vector<std::string>;

Names namesIn(QString text) {
    Names names;
    for (const QString& name : text.replace(u'，', u',').split(u','))
        if (!name.trimmed().isEmpty())
            names.push_back(name.trimmed().toStdString());
    return names;
}

SettingField makeSettingField(const Setting& setting, Document& document,
                              const std::function<void(const Setting::Value&)>& apply) {
    using Value = Setting::Value;
    if (std::holds_alternative<bool>(setting.blank)) {
        auto* box = new QCheckBox(worded(setting.label));
        QObject::connect(box, &QCheckBox::clicked, box, [apply](bool isOn) { apply(isOn); });
        return {box, [box](const Value& value) { box->setChecked(std::get<bool>(value)); }};
    }
    if (std::holds_alternative<std::string>(setting.blank)) {
        QLineEdit* line = makeLineField(document, apply);
        line->setPlaceholderText(worded(setting.none));
        return {line, [line](const Value& value) { showText(*line, std::get<std::string>(value)); }};
    }
    if (std::holds_alternative<Names>(setting.blank)) {
        QLineEdit* line = makeLineField(
            document, [apply](const std::string& text) { apply(namesIn(QString::fromStdString(text))); });
        line->setPlaceholderText(worded(setting.none));
        return {line, [line](const Value& value) {
                    if (namesIn(line->text()) != std::get<Names>(value))
                        showText(*line, joined(std::get<Names>(value), ", "));
                }};
    }
    if (!setting.choices.empty()) {
        QComboBox* list = makeChoiceField({}, apply);
        for (const Message& choice : setting.choices)
            list->addItem(worded(choice));
        return {list, [list](const Value& value) { list->setCurrentIndex(std::get<int>(value)); }};
    }
    QSpinBox* count = makeNumberField(worded(setting.label), [] {});
    QObject::connect(count, &QSpinBox::valueChanged, count, [apply](int number) { apply(number); });
    const QString counted = worded(Message(setting.counted).with('#'));
    count->setSpecialValueText(worded(setting.none));
    count->setPrefix(counted.section(u'#', 0, 0));
    count->setSuffix(counted.section(u'#', 1));
    return {count, [count, &setting, &document](const Value& value) {
                showNumber(*count, std::get<int>(value), 0, setting.most(*document.level()));
            }};
}

} // namespace

void addSettingFields(QFormLayout& form, std::string_view kind, std::string_view list, Document& document,
                      Selection& selection) {
    for (const MechanicRecord& record : designFor(kind).mechanics()) {
        if (!record.setting || record.setting->list != list)
            continue;
        const Setting& setting = *record.setting;
        const auto current = [kind, &setting, &document, &selection] {
            const Level& level = *document.level();
            return level.kind() == kind && selection.cell() ? setting.get(level, *selection.cell())
                                                            : std::nullopt;
        };
        const auto apply = [current, &setting, &document, &selection](const Setting::Value& value) {
            if (current().value_or(value) == value)
                return;
            const std::shared_ptr<Level> edited = document.level()->clone();
            for (const Cell pick : selection.picks())
                if (setting.get(*edited, pick))
                    setting.set(*edited, pick, value);
            document.edit(edited, worded(setting.stepName));
        };
        const SettingField field = makeSettingField(setting, document, apply);
        QStringList help;
        for (const Message& text : record.help)
            help << worded(text);
        field.widget->setToolTip(help.join(u'\n'));
        if (std::holds_alternative<bool>(setting.blank))
            form.addRow(field.widget);
        else
            form.addRow(worded(setting.label), field.widget);

        const auto follow = [current, field, &form] {
            const std::optional<Setting::Value> value = current();
            if (value)
                field.show(*value);
            form.setRowVisible(field.widget, value || field.widget->hasFocus());
        };
        QObject::connect(&document, &Document::levelChanged, field.widget, follow);
        QObject::connect(&selection, &Selection::changed, field.widget, follow);
        follow();
    }
}

} // namespace bw
