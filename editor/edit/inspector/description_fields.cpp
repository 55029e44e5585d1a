#include "editor/edit/inspector/description_fields.h"

#include "editor/edit/inspector/form_fields.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bw {

DescriptionFields::DescriptionFields(QFormLayout& form, Document& document, const QString& objectName,
                                     std::function<void(Description)> apply)
    : m_form(form), m_apply(std::move(apply)) {
    const auto editOf = [this](std::string Description::* part) {
        return [this, part](const std::string& text) {
            Description edited = m_shown;
            edited.*part = text;
            m_apply(std::move(edited));
        };
    };
    const auto translationOf = [this](std::string Translation::* part) {
        return std::bind_front(&DescriptionFields::translate, this, part);
    };
    form.addRow(tr("Title"), m_title = makeLineField(document, editOf(&Description::title)));
    form.addRow(tr("Author"), m_author = makeLineField(document, editOf(&Description::author)));
    form.addRow(tr("Notes"), m_notes = makeNotesField(document, editOf(&Description::notes)));
    form.addRow(tr("Translation"), m_language = makeChoiceField({}, [this](int) { showTranslation(); }));
    form.addRow(tr("Its title"), m_otherTitle = makeLineField(document, translationOf(&Translation::title)));
    form.addRow(tr("Its notes"), m_otherNotes = makeNotesField(document, translationOf(&Translation::notes)));
    form.addRow(tr("Its chapter"),
                m_otherChapter = makeLineField(document, translationOf(&Translation::chapter)));
    m_title->setObjectName(objectName + "-title");
    m_language->setObjectName(objectName + "-language");
    m_otherTitle->setObjectName(objectName + "-translated-title");
    m_language->setToolTip(tr("The playable page shows these texts to those who read that language."));
    m_language->addItem(QString());
    m_language->addItem(QStringLiteral("中文"), QStringLiteral("zh"));
    m_language->addItem(QStringLiteral("English"), QStringLiteral("en"));
}

void DescriptionFields::translate(std::string Translation::* part, const std::string& text) {
    Description edited = m_shown;
    edited.translations[m_language->currentData().toString().toStdString()].*part = text;
    std::erase_if(edited.translations, [](const auto& entry) { return entry.second == Translation(); });
    m_apply(std::move(edited));
}

void DescriptionFields::show(const Description& description, const std::string& chapter) {
    m_shown = description;
    m_chapter = chapter;
    showText(*m_title, description.title);
    showText(*m_author, description.author);
    showText(*m_notes, description.notes);
    QStringList present;
    for (const auto& translation : description.translations) {
        const QString code = QString::fromStdString(translation.first);
        if (m_language->findData(code) < 0)
            m_language->addItem(code, code);
        present << m_language->itemText(m_language->findData(code));
    }
    m_language->setItemText(0, present.isEmpty() ? tr("None") : tr("Has %1").arg(present.join(tr(", "))));
    showTranslation();
}

void DescriptionFields::showTranslation() {
    const auto found = m_shown.translations.find(m_language->currentData().toString().toStdString());
    const Translation translation = found == m_shown.translations.end() ? Translation() : found->second;
    showText(*m_otherTitle, translation.title);
    showText(*m_otherNotes, translation.notes);
    showText(*m_otherChapter, translation.chapter);
    const bool isOpen = m_language->currentIndex() > 0;
    m_form.setRowVisible(m_otherTitle, isOpen);
    m_form.setRowVisible(m_otherNotes, isOpen);
    m_form.setRowVisible(m_otherChapter, isOpen && !m_chapter.empty());
}

} // namespace bw
