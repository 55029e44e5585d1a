#include "core/sliding/design/changes.h"
#include "editor/base/style/icons.h"
#include "editor/render/emblem.h"
#include "editor/sliding/edit/doors.h"
#include "editor/sliding/edit/tools.h"

#include <QCoreApplication>
#include <QPainter>

namespace bw::sliding {
namespace {

/// As they are written in the level file, in the order of the choices.
constexpr std::array teamNames{"red", "blue", "green", "yellow", "purple", "orange", "cyan", "pink", ""};

QIcon teamIcon(const std::string& team) {
    const Emblem emblem = emblemsOf({team}).at(team);
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(emblem.colour);
    painter.drawRoundedRect(picture.rect(), 10, 10);
    drawEmblem(painter, emblem.shape, QRectF(picture.rect()).center(), 13, Qt::white);
    painter.end();
    return picture;
}

/// Gives something to each piece that a stroke touches. The right button takes it away.
class PropertyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(bw::sliding::PropertyTool)

public:
    using Change = std::function<void(Level& level, Piece& piece, bool gives)>;

    PropertyTool(ToolInfo info, QString stepName, Change change)
        : Tool(std::move(info)), m_stepName(std::move(stepName)), m_change(std::move(change)) {}

    bool takesRightButton() const override { return true; }

    Draft use(const Gesture& gesture) const override {
        const std::shared_ptr<Level> level = editableCopy<Level>(*gesture.level);
        std::set<std::size_t> touched;
        for (const Cell cell : gesture.path)
            if (const std::optional<std::size_t> piece = pieceAt(*level, cell);
                piece && touched.insert(*piece).second)
                m_change(*level, level->pieces[*piece], !gesture.erases);
        return {level, m_stepName, Area{gesture.to()}};
    }

    std::vector<Cell> footprint(const bw::Level& level, Cell cell) const override {
        return familyEditorFor(level.kind()).thingAt(level, cell);
    }

private:
    QString m_stepName;
    Change m_change;
};

class TeamTool : public PropertyTool {
public:
    explicit TeamTool(const std::shared_ptr<ToolChoices>& teams)
        : PropertyTool(
              {"team", PropertyTool::tr("Team"), Qt::Key_Y,
               PropertyTool::tr("Click or drag over pieces and doors to put them in this team. If it has "
                                "a door, its pieces must leave."),
               teams},
              PropertyTool::tr("Change Team"), [teams](Level& level, Piece& piece, bool gives) {
                  piece.team = gives ? chosenTeam(*teams) : "";
                  sendTeamOut(level, piece.team);
              }) {}

    Draft use(const Gesture& gesture) const override {
        Draft draft = PropertyTool::use(gesture);
        const std::shared_ptr<Level> level = editableCopy<Level>(*draft.level);
        for (const Cell cell : gesture.path)
            if (const std::optional<std::size_t> door = doorInto(*level, cell))
                sendTeamOut(*level,
                            level->doors[*door].team = gesture.erases ? "" : chosenTeam(*info().choices));
        draft.level = level;
        return draft;
    }
};

} // namespace

std::shared_ptr<ToolChoices> makeTeamChoices() {
    const std::array names{
        PropertyTool::tr("Red"),    PropertyTool::tr("Blue"),   PropertyTool::tr("Green"),
        PropertyTool::tr("Yellow"), PropertyTool::tr("Purple"), PropertyTool::tr("Orange"),
        PropertyTool::tr("Cyan"),   PropertyTool::tr("Pink"),   PropertyTool::tr("No team")};
    const auto choices = std::make_shared<ToolChoices>(ToolChoices{.areNamed = false});
    for (std::size_t i = 0; i < names.size(); ++i)
        choices->all.push_back(
            {names[i], i + 1 < names.size() ? teamIcon(teamNames[i]) : icon("no-team"), Qt::Key_1 + int(i)});
    return choices;
}

std::string chosenTeam(const ToolChoices& teams) {
    return teamNames[teams.current];
}

void sendTeamOut(Level& level, const std::string& team) {
    if (team.empty() || std::ranges::count(level.doors, team, &Door::team) == 0)
        return;
    for (const Piece& piece : level.pieces)
        if (piece.team == team && !goalOf(level, piece))
            setMustLeave(level, piece, true);
}

Tools makePropertyTools(const std::shared_ptr<ToolChoices>& teams) {
    Tools tools;
    tools.push_back(std::make_unique<TeamTool>(teams));
    tools.push_back(std::make_unique<PropertyTool>(
        ToolInfo{
            "glide", PropertyTool::tr("Glide"), Qt::Key_L,
            PropertyTool::tr(
                "Click or drag over pieces that go on until they are blocked. The right button undoes it.")},
        PropertyTool::tr("Change Piece"), [](Level&, Piece& piece, bool gives) {
            piece.glides = gives && piece.tie.empty();
            piece.stopsAtPiece &= gives;
        }));
    tools.push_back(std::make_unique<PropertyTool>(
        ToolInfo{"freeze", PropertyTool::tr("Freeze"), Qt::Key_Z,
                 PropertyTool::tr(
                     "Click a piece to make it wait until one more has left. The right button thaws it.")},
        PropertyTool::tr("Freeze Piece"), [](Level& level, Piece& piece, bool gives) {
            piece.after = gives ? std::min(piece.after + 1, int(level.pieces.size()) - 1) : 0;
        }));
    return tools;
}

} // namespace bw::sliding
