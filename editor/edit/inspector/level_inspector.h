#pragma once

#include "core/model/annotations.h"
#include "editor/edit/inspector/description_fields.h"
#include "editor/edit/inspector/form_fields.h"

#include <QWidget>

#include <map>

class QLabel;

namespace bw {

class LiveVerdict;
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
    void addSizeFields(QFormLayout& form);
    void refresh();

    Document& m_document;
    std::multimap<std::string_view, QWidget*> m_familyInspectors;
    std::optional<DescriptionFields> m_level;
    std::optional<DescriptionFields> m_pack;
    QSpinBox* m_rows = nullptr;
    QSpinBox* m_columns = nullptr;
    QFormLayout* m_levelForm = nullptr;
    QLabel* m_claims = nullptr;
};

} // namespace bw
