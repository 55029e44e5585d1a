#pragma once

#include "core/model/annotations.h"

#include <QCoreApplication>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;

namespace bw {

class Document;

/// The rows for the title, author and notes of a level or a pack, and for one translation of them.
class DescriptionFields {
    Q_DECLARE_TR_FUNCTIONS(bw::DescriptionFields)

public:
    DescriptionFields(QFormLayout& form, Document& document, const QString& objectName,
                      std::function<void(Description)> apply);
    Q_DISABLE_COPY_MOVE(DescriptionFields)
    ~DescriptionFields() = default;

    /// `chapter` is empty for a pack, and for a level in none.
    void show(const Description& description, const std::string& chapter = {});

private:
    void translate(std::string Translation::* part, const std::string& text);
    void showTranslation();

    QFormLayout& m_form;
    std::function<void(Description)> m_apply;
    Description m_shown;
    std::string m_chapter;
    QLineEdit* m_title;
    QLineEdit* m_author;
    QPlainTextEdit* m_notes;
    QComboBox* m_language;
    QLineEdit* m_otherTitle;
    QPlainTextEdit* m_otherNotes;
    QLineEdit* m_otherChapter;
};

} // namespace bw
