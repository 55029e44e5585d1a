#pragma once

#include "core/model/annotations.h"
#include "editor/edit/inspector/form_fields.h"

#include <QWidget>

#include <map>

class QLabel;

namespace bw {

class LiveVerdict;
class OwnKeysTable;
class Selection;

/// The right-hand panel: the level's problems, what is selected, and what the level and the pack say of
/// themselves.
class LevelInspector : public QWidget {
    Q_OBJECT

public:
    LevelInspector(Document& document, Selection& selection, LiveVerdict& verdict, QWidget* parent = nullptr);

Q_SIGNALS:
    void problemChosen(bw::Cell cell);

private:
    struct DescriptionFields {
        QLineEdit* title = nullptr;
        QLineEdit* author = nullptr;
        QPlainTextEdit* notes = nullptr;

        void show(const Description& description) const;
    };
    using Describe = std::function<void(std::string Description::* part, const std::string& text)>;

    DescriptionFields addDescription(QFormLayout& form, const Describe& describe);
    void addSizeFields(QFormLayout& form);
    void addPackFields(QFormLayout& form);
    void refresh();

    Document& m_document;
    std::multimap<std::string_view, QWidget*> m_familyInspectors;
    DescriptionFields m_level;
    DescriptionFields m_pack;
    QSpinBox* m_rows = nullptr;
    QSpinBox* m_columns = nullptr;
    QFormLayout* m_levelForm = nullptr;
    QLabel* m_claims = nullptr;
    OwnKeysTable* m_packKeys = nullptr;
};

} // namespace bw
