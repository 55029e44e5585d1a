#include "editor/sliding/edit/inspector.h"

#include "core/sliding/design/changes.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace bw::sliding {
namespace {

QIcon swatch(const QString& colour) {
    QPixmap picture(32, 32);
    picture.fill(QColor::fromString(colour));
    return QColor::isValidColorName(colour) ? QIcon(picture) : QIcon();
}

/// In the order of the choices.
enum class GoalKind : std::uint8_t { None, Place, Out };

GoalKind goalKindOf(const Level& level, const Piece& piece) {
    if (!goalOf(level, piece))
        return GoalKind::None;
    return mustLeave(level, piece) ? GoalKind::Out : GoalKind::Place;
}

bool setGoalKind(Level& level, const Piece& piece, GoalKind kind) {
    if (kind == goalKindOf(level, piece))
        return false;
    std::erase_if(level.goals, [&](const Goal& goal) { return goal.piece == piece.id; });
    if (kind == GoalKind::Place)
        level.goals.push_back({piece.id, piece.at});
    setMustLeave(level, piece, kind == GoalKind::Out);
    return true;
}

} // namespace

Inspector::Inspector(Document& document, Selection& selection) : FamilyInspector(document, selection) {
    buildPieceSection();
    buildGoalFields();
    follow();
}

void Inspector::buildPieceSection() {
    m_pieceForm = addSection(*this, tr("Piece"));
    m_label = makeLineField(document(), [this](const std::string& label) {
        editPiece(tr("Label Piece"),
                  [&](Level&, Piece& piece) { return std::exchange(piece.label, label) != label; });
    });
    m_pieceForm->addRow(tr("Label"), m_label);

    m_id = makeLineField(document(), [this](const std::string& id) {
        editPiece(tr("Rename Piece"), [&](Level& level, Piece& piece) {
            if (id.empty() || level.findPiece(id))
                return false;
            renamePiece(level, piece, id);
            return true;
        });
    });
    m_id->setToolTip(tr("Solutions name the piece by this. No two pieces may have the same id."));
    connect(m_id, &QLineEdit::editingFinished, this, &Inspector::follow);
    m_pieceForm->addRow(tr("Id"), m_id);
    buildColourField();
    addSettings(*m_pieceForm, "pieces");
}

void Inspector::buildGoalFields() {
    m_goal = makeChoiceField({tr("None"), tr("Reach a place"), tr("Leave by a door")}, [this](int choice) {
        editPiece(tr("Change Goal"),
                  [&](Level& level, Piece& piece) { return setGoalKind(level, piece, GoalKind(choice)); });
    });
    m_goal->setToolTip(tr("Drag the goal into place with the Goal tool."));
    m_pieceForm->addRow(tr("Goal"), m_goal);
    m_orAlike = new QCheckBox(tr("Any alike piece will do"));
    connect(m_orAlike, &QCheckBox::clicked, this, [this](bool orAlike) {
        editPiece(tr("Change Goal"), [&](Level& level, Piece& piece) {
            for (Goal& goal : level.goals)
                if (goal.piece == piece.id && !goal.out)
                    goal.orAlike = orAlike;
            return true;
        });
    });
    m_pieceForm->addRow(m_orAlike);
}

void Inspector::buildColourField() {
    const auto setColour = [this](const QString& name) {
        const std::string colour = name.toStdString();
        editPiece(tr("Colour Piece"),
                  [&](Level&, Piece& piece) { return std::exchange(piece.color, colour) != colour; });
    };
    m_colour = makeChoiceField({}, [this, setColour](int choice) {
        const QString colour = m_colour->itemData(choice).toString();
        if (choice != m_colour->count() - 1)
            return setColour(colour);
        auto* dialog = new QColorDialog(QColor::fromString(colour), this);
        connect(dialog, &QColorDialog::colorSelected, this, [=](QColor chosen) { setColour(chosen.name()); });
        connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
        connect(dialog, &QDialog::rejected, this, &Inspector::follow);
        dialog->open();
    });
    const std::vector<std::pair<QString, QString>> colours{
        {tr("Automatic"), {}},     {tr("Red"), "#d9503f"},    {tr("Orange"), "#e68a35"},
        {tr("Yellow"), "#e8c248"}, {tr("Green"), "#55a868"},  {tr("Teal"), "#3aa6a0"},
        {tr("Blue"), "#4a86cf"},   {tr("Purple"), "#8e6bc4"}, {tr("Grey"), "#8a919c"},
        {tr("Other…"), {}}};
    for (const auto& [name, colour] : colours)
        m_colour->addItem(swatch(colour), name, colour);
    m_pieceForm->addRow(tr("Colour"), m_colour);
}

void Inspector::editPiece(const QString& name, const std::function<bool(Level&, Piece&)>& change) {
    edit(name, [&](Level& level) {
        const std::optional<std::size_t> index = pieceAt(level, selectedCell());
        return index && change(level, level.pieces[*index]);
    });
}

void Inspector::refresh(const Level& level) {
    const std::optional<std::size_t> index = pieceAt(level, selectedCell());
    m_pieceForm->parentWidget()->setVisible(index.has_value());
    if (!index)
        return;

    const Piece& piece = level.pieces[*index];
    showText(*m_id, piece.id);
    showText(*m_label, piece.label);

    m_pieceForm->setRowVisible(m_colour, piece.team.empty());
    const QString colour = QString::fromStdString(piece.color);
    const int other = m_colour->count() - 1;
    m_colour->setItemData(other, colour);
    m_colour->setCurrentIndex(m_colour->findData(colour));
    m_colour->setItemIcon(other, m_colour->currentIndex() == other ? swatch(colour) : QIcon());

    const std::optional<std::size_t> goal = goalOf(level, piece);
    m_goal->setCurrentIndex(int(goalKindOf(level, piece)));
    m_pieceForm->setRowVisible(m_orAlike, goalKindOf(level, piece) == GoalKind::Place);
    m_orAlike->setChecked(goal && level.goals[*goal].orAlike);
}

} // namespace bw::sliding
