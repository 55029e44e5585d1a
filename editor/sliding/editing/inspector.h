#pragma once

#include "core/sliding/level.h"
#include "editor/panels/family_inspector.h"
#include "editor/panels/form_fields.h"

#include <QCoreApplication>

class QCheckBox;

namespace bw::sliding {

/// Edits the selected piece and its goal, and how the level counts moves.
class Inspector : public FamilyInspector<Level> {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::Inspector)

public:
    Inspector(Document& document, Selection& selection);

private:
    void buildPieceSection();
    void buildColourField();
    void buildRulesSection();
    QCheckBox* addFlag(const QString& text, const QString& stepName, void (*set)(Level&, Piece&, bool));
    void editPiece(const QString& name, const std::function<bool(Level&, Piece&)>& change);
    void refresh(const Level& level) override;

    QFormLayout* m_pieceForm = nullptr;
    QLineEdit* m_id = nullptr;
    QLineEdit* m_label = nullptr;
    QComboBox* m_colour = nullptr;
    QComboBox* m_axis = nullptr;
    QCheckBox* m_passesGates = nullptr;
    QCheckBox* m_hasGoal = nullptr;
    QCheckBox* m_orAlike = nullptr;
    QComboBox* m_metric = nullptr;
};

} // namespace bw::sliding
