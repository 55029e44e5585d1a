#pragma once

#include "core/rolling/level.h"
#include "editor/panels/family_inspector.h"
#include "editor/panels/form_fields.h"

#include <QCoreApplication>

class QCheckBox;

namespace bw::rolling {

/// Edits the selected switch and its links, bridge or splitter.
class Inspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::rolling::Inspector)

public:
    Inspector(Document& document, Selection& selection);

private:
    void buildSwitchSection();
    void buildBridgeSection();
    void buildSplitterSection();
    void refresh(const Level& level) override;
    void showSwitch(const Level& level, const Switch& trigger);
    void setLink(std::size_t row, int choice);
    void aimSplitter();

    QFormLayout* m_switchForm = nullptr;
    QComboBox* m_switchKind = nullptr;
    std::vector<QComboBox*> m_links;
    std::vector<std::string> m_linkedIds; ///< The bridge of each of `m_links`.

    QFormLayout* m_bridgeForm = nullptr;
    QLineEdit* m_bridgeId = nullptr;
    QCheckBox* m_extended = nullptr;

    QFormLayout* m_splitterForm = nullptr;
    std::array<std::pair<QSpinBox*, QSpinBox*>, 2> m_arrivals{}; ///< Row and column for each cube.
};

} // namespace bw::rolling
