#include "editor/sliding/edit/door_inspector.h"

#include "editor/edit/inspector/form_fields.h"
#include "editor/sliding/edit/doors.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace bw::sliding {

DoorInspector::DoorInspector(Document& document, Selection& selection, Direction way)
    : FamilyInspector(document, selection), m_way(way) {
    const std::array names{tr("Door above"), tr("Door below"), tr("Left door"), tr("Right door")};
    const QString& name = names[std::size_t(way)];
    m_form = addSection(*this, name);
    m_team = makeLineField(document, [this](const std::string& team) {
        edit(tr("Change Team"), [&](Level& level) {
            const std::optional<std::size_t> door = doorBeside(level, selectedCell(), m_way);
            return door && std::exchange(level.doors[*door].team, team) != team;
        });
    });
    m_team->setPlaceholderText(tr("Any team"));
    m_team->setAccessibleName(name);
    m_form->addRow(tr("Team"), m_team);
    m_width = makeNumberField(tr("%1: width").arg(name), [this] {
        edit(tr("Stretch Door"), [this](Level& level) {
            const std::optional<std::size_t> door = doorBeside(level, selectedCell(), m_way);
            return door && setDoorWidth(level, *door, m_width->value());
        });
        follow();
    });
    m_width->setToolTip(tr("Or drag an end of the door with Shift."));
    m_form->addRow(tr("Width"), m_width);
    follow();
}

void DoorInspector::refresh(const Level& level) {
    const std::optional<std::size_t> door = doorBeside(level, selectedCell(), m_way);
    setHidden(!door);
    if (!door)
        return;
    showText(*m_team, level.doors[*door].team);
    showNumber(*m_width, int(level.doors[*door].cells.size()), 1, maxSide);
}

} // namespace bw::sliding
